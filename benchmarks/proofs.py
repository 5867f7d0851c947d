"""How long search takes on tangled and late cases, alone and beside CP-SAT."""

import json
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import casewright
from benchmarks.generators import Data
from benchmarks.late import late_deck
from benchmarks.measure import Job, Measured
from benchmarks.peers import ROOT, peer
from benchmarks.rows import CASEWRIGHT, Row, write_case
from benchmarks.tangled import tangled_deck, tangled_mission

_DECKS_FOR_CPSAT = 10
_LATE_DECKS_FOR_CPSAT = 8
_SECONDS_FOR_A_LATE_DECK = "8"


def _solve(job: Job) -> tuple[float, tuple[str, int | None]]:
    seconds, answer = job.seconds(), json.loads(job.output())
    return seconds, (answer["verdict"], answer["length"])


def _beside_cpsat(work: str, decks: list[Data], most: float, folder: Path, *limit: str) -> Row:
    file = folder / "deck.yaml"
    ours = Job([CASEWRIGHT, "solve", file, "--format", "json"], folder, statuses=(0, 1))
    theirs = Job([peer("python"), ROOT / "benchmarks/cpsat_baseline.py", file, *limit], folder)
    runs = []
    for deck in decks:
        write_case(file, deck)
        runs.append((_solve(ours), _solve(theirs)))
    mine, other = (Measured(sum(run[side][0] for run in runs)) for side in (0, 1))
    gave_up = ("undecided", None)
    agree = all(our != gave_up and their in (our, gave_up) for (_, our), (_, their) in runs)
    return Row(work, mine, "CP-SAT", other, most, ("same answers", agree))


def cpsat(folder: Path) -> Iterator[Row]:
    decks = [tangled_deck(56, 48, seed) for seed in range(_DECKS_FOR_CPSAT)]
    yield _beside_cpsat(
        f"`solve` of {len(decks)} tangled 56-card decks, summed", decks, 0.1, folder
    )


def _slowest(work: str, make: Callable[[int], Data], cases: int, most: float, folder: Path) -> Row:
    times, proved = [], True
    for seed in range(cases):
        case = casewright.load(write_case(folder / "case.yaml", make(seed)))
        began = time.perf_counter()
        solution = casewright.solve(case)
        times.append(time.perf_counter() - began)
        proved &= solution.optimal or solution.verdict == "unsolvable"
    work = f"Slowest search among {cases} {work}"
    return Row(work, Measured(max(times)), "the aim", Measured(most), 1, ("all proved", proved))


def search(folder: Path) -> Iterator[Row]:
    def deck(seed: int) -> Data:
        return tangled_deck(56, (32, 48, 72)[seed % 3], seed)

    yield _slowest("tangled 56-card decks", deck, 300, 1, folder)
    yield _slowest("tangled 120-card decks", partial(tangled_deck, 120, 72), 100, 10, folder)
    yield _slowest("tangled 200-article missions", partial(tangled_mission, 200), 100, 10, folder)


def late(folder: Path) -> Iterator[Row]:
    decks = [late_deck(seed) for seed in range(_LATE_DECKS_FOR_CPSAT)]
    # Stopping CP-SAT early keeps the row short, and can only flatter CP-SAT.
    yield _beside_cpsat("Late decks, summed", decks, 1 / 3, folder, _SECONDS_FOR_A_LATE_DECK)
    yield _slowest("late 56-card decks", late_deck, 200, 2, folder)


PROOF_ROWS = (cpsat, search, late)
