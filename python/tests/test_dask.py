import runpy
import subprocess
import sys
from pathlib import Path

import pytest
from distributed import Client

import cgt_games as cgt

SCRIPT = Path(__file__).parent.parent / "examples" / "census.py"
CENSUS = runpy.run_path(str(SCRIPT))


@pytest.fixture(scope="module")
def cluster():
    with CENSUS["local_cluster"](1) as cluster:
        assert cluster.scheduler_address.startswith("tcp://127.0.0.1:")
        yield cluster


def census(*arguments):
    command = [sys.executable, SCRIPT, *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=True, timeout=300).stdout


def test_the_census_is_the_same_on_any_cluster(cluster):
    expected = CENSUS["report"](*CENSUS["tally"](cgt.shapes(8), None), 10) + "\n"
    assert expected.startswith("730 regions have")
    assert census("8", "--workers", "2") == expected
    assert census("8", "--scheduler", cluster.scheduler_address) == expected


def test_a_ruleset_from_a_notebook_crosses_dask(cluster):
    class Countdown(cgt.Ruleset):
        def __init__(self, n):
            self.n = n

        def options(self, player):
            return [Countdown(self.n - 1)] if self.n and player is cgt.LEFT else []

    positions = [Countdown(3) + cgt.Domineering(2, 2), cgt.HeapGame(lambda n: range(n))(5)]
    with Client(cluster) as client:
        values = client.gather(client.map(cgt.Position.value, positions))
    assert values == [cgt.Game("{4|2}"), cgt.Game("*5")]
