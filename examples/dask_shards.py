"""Spreads one order of puzzles over a Dask cluster, and prints them.

python examples/dask_shards.py 5000                        # on this machine
python examples/dask_shards.py 5000 --scheduler ADDRESS    # each worker needs truesum
"""

import argparse
from collections.abc import Iterator
from typing import Any

from distributed import Client

import truesum


def make_shard(part: int, parts: int, order: dict[str, Any]) -> list[truesum.Generated]:
    """Dask gives each task one thread, so the search takes no more."""
    return list(truesum.generate(**order, shard=(part, parts), jobs=1))


def spread(client: Any, parts: int, **order: Any) -> Iterator[truesum.Generated]:
    """The puzzles of `truesum.generate(**order)`, a shard at a time."""
    shards = [client.submit(make_shard, part, parts, order) for part in range(1, parts + 1)]
    while shards:
        yield from shards.pop(0).result()


def main() -> None:
    parser = argparse.ArgumentParser(description="Make matchstick puzzles on a Dask cluster.")
    parser.add_argument("n", type=int, help="how many puzzles")
    parser.add_argument("--pattern", default="??~??=??")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--shards", type=int, default=8)
    parser.add_argument("--scheduler", help="its address; by default a local cluster is started")
    args = parser.parse_args()
    order = {"kind": "sticks", "n": args.n, "pattern": args.pattern, "seed": args.seed}
    local = {} if args.scheduler else {"dashboard_address": None}
    with Client(args.scheduler, **local) as client:  # type: ignore[no-untyped-call]
        for puzzle in spread(client, args.shards, **order):
            print(puzzle)


if __name__ == "__main__":
    main()
