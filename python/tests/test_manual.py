"""Runs the code of the manual and the notebooks."""

import re
from pathlib import Path

import nbclient
import nbformat
import pytest

PACKAGE = Path(__file__).parent.parent
PAGES = [PACKAGE.parent / "README.md", PACKAGE.parent / "docs" / "python.md", PACKAGE / "README.md"]


def test_the_code_of_the_manual_runs(run_script, tmp_path):
    blocks = [
        re.findall(r"^```python\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)
        for page in PAGES
    ]
    assert len(blocks[1]) > 5
    for page in blocks:
        run_script("\n".join([f"import os; os.chdir({str(tmp_path)!r})", *page]))


@pytest.mark.parametrize("name", ["first-lesson", "afternoon"])
def test_a_notebook_runs(name, tmp_path):
    notebook = nbformat.read(PACKAGE / "notebooks" / f"{name}.ipynb", as_version=4)
    resources = {"metadata": {"path": tmp_path}}
    nbclient.NotebookClient(notebook, timeout=300, resources=resources).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    shown = {kind for output in outputs for kind in output.get("data", {})}
    assert {"image/svg+xml", "text/latex"} <= shown
    assert not [output for output in outputs if output.get("name") == "stderr"]
