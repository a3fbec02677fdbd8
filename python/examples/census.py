"""A census of Domineering on Dask: the values of all regions of some size, and the hottest.

    python census.py 8                                 # on a local cluster
    python census.py 12 --scheduler tcp://HOST:8786    # on a scheduler that is running
    python census.py 12 --scheduler-file cluster.json  # on one that wrote this file

The workers need `cgt_games` installed, and nothing else from this directory.
"""

import argparse
from collections import Counter
from contextlib import ExitStack

from distributed import Client, LocalCluster, as_completed

import cgt_games as cgt

Tally = tuple[Counter[cgt.Game], dict[cgt.Game, str]]
"""How many regions have each value, and the first of them in alphabetical order."""

REGIONS_PER_TASK = 500
LOOPBACK = "127.0.0.1"


def tally(regions: list[str], max_memory: float | None) -> Tally:
    """One task. Its regions share followers, so they share a solver."""
    solver = cgt.Solver(threads=1)
    counts: Counter[cgt.Game] = Counter()
    examples: dict[cgt.Game, str] = {}
    for region in sorted(regions):
        value = solver.value(cgt.Domineering(region), max_memory=max_memory)
        counts[value] += 1
        examples.setdefault(value, region)
    return counts, examples


def census(client: Client, cells: int, max_memory: float | None = None) -> Tally:
    regions = cgt.shapes(cells)
    tasks = [regions[at : at + REGIONS_PER_TASK] for at in range(0, len(regions), REGIONS_PER_TASK)]
    counts: Counter[cgt.Game] = Counter()
    examples: dict[cgt.Game, str] = {}
    for future in as_completed(client.map(tally, tasks, max_memory=max_memory)):
        more_counts, more_examples = future.result()
        counts += more_counts
        for value, region in more_examples.items():
            examples[value] = min(region, examples.get(value, region))
    return counts, examples


def report(counts: Counter[cgt.Game], examples: dict[cgt.Game, str], shown: int) -> str:
    hottest = sorted(counts, key=lambda value: (-value.temperature(), examples[value]))[:shown]
    rows = [[g.temperature(), g, counts[g], examples[g]] for g in hottest]
    table = cgt.table(["temperature", "value", "regions", "example"], rows)
    return f"{counts.total()} regions have {len(counts)} values. The hottest:\n\n{table}"


def local_cluster(workers: int | None) -> LocalCluster:
    """One process for each core. Nothing listens beyond this machine."""
    return LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        host=LOOPBACK,
        dashboard_address=f"{LOOPBACK}:0",
        worker_dashboard_address=f"{LOOPBACK}:0",
        scheduler_kwargs={"dashboard": False},
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("cells", type=int, help="the number of cells in each region")
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--scheduler", help="the address of a Dask scheduler")
    where.add_argument("--scheduler-file", help="the file that a Dask scheduler wrote")
    where.add_argument("--workers", type=int, help="the processes of the local cluster")
    parser.add_argument("--max-memory", type=float, help="bytes for the library in each worker")
    parser.add_argument("--top", type=int, default=10, help="how many values to show")
    options = parser.parse_args()

    with ExitStack() as stack:
        address = options.scheduler
        if address is None and options.scheduler_file is None:
            address = stack.enter_context(local_cluster(options.workers))
        client = stack.enter_context(Client(address, scheduler_file=options.scheduler_file))
        print(report(*census(client, options.cells, options.max_memory), options.top))


if __name__ == "__main__":
    main()
