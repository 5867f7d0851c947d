"""Say why a rule matters and how to mend it, with an example. Without RULE, list all rules."""

import argparse

HELP = "say why a rule matters, and how to mend it"
EXAMPLES = """\
casewright explain                 list the rules
casewright explain off-timeline    the name stands in brackets in each message
"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("rule", nargs="?", metavar="RULE", help="a rule's name, such as cut-text")
    help_text = "markdown without RULE gives every rule in full (default: text)"
    parser.add_argument("--format", choices=("text", "markdown"), default="text", help=help_text)


def run(arguments: argparse.Namespace) -> int:
    from casewright.explain import explanation, rules_list, rules_page

    markdown = arguments.format == "markdown"
    if arguments.rule is None:
        print(rules_page() if markdown else rules_list(), end="")
    else:
        page = explanation(arguments.rule)
        print(page.as_markdown() if markdown else page.as_text(), end="")
    return 0
