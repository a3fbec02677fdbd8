"""Rulesets in Python, most of them copies of a built-in one to be compared with."""

from dataclasses import dataclass

import cgt_games as cgt
from cgt_games import LEFT


@dataclass(frozen=True)
class Kerb(cgt.Ruleset):
    bays: int

    def options(self, player):
        width = 2 if player is LEFT else 3
        for before in range(self.bays - width + 1):
            yield Kerb(before) + Kerb(self.bays - before - width)


@dataclass(frozen=True)
class Dominoes(cgt.Ruleset):
    cells: frozenset

    @staticmethod
    def board(rows, cols):
        return Dominoes(frozenset((r, c) for r in range(rows) for c in range(cols)))

    def options(self, player):
        down, right = (1, 0) if player is LEFT else (0, 1)
        for r, c in self.cells:
            if (r + down, c + right) in self.cells:
                yield Dominoes(self.cells - {(r, c), (r + down, c + right)})


@dataclass(frozen=True, slots=True)
class Pins(cgt.ImpartialRuleset):
    count: int

    def options(self):
        for taken in (1, 2):
            for before in range(self.count - taken + 1):
                yield Pins(before), Pins(self.count - taken - before)


@dataclass(frozen=True)
class Token(cgt.Ruleset):
    arrows: tuple
    at: int

    def options(self, player):
        return {
            f"go to {to}": Token(self.arrows, to)
            for start, to, owner in self.arrows
            if start == self.at and owner in (player, None)
        }


def kayles(n):
    return [(before, n - taken - before) for taken in (1, 2) for before in range(n - taken + 1)]


def twins(last):
    return [(place,) for place in range(1, last)]
