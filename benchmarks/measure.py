"""Timing whole processes, and finding their peak memory."""

import contextlib
import os
import statistics
import subprocess
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

_SECONDS_BETWEEN_SAMPLES = 0.02


@dataclass(frozen=True)
class Job:
    command: Sequence[str | Path]
    folder: Path
    # Run before each repeat, outside the time.
    prepare: Callable[[], object] = lambda: None
    statuses: tuple[int, ...] = (0,)

    def start(self) -> subprocess.Popen[bytes]:
        environment = os.environ | {"CASEWRIGHT_CACHE_DIR": str(self.folder / ".cache")}
        with (self.folder / ".log").open("wb") as log:
            return subprocess.Popen(
                self.command, cwd=self.folder, env=environment, stdout=log, stderr=log
            )

    def finish(self, process: subprocess.Popen[bytes]) -> None:
        if process.wait() not in self.statuses:
            raise SystemExit(f"{self.command} failed:\n{self.output()}")

    def output(self) -> str:
        return (self.folder / ".log").read_text()

    def seconds(self) -> float:
        self.prepare()
        began = time.perf_counter()
        self.finish(self.start())
        return time.perf_counter() - began

    def megabytes(self) -> float:
        """The peak of the process and its workers together. Linux only; elsewhere 0."""
        self.prepare()
        process, peak = self.start(), 0
        while process.poll() is None:
            peak = max(peak, _kilobytes(process.pid))
            time.sleep(_SECONDS_BETWEEN_SAMPLES)
        self.finish(process)
        return peak / 1024


@dataclass(frozen=True)
class Measured:
    seconds: float
    # 0 where it was not measured.
    megabytes: float = 0

    def __str__(self) -> str:
        memory = f", {self.megabytes:.0f} MB" if self.megabytes else ""
        return f"{self.seconds:.2f} s{memory}"


def measure(*jobs: Job, repeats: int) -> list[Measured]:
    """Median wall times. The jobs take turns, so that a slow spell hits all of them alike.

    Sampling memory disturbs the clock, so it has a run of its own, which also warms the disk.
    """
    memory = [job.megabytes() for job in jobs]
    times = zip(*([job.seconds() for job in jobs] for _ in range(repeats)), strict=True)
    return [Measured(statistics.median(t), mb) for t, mb in zip(times, memory, strict=True)]


def _kilobytes(pid: int) -> int:
    """Proportional set size, which counts once the pages that forked workers share."""
    total = 0
    with contextlib.suppress(OSError, IndexError):
        total += int(Path(f"/proc/{pid}/smaps_rollup").read_text().split("\nPss:")[1].split()[0])
        for thread in Path(f"/proc/{pid}/task").iterdir():
            total += sum(
                _kilobytes(int(child)) for child in (thread / "children").read_text().split()
            )
    return total
