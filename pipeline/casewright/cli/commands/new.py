"""Write a small, commented case that passes `check` and builds. Nothing is ever overwritten."""

import argparse
import os
import re
import shlex
from pathlib import Path

from casewright.catalogue.files import shipped_languages
from casewright.errors import CasewrightError
from casewright.formatters.common import printable
from casewright.games.registry import KINDS

HELP = "start a case from a small, commented example"
EXAMPLES = """\
casewright new crime-story cases/my-case
casewright new crime-story cases/my-own --empty
casewright new black-stories cases/meine-box --language de
casewright new chicago-mission cases/first                 brings a city of its own
casewright new chicago-mission cases/second --city cases/first/city.yaml
"""


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("kind", choices=list(KINDS), type=str.lower, metavar="KIND", help=", ".join(KINDS))
    add("folder", type=Path, metavar="FOLDER", help="where to put it; this is also its name")
    help_text = "of its text and its comments (default: that of --city, or else en)"
    add("--language", choices=shipped_languages(), type=str.lower, help=help_text)
    add("--empty", action="store_true", help="write a draft with no story, not the example")
    add("--city", type=Path, metavar="PATH", help="set a mission in this city, not in a new one")


def run(arguments: argparse.Namespace) -> int:
    from casewright.scaffold import start_case

    try:
        files = start_case(
            arguments.kind, arguments.folder, arguments.language, arguments.city, arguments.empty
        )
    except UnicodeEncodeError:
        raise CasewrightError(
            f"A case file cannot name {arguments.city}, since that name is in an old encoding. "
            "Rename it first."
        ) from None
    steps = {
        "serve": "write it in your browser",
        "check": "look for mistakes",
        "build": "write the PDFs to build/",
    }
    for file in files:
        print(printable(f"Wrote {file}"))
    print("Next:")
    for command, purpose in steps.items():
        print(printable(f"  casewright {command} {_typed(arguments.folder)}    {purpose}"))
    return 0


def _typed(folder: Path) -> str:
    """Quotes a path as a shell needs it."""
    path = str(folder)
    if re.fullmatch(r"[\w./-]+", folder.as_posix()):
        return path
    return f'"{path}"' if os.name == "nt" else shlex.quote(path)
