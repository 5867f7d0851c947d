"""`--changed` and `--affected` fail whenever a full check would newly fail."""

import os
import random
import shutil
import unicodedata

import pytest

import casewright
from tests.support.cases import city, deck, mission, write
from tests.support.checking import changed
from tests.support.repository import commit_all, git

pytestmark = pytest.mark.usefixtures("shared_cache")

DECOMPOSED = unicodedata.normalize("NFD", "Köln")
UNSOLVABLE = changed(deck(), "cards.0.leads", [])


def link(path, target):
    path.unlink(missing_ok=True)
    path.symlink_to(target)


@pytest.fixture
def library(project):
    """A project that passes, with broken cases just out of reach."""
    files = {
        "casewright.toml": 'exclude = ["cases/old"]',
        ".gitignore": "*.local.yaml",
        "mkdocs.yml": "site_name: Ours",
        "cases/lake/city.yaml": city() | {"directory": "people.yaml"},
        "cases/lake/people.yaml": city()["directory"],
        "cases/lake/one/case.yaml": mission() | {"city": "../city.yaml"},
        f"cases/{DECOMPOSED}/case.yaml": deck() | {"cards": "cards.yaml"},
        f"cases/{DECOMPOSED}/cards.yaml": deck()["cards"],
        "cases/far.yaml": deck() | {"cards": "../lists/current.yaml"},
        "cases/old/bad.yaml": UNSOLVABLE,
        "cases/old/lost.yaml": "no: case",
        "cases/inner/casewright.toml": 'exclude = ["hidden.yaml"]',
        "cases/inner/hidden.yaml": UNSOLVABLE,
        "cases/inner/cards.yaml": deck()["cards"],
        "cases/outer.yaml": deck() | {"cards": "inner/cards.yaml"},
        "lists/good.yaml": deck()["cards"],
        "lists/bad.yaml": UNSOLVABLE["cards"],
        "drafts/good/case.yaml": deck(),
        "drafts/m/case.yaml": UNSOLVABLE,
        "drafts/notes/lost.yaml": "no: case",
    }
    for name, content in files.items():
        write(project / name, content)
    link(project / "lists/current.yaml", "latest.yaml")
    link(project / "lists/latest.yaml", "good.yaml")
    link(project / "cases/shelf", "../drafts/chosen")
    link(project / "drafts/chosen", "good")
    commit_all(project)
    assert casewright.check().ok
    return project


def passes(*paths, **options):
    try:
        return casewright.check(*paths, **options).ok
    except casewright.CasewrightError:
        return False


def staged(root):
    """The names that pre-commit passes: none that is gone, and composed, as git on macOS does."""
    git(root, "add", "-A")
    names = git(root, "diff", "--cached", "--name-only", "--diff-filter=ACMRT", "-z").split("\0")
    return [unicodedata.normalize("NFC", name) for name in names if name] or ["mkdocs.yml"]


def edit_at_random(root, chance):
    paths = sorted(each for each in root.rglob("*") if ".git" not in each.parts)
    files = [each for each in paths if each.is_file()]
    folders = [each for each in paths if each.is_dir() and not each.is_symlink()]
    links = [each for each in paths if each.is_symlink()]
    file, folder = chance.choice(files), chance.choice(folders)
    new = chance.choice([root / "cases", folder]) / f"n{chance.randrange(1000)}"
    contents = [UNSOLVABLE, UNSOLVABLE["cards"], deck(), "", "a: ["]
    match chance.randrange(8):
        case 0:
            write(file, chance.choice(contents))
        case 1:
            file.unlink()
        case 2:
            file.rename(file.with_stem("renamed"))
        case 3:
            folder.rename(folder.with_name(new.name))
        case 4:
            link(new, os.path.relpath(folder, new.parent))
        case 5 if links:
            old = chance.choice(links)
            link(old, os.path.relpath(folder if old.is_dir() else file, old.parent))
        case 6:
            write(folder / "casewright.toml", "")
        case _:
            shutil.copyfile(file, folder / chance.choice(["far.yaml", "copy.yaml"]))


def test_no_random_change_gets_through(library):
    failed = 0
    for seed in range(int(os.environ.get("GATE_SEEDS", "40"))):
        chance = random.Random(seed)
        for _ in range(chance.choice([1, 1, 2])):
            edit_at_random(library, chance)
        if not passes():
            failed += 1
            assert not passes(changed="HEAD"), seed
            assert not passes(staged(library), affected=True), seed
        git(library, "reset", "-q", "--hard")
        git(library, "clean", "-qfd")
    assert failed >= 15


@pytest.mark.parametrize(
    "edit",
    [
        lambda root: link(root / "cases/m", "../drafts/m"),
        lambda root: link(root / "drafts/chosen", "m"),
        lambda root: link(root / "lists/latest.yaml", "bad.yaml"),
        lambda root: write(root / f"cases/{DECOMPOSED}/cards.yaml", UNSOLVABLE["cards"]),
        lambda root: write(root / "cases/inner/cards.yaml", UNSOLVABLE["cards"]),
        lambda root: write(root / f"cases/{DECOMPOSED}/case.yaml", deck()),
        lambda root: (root / "cases/lake/city.yaml").rename(root / "cases/lake/town.yaml"),
    ],
    ids=["new link", "link between", "file link", "decomposed", "nested", "stranded", "renamed"],
)
def test_a_committed_change_does_not_get_through(library, edit):
    edit(library)
    names = staged(library)
    commit_all(library)
    assert [passes(), passes(changed="HEAD~1"), passes(names, affected=True)] == [False] * 3


def test_a_harmless_change_checks_nothing_else(library):
    write(library / "cases/far.yaml", deck())
    for result in (
        casewright.check(changed="HEAD"),
        casewright.check(staged(library), affected=True),
    ):
        assert (result.ok, [case.name for case in result.cases]) == (True, ["far"])


def test_a_file_that_git_ignores_counts_as_changed(library):
    write(library / "cases/mine.local.yaml", UNSOLVABLE)
    assert not passes(changed="HEAD")


def test_git_s_index_is_left_as_it_is(library, cli):
    os.utime(library / "cases/far.yaml", (1, 1))
    before = (library / ".git/index").read_bytes()
    assert "No case has changed" in cli("diff", "HEAD")[1]
    assert casewright.check(changed="HEAD").cases == ()
    assert (library / ".git/index").read_bytes() == before


def test_printing_a_mission_alone_prints_its_shared_city(project):
    write(project / "cases/city.yaml", changed(city(), "directory.1.name", "Gus \U00013000"))
    file = write(project / "cases/one.yaml", mission() | {"city": "city.yaml"})
    [case] = casewright.check(file, printing=True).cases
    assert [(each.rule, each.file.name) for each in case.diagnostics] == [
        ("missing-glyph", "city.yaml")
    ]


def test_a_draft_cannot_ignore_what_it_lacks(project):
    file = write(
        project / "a.yaml", UNSOLVABLE | {"draft": True, "ignore": ["unsolvable", "unreachable"]}
    )
    assert passes(file) and not passes(file, strict=True)


@pytest.mark.parametrize("printing", [False, True])
def test_a_missing_file_of_a_design_is_one_error_with_or_without_printing(project, printing):
    design = {"stylesheet": "gone.css", "fonts": ["gone.ttf"], "templates": "gone"}
    file = write(project / "a.yaml", deck() | {"design": design})
    found = casewright.check(file, printing=printing).diagnostics
    assert [each.rule for each in found] == ["bad-design"] * 3
    assert casewright.solve(file).verdict == "solvable"
