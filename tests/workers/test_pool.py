import os
import signal
import subprocess
import sys
import time
import weakref
from functools import partial
from operator import attrgetter
from pathlib import Path

import pytest

import casewright
from casewright.errors import CasewrightError
from casewright.printing import scheduler
from casewright.workers import pool
from tests.support.cases import deck, write
from tests.support.pdf import DictMemo, print_case
from tests.support.waiting import PATIENCE

ROOT = Path(__file__).parents[2]
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="It needs fork and /proc.")


def mapped(function, items):
    # `prepare` must be importable by a spawned worker, and return the function.
    with pool.WorkerPool(2, partial(attrgetter("func"), partial(function))) as workers:
        return list(workers.map(items, quick=True))


@pytest.mark.parametrize("fork", [pytest.param(True, marks=on_linux), False])
def test_results_come_in_order_and_failures_come_back(fork, monkeypatch):
    monkeypatch.setattr(pool, "CAN_FORK", fork)
    assert mapped(abs, range(-100, 0)) == list(range(100, 0, -1))
    with pytest.raises(ValueError, match="seven"):
        mapped(int, ["1", "seven", "3"])
    with pytest.raises(CasewrightError, match="killed or has crashed"):
        mapped(os._exit, [1, 1, 1])


def test_spawned_workers_check_and_print_as_one_process_does(project, monkeypatch):
    monkeypatch.setattr(pool, "CAN_FORK", False)
    monkeypatch.setattr(scheduler, "_WORTH_SPAWNING", 0)
    write(project / "pickle.py", "raise SystemExit('An author file was imported.')")
    for number in range(8):
        write(project / f"cases/{number}.yaml", deck() | {"start": number})
    assert casewright.check(jobs=2, cache=False) == casewright.check(cache=False)
    spawned = print_case(deck(), project, memo=DictMemo(), workers=2)
    assert spawned == print_case(deck(), project, memo=DictMemo())


def wait_for_ever(mark):
    mark.touch()
    while True:
        time.sleep(0.01)


def wait_in_a_finaliser(mark):
    """Python drops an exception that is raised there."""
    weakref.finalize(set(), wait_for_ever, mark)
    wait_for_ever(mark)


def linger(place):
    """A job that leaves a file behind unless it is given the chance to tidy up."""
    folder, wait = place
    mark = Path(folder, str(os.getpid()))
    try:
        globals()[wait](mark)
    finally:
        mark.unlink()


_LINGERING = """
import signal, sys
import casewright.__main__ as process
from casewright import cli
from tests.workers.test_pool import linger, mapped
signal.signal(signal.SIGINT, signal.default_int_handler)
workers, *place = sys.argv[1:]
cli._run = lambda _: mapped(linger, [place] * 4) if int(workers) else linger(place)
sys.exit(process.run())
"""


@on_linux
@pytest.mark.parametrize(
    ("workers", "wait", "stop", "status"),
    [
        (2, "wait_for_ever", "SIGTERM", 143),
        (2, "wait_for_ever", "SIGKILL", -9),
        (2, "wait_in_a_finaliser", "SIGINT", 130),
        (0, "wait_in_a_finaliser", "SIGINT", 130),
        (0, "wait_in_a_finaliser", "SIGTERM", 143),
    ],
)
def test_a_stopped_run_and_its_workers_tidy_up_and_end(tmp_path, workers, wait, stop, status):
    command = [sys.executable, "-c", _LINGERING, str(workers), str(tmp_path), wait]
    with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE) as parent:
        try:
            while len(list(tmp_path.iterdir())) < max(workers, 1) and parent.poll() is None:
                time.sleep(0.02)
            parent.send_signal(getattr(signal, stop))
            # The workers share this pipe, so it ends only when all of them have.
            assert parent.communicate(timeout=PATIENCE)[1] == b""
        finally:
            parent.kill()
    assert (parent.returncode, list(tmp_path.iterdir())) == (status, [])
