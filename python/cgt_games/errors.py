"""The exceptions of the library. Other bad input is a plain `ValueError` or `TypeError`."""


class ParseError(ValueError):
    """Text that cannot be read. `column` is the place, counted in characters from 1, if known."""

    def __init__(self, message: str, column: int | None = None) -> None:
        super().__init__(message)
        self.column = column


class LoopyError(ValueError):
    """A position can repeat, and the question was one for short games."""


class LimitError(Exception):
    """A call reached a limit. The message names it, and the library stays usable."""


class TimeLimitError(LimitError):
    """The `timeout` ran out."""


class MemoryLimitError(LimitError):
    """The work does not fit in `max_memory`, or in the address space of the process."""


class TooLargeError(LimitError, ValueError):
    """An input or a result is past one of the library's stated limits."""


class NotSettledError(LimitError):
    """A search ended with no proof either way."""
