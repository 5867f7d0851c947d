"""Print the JSON Schema of a kind of case, or of its bundle."""

import argparse

from casewright.games.registry import KINDS

HELP = "print the JSON Schema of a case or a bundle"
EXAMPLES = """\
casewright schema crime-story > crime-story.schema.json
casewright schema chicago-mission --bundle
"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("kind", choices=list(KINDS), metavar="KIND", help=", ".join(KINDS))
    parser.add_argument("--bundle", action="store_true", help="that of bundle.json")


def run(arguments: argparse.Namespace) -> int:
    from casewright.schemas import bundle_schema, case_schema, schema_text

    print(schema_text((bundle_schema if arguments.bundle else case_schema)(arguments.kind)), end="")
    return 0
