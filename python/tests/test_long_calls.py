import io
import itertools
import threading
import time
from dataclasses import dataclass
from pathlib import Path

import pytest
from tqdm import tqdm

import cgt_games as cgt

HUGE = cgt.Domineering(13, 13)


@dataclass(frozen=True)
class Endless(cgt.ImpartialRuleset):
    def options(self):
        return itertools.repeat(())


@dataclass(frozen=True)
class Rising(cgt.ImpartialRuleset):
    n: int

    def options(self):
        return [Rising(self.n + 1)]


LONG = {
    "outcome": HUGE.outcome,
    "value": HUGE.value,
    "misere": HUGE.misere_outcome,
    "loopy": HUGE.loopy_value,
    "period": cgt.OctalGame("0.6").period,
    "ward": lambda **limits: cgt.ward(100_000, **limits),
    "function": lambda **limits: cgt.HeapGame(range).values(10**7, **limits),
    "endless options": Endless().value,
    "endless play": Rising(0).value,
}


@pytest.mark.parametrize("name", LONG)
def test_a_timeout_names_the_limit(name):
    with pytest.raises(cgt.TimeLimitError, match=r"time limit of 0.2 s was reached after \d+"):
        LONG[name](timeout=0.2)


def test_ctrl_c_stops_a_long_call_and_the_next_one_works(run_script):
    printed = run_script("""
        import os, signal, threading
        import cgt_games as cgt
        from test_long_calls import HUGE, LONG

        signal.signal(signal.SIGINT, signal.default_int_handler)
        calls = {**LONG, "one thread": lambda: HUGE.outcome(threads=1)}
        calls["many threads"] = lambda: HUGE.outcome(threads=8)
        calls["operator"] = lambda: sum(cgt.Game([n * n], [f"{{0|-{n}}}"]) for n in range(999))
        for name, call in calls.items():
            try:
                threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()
                call()
            except KeyboardInterrupt:
                print(cgt.Domineering(3, 4).value())
    """)
    assert printed.split() == ["-3/2"] * (len(LONG) + 3)


@pytest.mark.parametrize("threads", [1, 2])
def test_other_threads_run_meanwhile(threads):
    """Between two reports no Python code runs on the calling thread, so it would keep the lock."""
    ticks, seen, stop = [0], [], threading.Event()

    def tick():
        while not stop.wait(0.001):
            ticks[0] += 1

    def report(progress):
        seen.append(ticks[0])
        if len(seen) > 1 and seen[-1] - seen[-2] >= 10:
            raise StopIteration

    ticker = threading.Thread(target=tick)
    ticker.start()
    try:
        with pytest.raises(StopIteration):
            HUGE.outcome(threads=threads, progress=report, timeout=30)
    finally:
        stop.set()
        ticker.join()


@pytest.mark.parametrize("threads", [1, 2])
def test_progress_comes_on_the_calling_thread_and_may_use_the_library(threads):
    reports = []

    def report(progress):
        reports.append((progress, threading.current_thread(), cgt.Nim(1, 2).grundy_value()))
        if len(reports) == 2:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        HUGE.outcome(threads=threads, progress=report, timeout=30)
    (first, *rest), (second, *_) = reports
    assert rest == [threading.current_thread(), 3]
    assert first.unit == "positions" and first.done <= second.done and first.elapsed > 0


@pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="counts the threads in /proc")
def test_one_thread_means_one(run_script):
    printed = run_script("""
        import contextlib, os
        import cgt_games as cgt

        counts = set()
        count = lambda progress: counts.add(len(os.listdir("/proc/self/task")))
        transfinite = cgt.OrdinalNim("w") + cgt.Cram(9, 9)
        for call in cgt.Domineering(9, 9).outcome, transfinite.grundy_value:
            with contextlib.suppress(cgt.TimeLimitError):
                call(threads=1, timeout=0.5, progress=count)
        print(counts)
    """)
    assert printed == "{1}\n"


def test_progress_moves_a_tqdm_bar():
    with tqdm(file=io.StringIO()) as bar, pytest.raises(cgt.TimeLimitError):
        cgt.HeapGame(lambda n: time.sleep(0.001) or []).values(10**6, progress=bar, timeout=1)
    assert bar.n > 0 and bar.unit == " heaps"


def test_a_memory_limit_leaves_out_what_the_process_holds(run_script):
    printed = run_script("""
        import cgt_games as cgt

        own_data = b"x" * (400 << 20)
        print(cgt.Domineering(4, 4).outcome(max_memory=50 << 20))
        try:
            cgt.SubtractionSet([2, 4, 7]).values(10**8, max_memory=50 << 20)
        except cgt.MemoryLimitError as error:
            print("50" in str(error) or "52" in str(error))
        print(cgt.Domineering(3, 4).value(max_memory=5e7))
    """)
    assert printed.split() == ["N", "True", "-3/2"]


@pytest.mark.parametrize(
    ("limits", "error"),
    [
        ({"time_out": 1}, TypeError),
        ({"timeout": "1"}, TypeError),
        ({"timeout": -1}, ValueError),
        ({"timeout": float("nan")}, ValueError),
        ({"threads": -1}, ValueError),
        ({"threads": 1.5}, TypeError),
        ({"max_memory": -1}, ValueError),
        ({"progress": True}, TypeError),
    ],
)
def test_bad_limits_are_refused(limits, error):
    with pytest.raises(error):
        cgt.Nim(1).value(**limits)


def test_none_and_infinity_mean_no_limit():
    assert cgt.Nim(1).value(timeout=None, threads=None, progress=None, max_memory=None) == cgt.STAR
    assert cgt.Nim(1).value(timeout=float("inf"), max_memory=float("inf")) == cgt.STAR
