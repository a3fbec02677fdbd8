"""Copies the docstrings of the native module into its stub, which is all that editors read.

With `--check` it changes nothing, and fails if a docstring is missing or out of date.
"""

import ast
import inspect
import subprocess
import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path

from cgt_games import _native

STUB = Path(__file__).parent.parent / "cgt_games" / "_native.pyi"

Definition = ast.ClassDef | ast.FunctionDef


def public(body: list[ast.stmt], owner: object) -> Iterator[tuple[Definition, str]]:
    """Each public definition, with the docstring that it has in the module."""
    for node in body:
        if isinstance(node, Definition) and not node.name.startswith("_"):
            runtime = getattr(owner, node.name)
            if not runtime.__doc__:
                sys.exit(f"{node.name} of {owner} has no docstring")
            yield node, inspect.cleandoc(runtime.__doc__)
            if isinstance(node, ast.ClassDef):
                yield from public(node.body, runtime)


def rewrite(lines: list[str], node: Definition, doc: str) -> None:
    indent, first = " " * (node.col_offset + 4), node.body[0]
    closing = '\n"""\n' if "\n" in doc else '"""\n'
    text = textwrap.indent(f'"""{doc}{closing}', indent)
    if ast.get_docstring(node) is not None:
        lines[first.lineno - 1 : first.end_lineno] = [text]
    elif isinstance(node, ast.ClassDef):
        lines.insert(node.lineno, text)
    else:
        lines[first.lineno - 1] = lines[first.lineno - 1].removesuffix(" ...\n") + "\n" + text


def main() -> None:
    source = STUB.read_text(encoding="utf-8")
    definitions = public(ast.parse(source).body, _native)
    stale = [(node, doc) for node, doc in definitions if ast.get_docstring(node) != doc]
    if stale and "--check" in sys.argv:
        names = ", ".join(node.name for node, _ in stale)
        sys.exit(f"run tools/stub_docs.py, as these docstrings are out of date: {names}")
    if stale:
        lines = source.splitlines(keepends=True)
        for node, doc in reversed(stale):
            rewrite(lines, node, doc)
        STUB.write_text("".join(lines), encoding="utf-8")
        subprocess.run([sys.executable, "-m", "ruff", "format", STUB], check=True)


if __name__ == "__main__":
    main()
