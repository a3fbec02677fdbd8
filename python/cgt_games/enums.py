"""Players and outcomes."""

from __future__ import annotations

from enum import Enum


class _Named(Enum):
    """Prints as the library prints it."""

    def __str__(self) -> str:
        return str(self.value)

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"


class Player(_Named):
    """Left, who likes positive values, or Right, who likes negative ones."""

    LEFT = "Left"
    RIGHT = "Right"

    @property
    def opponent(self) -> Player:
        """The other player."""
        return RIGHT if self is LEFT else LEFT


LEFT = Player.LEFT
RIGHT = Player.RIGHT


class _Calligraphic:
    """Sets an outcome as the textbooks do. An `Enum` itself may not define `_repr_latex_`."""

    def latex(self) -> str:
        """The source for LaTeX's math mode, with no `$` around it."""
        name = str(self)
        letter, accent = rf"\mathcal{{{name[0]}}}", name[1:].lower()
        return rf"\{accent}{{{letter}}}" if accent else letter

    def _repr_latex_(self) -> str:
        return f"${self.latex()}$"


class Outcome(_Calligraphic, _Named):
    """Who wins with best play: Left, Right, the next player to move, or the previous one."""

    LEFT = "L"
    RIGHT = "R"
    NEXT = "N"
    PREVIOUS = "P"


class LoopyOutcome(_Calligraphic, _Named):
    """Who wins a game that can be drawn.

    |                        | Right starts: Left wins | draw           | Right wins |
    | ---------------------- | ----------------------- | -------------- | ---------- |
    | Left starts: Left wins | LEFT                    | NEXT_HAT       | NEXT       |
    | draw                   | PREVIOUS_HAT            | DRAW           | NEXT_CHECK |
    | Right wins             | PREVIOUS                | PREVIOUS_CHECK | RIGHT      |
    """

    LEFT = "L"
    NEXT_HAT = "NHat"
    NEXT = "N"
    PREVIOUS_HAT = "PHat"
    DRAW = "D"
    NEXT_CHECK = "NCheck"
    PREVIOUS = "P"
    PREVIOUS_CHECK = "PCheck"
    RIGHT = "R"


class Winner(_Named):
    """The result of a game of a fixed length."""

    FIRST = "first"
    SECOND = "second"
    DRAW = "draw"
