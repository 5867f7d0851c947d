"""What is measured. Each function gets an empty folder and yields rows of the table."""

import itertools
import json
import shutil
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from benchmarks.generators import (
    Data,
    as_yaml,
    generated_box,
    generated_city,
    generated_deck,
    generated_mission,
)
from benchmarks.measure import Job, Measured, measure
from benchmarks.peers import ROOT, peer

CASEWRIGHT = Path(sys.executable).with_name("casewright")


@dataclass(frozen=True)
class Row:
    work: str
    ours: Measured
    other: str
    theirs: Measured
    # The highest ratio of our time to theirs that meets the target.
    most: float
    # A further condition, and whether it holds.
    also: tuple[str, bool] = ("", True)


def write_case(file: Path, case: Data) -> Path:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(as_yaml(case), encoding="utf-8")
    return file


def cold_check(path: Path, folder: Path) -> Job:
    return Job([CASEWRIGHT, "check", path, "--no-cache"], folder)


def cold_build(path: Path, folder: Path) -> Job:
    """A first build as users meet it: everything is made, and the cache is filled."""

    def forget() -> None:
        for name in (".cache", "build"):
            shutil.rmtree(folder / name, ignore_errors=True)

    return Job([CASEWRIGHT, "build", path], folder, forget)


def _shape_check(file: Path, kind: str) -> Job:
    schema = ROOT / f"schemas/{kind}.schema.json"
    return Job([peer("check-jsonschema"), "--schemafile", schema, file], file.parent)


def check_deck(folder: Path) -> Iterator[Row]:
    file = write_case(folder / "deck.yaml", generated_deck(56))
    ours, theirs = measure(cold_check(file, folder), _shape_check(file, "crime-story"), repeats=15)
    yield Row("`check` of a 56-card deck", ours, "check-jsonschema", theirs, 1.5)


def check_city(folder: Path) -> Iterator[Row]:
    file = write_case(folder / "mission.yaml", generated_mission(200, entries=24_500))
    ours, theirs = measure(
        cold_check(file, folder), _shape_check(file, "chicago-mission"), repeats=3
    )
    work = f"`check` of a {file.stat().st_size / 1e6:.1f} MB city and mission"
    yield Row(work, ours, "check-jsonschema", theirs, 0.25)


def _cards(folder: Path, cards: int, repeats: int) -> list[Measured]:
    deck = generated_deck(cards)
    (folder / "deck.json").write_text(json.dumps(deck), encoding="utf-8")
    build = cold_build(write_case(folder / "deck.yaml", deck), folder)
    ours = Job([*build.command, "--only", "pdf"], folder, build.prepare)
    theirs = Job([peer("python"), ROOT / "benchmarks/protograf_cards.py"], folder)
    return measure(ours, theirs, repeats=repeats)


def cards_60(folder: Path) -> Iterator[Row]:
    ours, theirs = _cards(folder, 60, repeats=15)
    yield Row("60 two-sided cards to PDF", ours, "protograf", theirs, 0.9)


def cards_600(folder: Path) -> Iterator[Row]:
    ours, theirs = _cards(folder, 600, repeats=3)
    yield Row("600 cards", ours, "protograf", theirs, 0.5, ("under 400 MB", ours.megabytes < 400))


def rebuild(folder: Path) -> Iterator[Row]:
    deck, edits = generated_deck(56), itertools.count()
    file = write_case(folder / "deck.yaml", deck)

    def edit() -> None:
        deck["cards"][20]["text"] = f"Rewritten for the {next(edits)}th time."
        write_case(file, deck)

    command: list[str | Path] = [CASEWRIGHT, "build", file]
    jobs = cold_build(file, folder), Job(command, folder, edit), Job(command, folder)
    cold, edited, same = measure(*jobs, repeats=15)
    yield Row("`build` after editing one card of 56", edited, "cold", cold, 0.5)
    yield Row(
        "`build` with nothing changed", same, "cold", cold, 0.5, ("under 0.5 s", same.seconds < 0.5)
    )


def _library(folder: Path, cases: int) -> Path:
    makers: list[Callable[[int], Data]] = [
        lambda seed: generated_deck(56, seed),
        lambda seed: generated_mission(60, seed=seed),
        generated_box,
    ]
    for seed in range(cases):
        write_case(folder / f"cases-{cases}/case-{seed}.yaml", makers[seed % 3](seed))
    return folder / f"cases-{cases}"


def recheck(folder: Path) -> Iterator[Row]:
    cases = _library(folder, 200)
    warm = Job([CASEWRIGHT, "check", cases], folder)
    cached, cold = measure(warm, cold_check(cases, folder), repeats=3)
    yield Row("`check` of 200 unchanged cases", cached, "cold", cold, 0.2)


def _tenfold(work: str, usual: str, large: Job, small: Job) -> Row:
    ours, theirs = measure(large, small, repeats=3)
    lean = ours.megabytes <= 12 * theirs.megabytes
    return Row(work, ours, usual, theirs, 12, ("memory too", lean))


def tenfold(folder: Path) -> Iterator[Row]:
    for unit, usual, make in (("cards", 56, generated_deck), ("articles", 60, generated_mission)):
        files = [
            write_case(folder / f"{unit}-{size}.yaml", make(size)) for size in (10 * usual, usual)
        ]
        for verb, job in (("check", cold_check), ("build", cold_build)):
            work = f"`{verb}` of {10 * usual} {unit}"
            yield _tenfold(work, f"{usual} {unit}", *(job(file, folder) for file in files))
    libraries = (cold_check(_library(folder, cases), folder) for cases in (1000, 100))
    yield _tenfold("`check` of 1,000 cases", "100 cases", *libraries)


def directory(folder: Path) -> Iterator[Row]:
    files = [
        write_case(folder / f"city-{size}.yaml", generated_city(size)) for size in (20_000, 2_000)
    ]
    large, small = measure(*(cold_build(file, folder) for file in files), repeats=1)
    also = ("under 1 GB", large.megabytes < 1024)
    yield Row("`build` of a 20,000-entry directory", large, "2,000 entries", small, 10, also)


ROWS = (check_deck, check_city, cards_60, cards_600, rebuild, recheck, tenfold, directory)
