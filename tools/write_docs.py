"""`make docs`: refresh the generated parts of the README and the manual, or of the pages named.

A page marks them with comments:

    <!-- file: PATH -->   the next code block is written to PATH in an empty project
    <!-- given: LINE -->  this command is run there, and the page does not show it
    <!-- run -->          the next block is run there, and its output replaces the one shown
    <!-- keys: KIND -->   up to <!-- end -->, the table of this kind's keys
    <!-- commands -->     likewise, the table of commands
    <!-- rules -->        likewise, the tables of rules
"""

import os
import re
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

from tools.reference_tables import command_table, key_table, rule_tables

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]

_MARKED = re.compile(
    r"<!-- file: (?P<path>\S+) -->\n```\w*\n(?P<content>.*?)^```\n"
    r"|<!-- given: (?P<given>[^\n]*) -->\n"
    r"|<!-- run -->\n```console\n(?P<session>.*?)^```\n"
    r"|<!-- run -->\n```python\n(?P<program>.*?)^```\n\n```text\n.*?^```\n"
    r"|<!-- (?P<tables>keys: \S+|commands|rules) -->\n.*?<!-- end -->\n",
    re.DOTALL | re.MULTILINE,
)


def refreshed(page: Path) -> str:
    with tempfile.TemporaryDirectory() as folder:
        project = Path(folder)
        (project / "casewright.toml").touch()
        return _MARKED.sub(lambda part: _refresh(part, project), page.read_text(encoding="utf-8"))


def _refresh(part: re.Match[str], project: Path) -> str:
    if part["path"]:
        file = project / part["path"]
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(part["content"], encoding="utf-8")
        return part[0]
    if part["given"]:
        _output(project, "-m", *shlex.split(part["given"]))
        return part[0]
    if part["session"]:
        commands = [line for line in part["session"].splitlines() if line.startswith("$ ")]
        session = "".join(
            f"{line}\n{_output(project, '-m', *shlex.split(line[2:]))}" for line in commands
        )
        return f"<!-- run -->\n```console\n{session}```\n"
    if part["program"]:
        output = _output(project, "-c", part["program"])
        return f"<!-- run -->\n```python\n{part['program']}```\n\n```text\n{output}```\n"
    name, _, kind = part["tables"].partition(": ")
    tables = key_table(kind) if kind else {"commands": command_table, "rules": rule_tables}[name]()
    return f"<!-- {part['tables']} -->\n{tables}\n<!-- end -->\n"


def _output(project: Path, *words: str) -> str:
    environment = os.environ | {"NO_COLOR": "1", "CASEWRIGHT_CACHE_DIR": str(project / ".cache")}
    command = [sys.executable, *words]
    done = subprocess.run(command, cwd=project, env=environment, capture_output=True, check=False)
    if done.stderr:
        raise RuntimeError(f"{words} failed:\n{done.stderr.decode()}")
    return done.stdout.decode()


if __name__ == "__main__":
    for each in [Path(name) for name in sys.argv[1:]] or PAGES:
        each.write_text(refreshed(each), encoding="utf-8")
