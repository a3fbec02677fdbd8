"""The keyword arguments of every long call, and reports of progress."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol, TypedDict, runtime_checkable


@dataclass(frozen=True)
class Progress:
    """How far a call has got: `done` of `total` units, such as positions, in `elapsed` seconds."""

    done: int
    total: int | None
    unit: str
    elapsed: float

    def __str__(self) -> str:
        of_total = "" if self.total is None else f" of {self.total}"
        return f"{self.done}{of_total} {self.unit}"


@runtime_checkable
class ProgressBar(Protocol):
    """What the library uses of a tqdm bar."""

    n: Any
    total: Any

    def update(self, n: Any, /) -> object: ...


class Limits(TypedDict, total=False):
    """The keyword arguments that every long call takes. None means no limit."""

    timeout: float | None
    """Seconds, after which the call raises `TimeLimitError`."""
    threads: int | None
    """The most threads. The default is all cores, and one for a ruleset written in Python."""
    progress: Callable[[Progress], object] | ProgressBar | None
    """A function or a tqdm bar, which the calling thread updates about ten times a second."""
    max_memory: float | None
    """Bytes that the library itself may take, whatever else the process holds."""
    moves_per_value: int | None
    """Lets the winning moves of a huge heap stop after this many to each value."""


def _reporter(
    progress: Callable[[Progress], object] | ProgressBar,
) -> Callable[[int, int | None, str, float], object]:
    """Adapts the argument `progress` to the call that the native module makes."""
    if isinstance(progress, ProgressBar):

        def advance(done: int, total: int | None, unit: str, elapsed: float) -> None:
            if total is not None:
                progress.total = total
            if hasattr(progress, "unit"):
                progress.unit = f" {unit}"
            progress.update(done - progress.n)

        return advance
    if callable(progress):
        return lambda *fields: progress(Progress(*fields))
    raise TypeError(f"progress must be a function or a tqdm bar, not {type(progress).__name__}")
