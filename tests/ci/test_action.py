"""The action's script and the pre-commit hook, run as their hosts would run them."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from tests.support.cases import city, deck, mission, write
from tests.support.checking import changed
from tests.support.repository import commit_all, git

ROOT = Path(__file__).parents[2]
ACTION = YAML(typ="safe").load(ROOT / "action.yml")


@pytest.fixture
def gate(tmp_path):
    def run(folder, **inputs):
        inputs = {name: each["default"] for name, each in ACTION["inputs"].items()} | inputs
        step = ACTION["runs"]["steps"][-1]
        variables = {
            variable: inputs[named[1]]
            for variable, value in step["env"].items()
            if (named := re.search(r"inputs\.(\w+)", value))
        }
        assert len(variables) == len(inputs)
        variables |= {
            "CASEWRIGHT": str(Path(sys.executable).with_name("casewright")),
            "GITHUB_ACTION_PATH": str(ROOT),
            "GITHUB_STEP_SUMMARY": str(tmp_path / "summary.md"),
        }
        command = ["bash", "-c", step["run"]]
        done = subprocess.run(
            command, cwd=folder, env=os.environ | variables, capture_output=True, text=True
        )
        return done.returncode, done.stdout

    return run


def test_no_input_is_pasted_into_a_script():
    assert [step for step in ACTION["runs"]["steps"] if "${{" in step.get("run", "")] == []


def test_paths_are_taken_as_they_stand(project, gate):
    write(project / "my $(cases)/one.yaml", deck())
    write(project / "--two.yaml", changed(deck(), "cards.5", {"number": 6, "text": "Alone."}))
    paths = "my $(cases)\n\n--two.yaml\n"
    status, out = gate(project, paths=paths)
    assert (status, "Checked 2 cases: 1 warning" in out) == (0, True)
    assert gate(project, paths=paths, strict="true", build="true")[0] == 1
    assert not (project / "build").exists()


@pytest.mark.parametrize(
    "inputs", [{"strict": "yes"}, {"paths": " \n"}, {"changed": "true", "base": "a:b"}]
)
def test_a_bad_input_fails_the_job(project, gate, inputs):
    write(project / "cases/one.yaml", deck())
    status, out = gate(project, **inputs)
    assert (status, out.startswith("::error title=casewright::The input")) == (2, True)


def test_a_shallow_checkout_is_compared_with_where_it_began(project, gate, tmp_path):
    for name in ("one", "two"):
        write(project / f"cases/{name}.yaml", deck())
    commit_all(project)
    git(project, "switch", "-qc", "topic")
    write(project / "cases/one.yaml", deck() | {"start": 77})
    commit_all(project)
    git(project, "switch", "-q", "main")
    write(project / "cases/two.yaml", deck() | {"title": "Only on main"})
    commit_all(project)
    git(tmp_path, "clone", "-q", "--depth=1", "--branch=topic", project.as_uri(), "checkout")
    status, out = gate(tmp_path / "checkout", changed="true", diff="true", base="main")
    assert (status, "Checked 1 case: 1 error" in out) == (1, True)
    summary = (tmp_path / "summary.md").read_text()
    assert "## Casewright: failed" in summary
    assert "solvable -&gt; has errors" in summary


def test_the_hook_checks_the_missions_of_a_changed_city(project, cli):
    [hook] = YAML(typ="safe").load(ROOT / ".pre-commit-hooks.yaml")
    write(project / "cases/city.yaml", changed(city(), "directory.0.name", "Pearl Finch"))
    write(project / "cases/one.yaml", mission() | {"city": "city.yaml"})
    write(project / "cases/other.yaml", deck() | {"start": 77})
    write(project / "mkdocs.yml", {"site_name": "Ours"})
    staged = [name for name in ("cases/city.yaml", "mkdocs.yml") if re.search(hook["files"], name)]
    status, out, _ = cli(*hook["entry"].split()[1:], *staged)
    assert (status, "cases/one.yaml" in out) == (1, True)
    assert "other.yaml" not in out
    assert "mkdocs" not in out


@pytest.fixture
def upstream(project):
    """A repository whose branch `topic` breaks one of two cases after the tag `v1`."""
    for name in ("one", "two"):
        write(project / f"cases/{name}.yaml", deck())
    commit_all(project)
    git(project, "tag", "-am", "First", "v1")
    git(project, "switch", "-qc", "topic")
    write(project / "cases/one.yaml", deck() | {"start": 77})
    commit_all(project)
    return project


@pytest.mark.parametrize("base", ["origin/main", "refs/heads/main", "v1", "{:.8}", "{}", "0" * 40])
def test_each_form_of_base_works_for_a_checkout_in_a_subfolder(upstream, gate, tmp_path, base):
    git(tmp_path, "clone", "-q", "--depth=1", "--branch=topic", upstream.as_uri(), "work/game")
    typed = base.format(git(upstream, "rev-parse", "main").strip())
    status, out = gate(tmp_path / "work", paths="game/cases", changed="true", base=typed)
    checked = "2 cases" if base.startswith("0") else "1 case"
    assert (status, f"Checked {checked}: 1 error" in out) == (1, True)


@pytest.mark.parametrize(("base", "status"), [("v1", 1), ("main", 1), ("nonesuch", 2)])
def test_a_base_that_is_already_there_needs_no_remote(upstream, gate, tmp_path, base, status):
    git(tmp_path, "clone", "-q", upstream.as_uri(), "work")
    git(tmp_path / "work", "remote", "set-url", "origin", str(tmp_path / "gone"))
    found, out = gate(tmp_path / "work", changed="true", base=base)
    assert (found, "Checked 1 case: 1 error" in out) == (status, status == 1)


def test_every_action_that_we_use_is_pinned_to_a_commit():
    files = [ROOT / "action.yml", *ROOT.glob(".github/workflows/*.yml")]
    used = [name for file in files for name in re.findall(r"uses: (\w\S+)", file.read_text())]
    assert used and [name for name in used if not re.search(r"@[0-9a-f]{40}$", name)] == []
