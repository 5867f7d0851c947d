import json
import os
import re
import subprocess
import sys
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest

from casewright.formatters import FORMATS
from casewright.formatters.markdown import escaped
from tests.support.cases import city, deck, mission, write
from tests.support.checking import changed
from tests.support.repository import commit_all

ODD_NAME = "cases/Fähre 100%, a:b #1 <&>/case.yaml"
ODD_LINK = "[[Ёж 5%0A <b>&{0} \x1b @all]]"


def with_error():
    return deck() | {"start": 77}


def with_warning():
    return changed(deck(), "cards.5", {"number": 6, "text": "Nobody gets here."})


def places(form, out):
    """The file and line of each finding, read as the form's consumer would."""
    if form == "github":
        found = re.findall(r"^::(?:error|warning) file=([^,:]*),line=(\d+)[^:]*::", out, re.M)
        return [(unquote(file), int(line)) for file, line in found]
    if form == "gitlab":
        found = [each["location"] for each in json.loads(out)]
        return [(each["path"], each["lines"]["begin"]) for each in found]
    if form == "sarif":
        results = json.loads(out)["runs"][0]["results"]
        found = [each["locations"][0]["physicalLocation"] for each in results]
        return [(unquote(e["artifactLocation"]["uri"]), e["region"]["startLine"]) for e in found]
    text = "\n".join(each.text for each in ElementTree.fromstring(out).iter("failure"))
    return [(file, int(line)) for file, line in re.findall(r"^(.*):(\d+):\d+: error", text, re.M)]


@pytest.mark.parametrize("form", FORMATS)
def test_every_format_closes_the_gate(cli, project, form):
    def status(data, *more):
        return cli("check", write(project / "one.yaml", data), "--format", form, *more)[0]

    assert [status(deck()), status(with_warning()), status(with_error())] == [0, 0, 1]
    assert [status(deck(), "--strict"), status(with_warning(), "--strict")] == [0, 1]


@pytest.mark.parametrize("form", ["github", "sarif", "gitlab", "junit"])
@pytest.mark.parametrize("start", [".", "cases", ".."])
def test_paths_start_at_the_repository(cli, project, monkeypatch, form, start):
    sheet = "name,address\n" + "".join(f"{e['name']},{e['address']}\n" for e in city()["directory"])
    write(project / ODD_NAME, city() | {"directory": "people.csv"})
    file = write((project / ODD_NAME).with_name("people.csv"), f"{sheet}Al Roe,N99\n")
    commit_all(project)
    monkeypatch.chdir(project / start)
    out = cli("check", project / "cases", "--format", form)[1]
    assert places(form, out) == [(file.relative_to(project).as_posix(), 6)]
    assert "row 6, column B" in out


def test_a_submodules_paths_start_at_the_repository_that_holds_it(cli, project):
    commit_all(project)
    write(project / ".gitmodules", "")
    write(project / "cases/.git", "gitdir: ../.git/modules/cases")
    write(project / "cases/one.yaml", with_error())
    assert places("github", cli("check", "--format", "github")[1])[0][0] == "cases/one.yaml"


@pytest.mark.parametrize("form", FORMATS)
def test_text_and_file_names_cannot_steer_the_reader(cli, project, form):
    data = changed(mission(), "articles.4.text", f"Ask {ODD_LINK}.")
    write(project / "cases/a\n::warning::\x1b[2J\r.yaml", json.dumps(data))
    status, out, _ = cli("check", "--format", form)
    assert status == 1
    assert not re.search("[\x1b\r]|^::warning::", out, re.M)
    if form == "junit":
        assert ElementTree.fromstring(out).find(".//failure") is not None
    elif form not in ("text", "github"):
        assert json.loads(out)


def test_an_annotation_gives_back_its_message(cli, project):
    write(project / "cases/one.yaml", changed(mission(), "articles.4.text", "Ask [[5%0A]]."))
    line = cli("check", "--format", "github")[1].split("\n")[0]
    assert "title=unknown-reference::" in line
    assert '"5%0A"' in unquote(line.split("::", 2)[2])


def test_sarif_describes_the_rule_of_each_result(cli, project):
    write(project / "cases/one.yaml", with_warning())
    run = json.loads(cli("check", "--format", "sarif")[1])["runs"][0]
    [result] = run["results"]
    rule = run["tool"]["driver"]["rules"][result["ruleIndex"]]
    assert (rule["id"], result["ruleId"], result["level"]) == (*["unreachable"] * 2, "warning")
    assert all(rule[key]["text"] for key in ("shortDescription", "fullDescription", "help"))


