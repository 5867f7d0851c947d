"""Write all that players read to translations/NAME.LANGUAGE.po beside the case, for a translator.

Run it again after the case has changed. It keeps all finished work, and marks for review each
translation whose original is different.
"""

import argparse

from casewright.api.translations import translate
from casewright.cli import options
from casewright.diagnostics.wording import counted
from casewright.formatters.common import printable, shown_path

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
    add("--format", choices=("po", "xliff"), type=str.lower, help=help_text)


def run(arguments: argparse.Namespace) -> int:
    made = translate(arguments.case, to=arguments.to, format=arguments.format)
    counts = f"{made.translated:,} translated, {made.to_review:,} to review, {made.to_do:,} to do"
    texts = counted(made.translated + made.to_review + made.to_do, "text")
    lines = [f"{shown_path(made.file)}: {texts} ({counts})"]
    if made.labels:
        lines.append(
            f"Of these, {made.labels:,} are labels that Casewright lacks in {made.language}."
        )
    if made.retired:
        lines.append(f"Kept at its end, but not in use: {counted(made.retired, 'translation')}.")
    if made.set_aside:
        lines.append(f"The file in the other format is kept as {shown_path(made.set_aside)}.")
    for file in made.also_needed:
        lines.append(f"It also needs: casewright translate {shown_path(file)} --to {made.language}")
    print(*map(printable, lines), sep="\n")
    return 0
