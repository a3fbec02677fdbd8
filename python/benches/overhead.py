"""What the binding costs: operators, a long call beside Rust, and rulesets written in Python.

    python benches/overhead.py ../target/release/examples/calc

Install an optimised build first. Each figure is the least of several runs. A long call and a
ruleset run in a new process each time, so that none finds the values of the last.
"""

import argparse
import multiprocessing
import subprocess
import time
import timeit
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import cgt_games as cgt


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
    "Kerb(24)": Kerb(24),
    "Dominoes on 4 by 4": Dominoes(frozenset((r, c) for r in range(4) for c in range(4))),
    "Squares(2000)": Squares(2000),
}


def seconds(call: Callable[[], object]) -> float:
    start = time.perf_counter()
    call()
    return time.perf_counter() - start


def value_time(position: cgt.Position) -> float:
    return seconds(position.value)


def outcome_time(position: cgt.Position) -> float:
    return seconds(position.outcome)


def in_new_process(measure: Callable[[cgt.Position], float], position: cgt.Position) -> float:
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(measure, [position])


def operators() -> None:
    for g, h in [("1/2", "3"), ("^", "*"), ("{2|1||0}", "{1|-1}")]:
        names = {"g": cgt.Game(g), "h": cgt.Game(h)}
        least = min(timeit.repeat("g + h", globals=names, number=100_000, repeat=5))
        print(f"{g} + {h}: {least * 1e4:.0f} ns")


def long_call(calc: str, rows: int, cols: int, runs: int) -> None:
    query = f"outcome(domineering({rows},{cols}))"
    rust, python = [], []
    for _ in range(runs):
        rust.append(seconds(lambda: subprocess.check_output([calc, query])))
        python.append(in_new_process(outcome_time, cgt.Domineering(rows, cols)))
    ratio = min(python) / min(rust)
    print(f"{query}: Rust {min(rust):.2f} s, Python {min(python):.2f} s, ratio {ratio:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description="What the binding costs.")
    parser.add_argument("calc", help="an optimised build of the example calc")
    parser.add_argument("--board", type=int, nargs=2, default=[8, 8], help="of the long call")
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    operators()
    long_call(options.calc, options.board[0], options.board[1], options.runs)
    for name, position in OWN.items():
        least = min(in_new_process(value_time, position) for _ in range(options.runs))
        print(f"the value of {name}: {least * 1e3:.1f} ms")


if __name__ == "__main__":
    main()
