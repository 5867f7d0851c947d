"""No renumbering or renaming changes a verdict or a length."""

from random import Random

import pytest

from casewright.source.files import Overlay
from casewright.workflow.compilation import Compilation
from casewright.workflow.renaming import plan_numbering, plan_rename
from tests.support import sketches
from tests.support.cases import write
from tests.support.random_decks import random_deck
from tests.support.random_missions import random_mission


def a_change(case, file, files, random, step):
    entries = case.numbered
    listings = getattr(case, "listings", ())
    choices = ["shuffle", "id", "id", "number"] * bool(entries)
    choice = random.choice(choices + ["name", "address", "address"] * bool(listings))
    if choice == "shuffle":
        return plan_numbering(file, random.randrange(100), files)
    if choice == "name":
        return plan_rename(file, random.choice(listings).name, f"Mrs Ash the {step}th", files)
    if choice == "address":
        return plan_rename(file, random.choice(case.articles).address, f"N{20 + step}", files)
    new = f"имя-{step}" if choice == "id" else str(50 + step)
    return plan_rename(file, str(random.choice(entries).number), new, files)


def in_a_directory(mission):
    """Lists somebody at each address and links some by name. One question is often solvable."""
    articles = mission["articles"]
    del mission["questions"][1:]
    mission["city"]["directory"] = [
        {"name": f"Ann of {each['address']}", "address": each["address"]} for each in articles
    ]
    for each in articles[::2]:
        each["who"] = f"Ann of {each['address']}"
        each["text"] = each["text"].replace("[[N", "[[Ann of N")
    return mission


def outcome(case):
    proof = case.solve()
    return proof.verdict, proof.length, sorted(each.rule.name for each in case.prove())


@pytest.mark.parametrize(
    "make",
    [lambda seed: random_deck(seed, True), lambda seed: in_a_directory(random_mission(seed, True))],
    ids=["decks", "missions"],
)
def test_the_verdict_and_the_length_stay(project, monkeypatch, make):
    monkeypatch.setattr(sketches, "model", lambda data: data)
    verdicts = set()
    for seed in range(10):
        file, random = write(project / "case.yaml", make(seed)), Random(seed)
        files = Overlay({})
        case = Compilation.of(file)
        before = outcome(case)
        verdicts.add(before[0])
        for step in range(4):
            if plan := a_change(case.resolved, file, files, random, step).plan:
                files = Overlay(plan.contents)
            case = Compilation.of(file, files)
            assert outcome(case) == before, (seed, step)
    assert verdicts == {"solvable", "unsolvable"}
