import subprocess
import sys
import textwrap
from pathlib import Path

import pytest


@pytest.fixture
def run_script():
    """Runs a program in a new interpreter, which must end normally, and gives what it printed."""

    def run(source):
        done = subprocess.run(
            [sys.executable, "-c", textwrap.dedent(source)],
            cwd=Path(__file__).parent,
            capture_output=True,
            text=True,
            timeout=300,
        )
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    return run
