// The positions of a game so far.

export class History<Position> {
  readonly #earlier: Position[] = [];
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
    if (this.#now !== this.start) this.push(this.start);
  }
}
