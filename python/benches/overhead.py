"""What the binding costs: operators, a long call beside Rust, and rulesets written in Python.

Install an optimised build first. Each figure is the median of several runs. A long call and a
ruleset run in a new process each time, so that none finds the values of the last.
"""

import argparse
import multiprocessing
import subprocess
import time
import timeit
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import median

import cgt_games as cgt

PACKAGE = Path(__file__).parent.parent
Question = Callable[[cgt.Position], object]


@dataclass(frozen=True)
class Kerb(cgt.Ruleset):
    bays: int

    def options(self, player: cgt.Player) -> Iterator[cgt.Sum]:
        width = 2 if player is cgt.LEFT else 3
        for before in range(self.bays - width + 1):
            yield Kerb(before) + Kerb(self.bays - before - width)


@dataclass(frozen=True)
class Dominoes(cgt.Ruleset):
    cells: frozenset[tuple[int, int]]

    def options(self, player: cgt.Player) -> Iterator["Dominoes"]:
        down, right = (1, 0) if player is cgt.LEFT else (0, 1)
        for r, c in self.cells:
            if (r + down, c + right) in self.cells:
                yield Dominoes(self.cells - {(r, c), (r + down, c + right)})


@dataclass(frozen=True)
class Squares(cgt.ImpartialRuleset):
    heap: int

    def options(self) -> Iterator["Squares"]:
        return (Squares(self.heap - k * k) for k in range(1, int(self.heap**0.5) + 1))


OWN: dict[str, cgt.Position] = {
    "Kerb(120)": Kerb(120),
    "Dominoes on 4 by 4": Dominoes(frozenset((r, c) for r in range(4) for c in range(4))),
    "Squares(2000)": Squares(2000),
}


def seconds(question: Question, position: cgt.Position) -> float:
    start = time.perf_counter()
    question(position)
    return time.perf_counter() - start


def in_new_process(question: Question, position: cgt.Position) -> float:
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(seconds, [question, position])


def operators() -> None:
    for g, h in [("1/2", "3"), ("^", "*"), ("{2|1||0}", "{1|-1}")]:
        names = {"g": cgt.Game(g), "h": cgt.Game(h)}
        middle = median(timeit.repeat("g + h", globals=names, number=100_000, repeat=9))
        print(f"{g} + {h}: {middle * 1e4:.0f} ns")


def rust_time(rows: int, cols: int, threads: int) -> float:
    command = ["cargo", "bench", "--quiet", "--locked", "--bench", "long_call", "--"]
    return float(subprocess.check_output([*command, *map(str, (rows, cols, threads))], cwd=PACKAGE))


def long_call(rows: int, cols: int, threads: int, runs: int) -> None:
    rust, python = [], []
    question = partial(cgt.Position.outcome, threads=threads)
    for _ in range(runs):
        rust.append(rust_time(rows, cols, threads))
        python.append(in_new_process(question, cgt.Domineering(rows, cols)))
    times = f"Rust {median(rust):.2f} s, Python {median(python):.2f} s"
    ratio = median(python) / median(rust)
    print(f"who wins {rows} by {cols}, threads={threads}: {times}, ratio {ratio:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description="What the binding costs.")
    parser.add_argument("--board", type=int, nargs=2, default=[6, 11], help="of the long call")
    parser.add_argument("--runs", type=int, default=7)
    options = parser.parse_args()
    operators()
    for threads in 1, 2:
        long_call(options.board[0], options.board[1], threads, options.runs)
    for name, position in OWN.items():
        middle = median(in_new_process(cgt.Position.value, position) for _ in range(options.runs))
        print(f"the value of {name}: {middle * 1e3:.1f} ms")


if __name__ == "__main__":
    main()
