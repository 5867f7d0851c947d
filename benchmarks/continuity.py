"""What claims add to `check`, and the cold read to `report`."""

import json
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random

from benchmarks.generators import Data, clock, generated_deck, generated_mission
from benchmarks.measure import Job, Measured
from benchmarks.peers import ROOT
from benchmarks.rows import CASEWRIGHT, Row, write_case
from benchmarks.tangled import tangled_deck, tangled_mission

_REPEATS = 2


def with_claims(case: Data, seed: int) -> Data:
    """A copy in which each card or article makes a claim. Some hold, and some are broken."""
    random = Random(seed)
    is_deck = "cards" in case
    key, name = ("cards", "number") if is_deck else ("articles", "address")
    entries = case[key]
    names = [entry[name] for entry in entries]

    def links(entry: Data) -> list[object]:
        if is_deck:
            return [*entry.get("arrows", ()), *(lead["card"] for lead in entry.get("leads", ()))]
        return [
            other[name]
            for other in entries
            if f"[[{other[name]}]]" in entry["text"] or f"[[{other.get('who')}]]" in entry["text"]
        ]

    onward = {entry[name]: links(entry) for entry in entries}

    def claim(own: object) -> Data:
        sources = [other for other in names if own in onward[other]] or names[:1]
        forms: list[Data] = [
            {"assumes": [random.choice(sources)]},
            {"assumes": [{"any": sources}]},
            {"before": [random.choice(onward[own] or names)]},
            {"before": [random.choice(names)]},
        ]
        if is_deck:
            forms += [{"when": {"from": clock(random.randint(1, 12))}}]
            forms += [{"when": {"until": clock(random.randint(16, 31))}}]
        return random.choice(forms)

    return case | {key: [entry | claim(entry[name]) for entry in entries]}


def _cases() -> Iterator[tuple[str, list[Data]]]:
    yield "56 cards", [generated_deck(56), tangled_deck(56, 32, 1), tangled_deck(56, 48, 2)]
    yield "60 articles", [generated_mission(60), tangled_mission(60, 1)]


def _least(*jobs: Job) -> list[float]:
    runs = [[job.seconds() for job in jobs] for _ in range(_REPEATS)]
    return [min(times) for times in zip(*runs, strict=True)]


def _summed(times: list[list[float]]) -> list[Measured]:
    return [Measured(sum(side)) for side in zip(*times, strict=True)]


def claims(folder: Path) -> Iterator[Row]:
    for size, cases in _cases():
        times, decided = [], True
        for seed, case in enumerate(cases):
            plain = write_case(folder / "plain.yaml", case)
            claiming = write_case(folder / "claiming.yaml", with_claims(case, seed))
            theirs, ours = (
                Job(
                    [CASEWRIGHT, "check", file, "--no-cache", "--format=json"],
                    folder,
                    statuses=(0, 1),
                )
                for file in (plain, claiming)
            )
            times.append(_least(theirs, ours))
            rules = {each["rule"] for each in json.loads(ours.output())["diagnostics"]}
            decided &= "continuity" in rules and "continuity-undecided" not in rules
        without, mine = _summed(times)
        work = f"`check` of {size}, each with a claim ({len(cases)} cases, summed)"
        yield Row(work, mine, "no claims", without, 3, ("all decided", decided))


def cold_read(folder: Path) -> Iterator[Row]:
    """RELEASE may name the `casewright` of a release that has no cold read."""
    release = os.environ.get("RELEASE")
    other = [release] if release else [sys.executable, str(ROOT / "benchmarks/no_cold_read.py")]
    for size, cases in _cases():
        times, decided = [], True
        for seed, case in enumerate(cases):
            plain = write_case(folder / "plain.yaml", case)
            claiming = write_case(folder / "claiming.yaml", with_claims(case, seed))
            theirs = Job([*other, "report", plain], folder)
            times.append(_least(theirs, Job([CASEWRIGHT, "report", claiming], folder)))
            readings = json.loads((folder / "build/claiming/report.json").read_bytes())["readings"]
            decided &= all(it["surely_held_undecided"] == [] for it in readings if it["reachable"])
        without, mine = _summed(times)
        work = f"`report` with `surely_held` for {size} ({len(cases)} cases, summed)"
        name = "the release" if release else "no cold read"
        yield Row(work, mine, name, without, 2, ("all decided", decided))


CONTINUITY_ROWS = (claims, cold_read)
