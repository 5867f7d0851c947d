"""How long search takes on tangled cases, alone and beside CP-SAT."""

import json
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import casewright
from benchmarks.generators import Data
from benchmarks.measure import Job, Measured
from benchmarks.peers import ROOT, peer
from benchmarks.rows import CASEWRIGHT, Row, write_case
from benchmarks.tangled import tangled_deck, tangled_mission

_DECKS_FOR_CPSAT = 10


def _solve(job: Job) -> tuple[float, tuple[str, int | None]]:
    seconds, answer = job.seconds(), json.loads(job.output())
    return seconds, (answer["verdict"], answer["length"])


def cpsat(folder: Path) -> Iterator[Row]:
    file = folder / "deck.yaml"
    ours = Job([CASEWRIGHT, "solve", file, "--format", "json"], folder, statuses=(0, 1))
    theirs = Job([peer("python"), ROOT / "benchmarks/cpsat_baseline.py", file], folder)
    runs = []
    for seed in range(_DECKS_FOR_CPSAT):
        write_case(file, tangled_deck(56, 48, seed))
        runs.append((_solve(ours), _solve(theirs)))
    mine, other = (Measured(sum(run[side][0] for run in runs)) for side in (0, 1))
    agree = all(first[1] == second[1] for first, second in runs)
    work = f"`solve` of {_DECKS_FOR_CPSAT} tangled 56-card decks, summed"
    yield Row(work, mine, "CP-SAT", other, 0.1, ("same answers", agree))


def _slowest(work: str, make: Callable[[int], Data], cases: int, most: float, folder: Path) -> Row:
    times, proved = [], True
    for seed in range(cases):
        case = casewright.load(write_case(folder / "case.yaml", make(seed)))
        began = time.perf_counter()
        solution = casewright.solve(case)
        times.append(time.perf_counter() - began)
        proved &= solution.optimal or solution.verdict == "unsolvable"
    work = f"Slowest search among {cases} tangled {work}"
    return Row(work, Measured(max(times)), "the aim", Measured(most), 1, ("all proved", proved))


def search(folder: Path) -> Iterator[Row]:
    def deck(seed: int) -> Data:
        return tangled_deck(56, (32, 48, 72)[seed % 3], seed)

    yield _slowest("56-card decks", deck, 300, 1, folder)
    yield _slowest("120-card decks", partial(tangled_deck, 120, 72), 100, 10, folder)
    yield _slowest("200-article missions", partial(tangled_mission, 200), 100, 10, folder)


PROOF_ROWS = (cpsat, search)
