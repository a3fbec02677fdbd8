"""Pictures and tables, which a notebook shows and a paper includes."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path


def _save(path: str | PathLike[str], formats: dict[str, str | None]) -> None:
    file = Path(path)
    content = formats.get(file.suffix.lower())
    if content is None:
        known = " or ".join(suffix for suffix, text in formats.items() if text is not None)
        raise ValueError(f"expected a file name that ends in {known}, found {file.name!r}")
    file.write_text(content, encoding="utf-8")


@dataclass(frozen=True, repr=False)
class Figure:
    """A picture as SVG and TikZ. A position also has `text`, and a tree or a graph has `dot`."""

    svg: str
    tikz: str
    text: str | None = None
    dot: str | None = None

    def save(self, path: str | PathLike[str]) -> None:
        """Writes the picture to a `.svg`, `.tex` or `.dot` file."""
        _save(path, {".svg": self.svg, ".tex": self.tikz, ".dot": self.dot})

    def __repr__(self) -> str:
        return "<Figure>" if self.text is None else self.text.rstrip()

    def _repr_svg_(self) -> str:
        return self.svg


@dataclass(frozen=True, repr=False)
class Table:
    """A table as LaTeX, Markdown and CSV, from `table`. It prints as plain columns."""

    latex: str
    markdown: str
    csv: str
    _cells: list[list[tuple[str, str | None]]] = field(compare=False)

    def save(self, path: str | PathLike[str]) -> None:
        """Writes the table to a `.tex`, `.md` or `.csv` file."""
        _save(path, {".tex": self.latex, ".md": self.markdown, ".csv": self.csv})

    def __repr__(self) -> str:
        rows = [[text for text, _ in row] for row in self._cells]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)

    def _repr_markdown_(self) -> str:
        rows = [[f"${tex}$" if tex else _escaped(text) for text, tex in row] for row in self._cells]
        rows.insert(1, [":-:"] * len(rows[0]))
        return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _escaped(text: str) -> str:
    """Text that stays text in a notebook, where even an escaped `$` can start a formula."""
    coded = re.sub(r"[^\w .,]|_", lambda sign: f"&#{ord(sign[0])};", text)
    return re.sub("&#(36|92);", r"<span>\g<0></span>", coded)
