import asyncio
from pathlib import Path

import pytest

from casewright.studio.workers import Worker
from tests.studio import jobs_to_try


@pytest.fixture(autouse=True)
def importable_jobs(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[2]))


@pytest.mark.parametrize(("heeds", "patience"), [(True, 60), (False, 0)])
def test_an_abandoned_job_stops_or_its_process_is_replaced(heeds, patience):
    async def processes():
        worker, updates = Worker(patience), asyncio.Queue()
        old = asyncio.create_task(worker.run(updates.put_nowait, jobs_to_try.endless, heeds))
        first = await updates.get()
        old.cancel()
        await worker.run(updates.put_nowait, jobs_to_try.quick)
        await worker.close()
        return first["process"], updates.get_nowait()["process"]

    first, second = asyncio.run(processes())
    assert (first == second) == heeds


@pytest.mark.parametrize(
    ("job", "said"), [(jobs_to_try.faulty, "ZeroDivision"), (jobs_to_try.crashing, "cut short")]
)
def test_a_failure_is_told_and_the_next_job_runs(job, said):
    async def updates():
        worker, taken = Worker(patience=1), []
        await worker.run(taken.append, job)
        await worker.run(taken.append, jobs_to_try.quick)
        await worker.close()
        return taken

    failure, after = asyncio.run(updates())
    assert said in failure.message
    assert "process" in after


def test_a_job_that_comes_while_the_studio_stops_is_turned_away():
    async def updates():
        worker, taken = Worker(patience=1), []
        await worker.close()
        await worker.run(taken.append, jobs_to_try.quick)
        return taken

    assert [each.message for each in asyncio.run(updates())] == ["The studio has stopped."]