def test_gitlab_fingerprints_differ_and_outlast_new_lines(cli, project):
    def fingerprints(data):
        write(project / "cases/one.yaml", data)
        return [each["fingerprint"] for each in json.loads(cli("check", "--format", "gitlab")[1])]

    data = changed(mission(), "articles.4.text", "Ask [[Nobody]], then [[Nobody]].")
    assert len(set(fingerprints(data))) == 2
    assert fingerprints({"author": "A. N."} | data) == fingerprints(data)


def test_junit_has_a_test_for_each_case_and_stray(cli, project):
    for name, data in {"a": deck(), "b": with_warning(), "c": with_error(), "d": {"x": 1}}.items():
        write(project / f"cases/{name}.yaml", data)
    suite = ElementTree.fromstring(cli("check", "--format", "junit")[1])[0]
    assert (suite.get("tests"), suite.get("failures")) == ("4", "2")
    inside = [[each.tag for each in test] for test in suite]
    assert inside == [[], ["system-out"], ["failure"], ["failure"]]


def test_the_job_summary_lists_what_the_gate_let_pass(cli, project, monkeypatch):
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(summary := write(project / "s.md", "Before\n")))
    write(project / "casewright.toml", 'exclude = ["cases/old"]\n[severity]\nbox-size = "off"')
    write(project / "cases/old/case.yaml", with_error())
    write(project / "cases/early.yaml", deck() | {"draft": True})
    write(project / "cases/quiet.yaml", with_warning() | {"ignore": ["unreachable"]})
    write(project / "cases/a|b.yaml", with_error())
    cli("check", "--format", "github")
    head, drafts, excluded, ignored = summary.read_text().split("### ")
    assert head.startswith("Before\n## Casewright: failed")
    assert "cases/a\\|b.yaml" in head
    assert "cases/early.yaml" in drafts
    assert "cases/old/case.yaml" in excluded
    assert "unreachable at cases/quiet.yaml" in ignored
    assert "box-size everywhere" in ignored


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("<b>&amp;", "&lt;b&gt;&amp;amp;"),
        ("![a](b) *c* `d` |", "\\!\\[a\\](b) \\*c\\* \\`d\\` \\|"),
        ("# a\n\nb", "\\# a b"),
        ("1. Mai", "1\\. Mai"),
        ("- a", "\\- a"),
        ("@all #12 :smile:", "@<!-- -->all #<!-- -->12 :<!-- -->smile:"),
        ("http://WWW.a.b", "http:<!-- -->//WWW<!-- -->.a.b"),
        ("case.yaml:17 at 9:30", "case.yaml:17 at 9:30"),
    ],
)
def test_markdown_escaping(typed, written):
    assert escaped(typed) == written


def test_colour_only_where_it_is_wanted(cli, project, monkeypatch):
    write(project / "cases/one.yaml", with_error())
    assert "\x1b" not in cli("check")[1]
    monkeypatch.setenv("FORCE_COLOR", "1")
    assert "\x1b[1;31m" in cli("check")[1]
    assert "\x1b" not in cli("check", "--format", "github")[1]
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b" not in cli("check")[1]


PLAIN_C = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


@pytest.mark.parametrize(
    ("variables", "form", "shown"),
    [
        (PLAIN_C, "text", "Ёж".encode()),
        (PLAIN_C, "github", "file=cases/Fähre.yaml".encode()),
        (PLAIN_C, "gitlab", b"cases/F\\u00e4hre.yaml"),
        ({"PYTHONIOENCODING": "cp1252"}, "text", "Fähre".encode("cp1252")),
        ({"PYTHONIOENCODING": "ascii"}, "text", b"[[??]]"),
        ({"PYTHONIOENCODING": "ascii"}, "json", b"\\u0401\\u0436"),
        ({"PYTHONIOENCODING": "cp1252"}, "junit", b"&#1025;&#1078;"),
    ],
)
def test_a_narrow_console_gets_the_findings(project, variables, form, shown):
    write(project / "cases/Fähre.yaml", changed(mission(), "articles.4.text", "Ask [[Ёж]]."))
    command = [sys.executable, "-m", "casewright", "check", "--format", form]
    done = subprocess.run(command, capture_output=True, env=os.environ | variables)
    assert (done.returncode, done.stderr) == (1, b"")
    assert shown in done.stdout
