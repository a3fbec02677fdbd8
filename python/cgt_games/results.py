"""The answers that are plain data. Pickles name these classes and their fields."""

from __future__ import annotations

from dataclasses import dataclass, field
from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

from .enums import Player
from .figures import Figure

if TYPE_CHECKING:
    from ._native import Game, Position, Sequence, TransfinitePosition


@dataclass(frozen=True)
class Move:
    """A move of `player` in words, the position that it leaves, and the component that it is in."""

    player: Player
    words: str
    result: Position
    component: int

    def __str__(self) -> str:
        if self.words == f"move to {self.result}":
            return f"{self.player}: {self.words}"
        return f"{self.player}: {self.words}, leaving {str(self.result) or 'nothing'}"


@dataclass(frozen=True)
class RankedMove(Move):
    """A move, the stop that best play reaches after it, and whether it wins."""

    stop: Fraction
    wins: bool

    def __str__(self) -> str:
        return f"{super().__str__()} (stop {self.stop}, {'wins' if self.wins else 'loses'})"


@dataclass(frozen=True)
class TransfiniteMove:
    """The position that a move leaves, and the component that it is in."""

    result: TransfinitePosition
    component: int

    def __str__(self) -> str:
        return f"move to {self.result!r}"


@dataclass(frozen=True)
class Region:
    """An independent part of the component with this index."""

    component: int
    position: Position
    value: Game
    mean: Fraction
    temperature: Fraction


class Period(NamedTuple):
    """From the index `preperiod` on, the terms repeat with this `period`. Proved, and least."""

    preperiod: int
    period: int


class SaltusPeriod(NamedTuple):
    """From the index `preperiod` on, the terms grow by `saltus` in each `period`. Proved."""

    preperiod: int
    period: int
    saltus: int


class WardTally(NamedTuple):
    """The number of sets, the exceptions to Ward's conjecture, and the sum of all periods."""

    sets: int
    exceptions: int
    period_sum: int


@dataclass(frozen=True)
class Prediction:
    """A sequence that is conjectured or observed, and **not proved**. `source` says by what."""

    claim: Sequence
    source: str


@dataclass(frozen=True)
class TwoHeapTable:
    """The Grundy values of a game on two heaps as `values[a][b]`, and the pairs of value 0."""

    values: list[list[int]]
    p_positions: list[tuple[int, int]]
    figure: Figure = field(repr=False)

    def _repr_svg_(self) -> str:
        return self.figure.svg


class _Printed:
    """Prints as the library does."""

    _text: str

    def __repr__(self) -> str:
        return self._text


@dataclass(frozen=True, repr=False)
class Explanation(_Printed):
    """The steps from a form to its canonical form, `value`. Print it to read them."""

    value: Game
    _text: str


@dataclass(frozen=True, repr=False)
class ConfusionInterval(_Printed):
    """The numbers that are confused with a game. `x in interval` tests one."""

    low: Fraction
    high: Fraction
    includes_low: bool
    includes_high: bool
    _text: str

    def __contains__(self, x: int | Fraction) -> bool:
        ends = {self.low: self.includes_low, self.high: self.includes_high}
        return ends.get(Fraction(x), self.low < x < self.high)


@dataclass(frozen=True, repr=False)
class Uptimal(_Printed):
    """A number, plus a nimber, plus `digits[i]` copies of the power `i + 1` of up."""

    number: Fraction
    nimber: int
    digits: tuple[int, ...]
    _text: str


@dataclass(frozen=True, repr=False)
class SmithValue(_Printed):
    """The nimber that a loopy impartial game equals, if any.

    Otherwise `finite` is None, and the first player wins beside `*n` for each `n` in `exits`.
    """

    finite: int | None
    exits: tuple[int, ...]
    _text: str


@dataclass(frozen=True, repr=False)
class Genus(_Printed):
    """The Grundy value, and the misère Grundy values beside 0, 1, 2 and more copies of `*2`."""

    grundy_value: int
    superscript: tuple[int, ...]
    _text: str
    _latex: str

    def latex(self) -> str:
        """The source for LaTeX's math mode, with no `$` around it."""
        return self._latex

    def _repr_latex_(self) -> str:
        return f"${self._latex}$"
