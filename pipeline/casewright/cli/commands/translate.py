"""Write all that players read to translations/NAME.LANGUAGE.po beside the case, for a translator.

Run it again after the case has changed. It keeps all finished work, and marks for review each
translation whose original is different.
"""

import argparse

from casewright.cli import options
from casewright.diagnostics.wording import counted
from casewright.formatters.common import printable, shown_path
from casewright.workflow.discovery import one_case
from casewright.workflow.settings import read_edition

HELP = "write or update a translator's file for an edition"
EXAMPLES = """\
casewright translate cases/my-case --to fr                   for Poedit, Weblate or any editor
casewright translate cases/my-case --to pt-BR --format xliff
casewright build cases/my-case --language fr                 once it is filled in
"""


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_case(parser)
    add = parser.add_argument
    help_text = "the edition's language, as a tag such as fr or pt-BR"
    add("--to", required=True, metavar="LANGUAGE", help=help_text)
    help_text = "the file's format (default: the one that it has, or else po)"
    add("--format", dest="form", choices=("po", "xliff"), type=str.lower, help=help_text)


def run(arguments: argparse.Namespace) -> int:
    from casewright.workflow.compilation import Compilation
    from casewright.workflow.translating import translate

    language = read_edition(arguments.to) or ""
    update = translate(Compilation(one_case(arguments.case)), language, arguments.form)
    records = [each for each in update.records if not each.retired]
    done = sum(each.is_filled and not each.stale for each in records)
    stale = sum(each.is_filled and each.stale for each in records)
    counts = f"{done:,} translated, {stale:,} to review, {len(records) - done - stale:,} to do"
    lines = [f"{shown_path(update.file)}: {counted(len(records), 'text')} ({counts})"]
    if update.labels:
        lines.append(f"Of these, {update.labels:,} are labels that Casewright lacks in {language}.")
    if retired := len(update.records) - len(records):
        lines.append(f"Kept at its end, but not in use: {counted(retired, 'translation')}.")
    if update.old and update.old[0] != update.file:
        lines.append(f"The file in the other format is kept as {shown_path(update.set_aside)}.")
    for file in update.also_needed:
        lines.append(f"It also needs: casewright translate {shown_path(file)} --to {language}")
    print(*map(printable, lines), sep="\n")
    return 0
