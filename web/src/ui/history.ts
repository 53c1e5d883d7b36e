// What can be undone: the positions of a game so far, or the states of a set. They are plain JSON.

export class History<Position> {
  #earlier: Position[] = [];
  #now: Position;

  constructor(
    private readonly start: Position,
    private readonly changed: () => void,
  ) {
    this.#now = start;
  }

  get now(): Position {
    return this.#now;
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  /** From the first to the present one. */
  get positions(): Position[] {
    return [...this.#earlier, this.#now];
  }

  restore(positions: Position[]): void {
    this.#earlier = [...positions];
    this.undo();
  }

  push(position: Position): void {
    this.#earlier.push(this.#now);
    this.#now = position;
    this.changed();
  }

  undo(): void {
    this.#now = this.#earlier.pop() ?? this.start;
    this.changed();
  }

  /** This can be undone too. */
  restart(): void {
    if (JSON.stringify(this.#now) !== JSON.stringify(this.start)) this.push(this.start);
  }
}
