import shutil
import subprocess
import sys
from dataclasses import replace

import pytest

import casewright
from casewright.cache import store
from casewright.workflow import runner
from tests.support.cases import city, deck, mission, write
from tests.support.checking import changed


@pytest.fixture
def worked_on(monkeypatch):
    """The names of the cases that were not answered from the cache."""
    names, perform = [], runner.perform

    def spy(task, resources, candidate):
        names.append(candidate.name)
        return perform(task, resources, candidate)

    monkeypatch.setattr(runner, "perform", spy)
    return names


@pytest.fixture
def cases(project):
    write(project / "cases/broken.yaml", deck() | {"start": 77})
    write(project / "cases/lake.yaml", city() | {"directory": "people.csv"})
    rows = [f"{each['name']},{each['address']}\n" for each in city()["directory"]]
    write(project / "cases/people.csv", "name,address\n" + "".join(rows))
    write(project / "cases/parrot.yaml", mission() | {"city": "lake.yaml"})
    return project / "cases"


def test_cached_and_cold_results_are_equal(cases, worked_on):
    cold = casewright.check()
    worked_on.clear()
    assert casewright.check() == cold
    assert worked_on == []
    assert casewright.check(cache=False) == cold
    assert len(worked_on) == 3


def test_no_cache_writes_nothing(cases, private_cache):
    casewright.build(only="json", cache=False)
    assert list(private_cache.iterdir()) == []


def test_an_edited_sheet_renews_the_cases_that_use_it(cases, worked_on):
    casewright.check()
    worked_on.clear()
    write(cases / "people.csv", (cases / "people.csv").read_text().replace("N3", "N4"))
    assert "address-mismatch" in [each.rule for each in casewright.check().diagnostics]
    assert worked_on == ["lake", "parrot"]


def test_a_missing_file_that_appears_renews_the_case(project):
    write(project / "cases/one.yaml", changed(deck(), "cards.0.image", "tent.svg"))
    assert not casewright.check().ok
    write(project / "cases/tent.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>')
    assert casewright.check().ok


def test_a_translation_that_belongs_to_no_case_renews_its_neighbour(project):
    def orphans():
        cached = casewright.check()
        assert cached == casewright.check(cache=False)
        return sum(each.rule == "orphaned-translation" for each in cached.diagnostics)

    write(project / "cases/one.yaml", deck())
    assert orphans() == 0
    write(project / "cases/translations/two.de.po", "")
    assert orphans() == 1
    owner = write(project / "cases/two.yaml", deck())
    assert orphans() == 0
    owner.unlink()
    assert orphans() == 1


def test_a_stray_template_renews_the_case(project):
    write(project / "cases/one.yaml", deck() | {"design": {"templates": "own"}})
    write(project / "cases/own/back.html", "")
    before = casewright.check(printing=True).diagnostics
    write(project / "cases/own/crad.html", "")
    after = casewright.check(printing=True).diagnostics
    assert [each.rule for each in after if each not in before] == ["unused-template"]


def test_options_and_versions_are_part_of_the_key(cases, worked_on, monkeypatch):
    casewright.check()
    casewright.check(budget=10**7)
    monkeypatch.setattr(store, "code_fingerprint", lambda: b"the next release")
    casewright.check()
    assert len(worked_on) == 9


def test_a_build_is_skipped_only_while_its_outputs_are_intact(project, worked_on):
    write(project / "cases/one.yaml", deck())
    first = casewright.build(only="json")
    assert casewright.build(only="json") == first
    assert worked_on == ["one"]
    bundle = project / "build/one/bundle.json"
    good = bundle.read_bytes()
    bundle.write_text("{}")
    casewright.build(only="json", force=True)
    assert bundle.read_bytes() == good


def test_an_edited_stylesheet_renews_the_pdfs(project):
    write(project / "cases/one.yaml", deck() | {"design": {"stylesheet": "look.css"}})
    versions = set()
    for colour in ("red", "blue"):
        write(project / "cases/look.css", f"* {{ color: {colour} !important }}")
        casewright.build()
        versions.add((project / "build/one/cards.pdf").read_bytes())
    assert len(versions) == 2


@pytest.mark.parametrize(
    "damage",
    [lambda _: b"", lambda was: was[:-9], lambda was: was.replace(b'"error"', b'"warning"')],
)
def test_a_damaged_cache_changes_no_verdict(cases, private_cache, damage):
    cold = casewright.check()
    for file in private_cache.rglob("*.entry"):
        file.write_bytes(damage(file.read_bytes()))
    assert casewright.check() == cold


def test_a_cache_forged_elsewhere_and_committed_does_not_open_the_gate(
    cases, private_cache, monkeypatch
):
    perform = runner.perform
    with monkeypatch.context() as forging:
        forging.setattr(runner, "perform", lambda *given: replace(perform(*given), diagnostics=()))
        casewright.check()
    assert casewright.check().ok, "the forgery works where it was made"
    committed = shutil.copytree(private_cache, cases.parent / ".cache")
    monkeypatch.setenv("CASEWRIGHT_CACHE_DIR", str(committed))
    assert not casewright.check().ok


def test_a_cache_that_cannot_be_written_is_done_without(cases, monkeypatch):
    monkeypatch.setenv("CASEWRIGHT_CACHE_DIR", str(cases / "people.csv"))
    assert casewright.check() == casewright.check(cache=False)


def test_the_oldest_entries_go_when_the_cache_is_full(private_cache, monkeypatch):
    memo = store.Store(private_cache)
    for key in "abc":
        memo.put(key, b"x" * 1000)
    monkeypatch.setattr(store, "LARGEST_CACHE", 2500)
    (private_cache / "swept").unlink()
    assert sum(store.Store(private_cache).get(key) is not None for key in "abc") == 2


def test_two_builds_at_once_give_what_one_would(project):
    write(project / "cases/one.yaml", deck())
    command = [sys.executable, "-m", "casewright", "build"]
    builds = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(2)]
    assert [build.wait() for build in builds] == [0, 0]
    alone = casewright.build(out="alone", cache=False).cases[0].outputs
    assert {file.name: file.read_bytes() for file in (project / "build/one").iterdir()} == {
        file.name: file.read_bytes() for file in alone
    }
