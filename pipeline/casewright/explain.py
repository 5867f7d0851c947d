"""The page of each rule: one source for `casewright explain`, SARIF and the studio.

A page stands in the `lints.toml` beside the `lints.py` that defines its rule.
"""

import textwrap
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from casewright.diagnostics import Rule
from casewright.diagnostics.wording import nearest, quoted
from casewright.errors import CasewrightError
from casewright.games.registry import all_rules

_PACKAGE = Path(__file__).parent
_WIDTH = 80
_INTRODUCTION = """\
# Rules

Each message of `casewright check` names a rule, and `casewright explain RULE` prints that rule's
section of this page. Without a rule, it lists them all in a line each. An example shows only the
keys that matter.

An **error** means that the game is broken for players. A **warning** means that something is
probably a mistake; `--strict` fails on it. To keep what a warning points at, add
`ignore: [its-rule]` to that entry or to the top of the case. `[severity]` in `casewright.toml`
turns a warning off, or into an error, for a whole project.
"""


@dataclass(frozen=True)
class Explanation:
    rule: Rule
    # The heading that the rule is listed under.
    group: str
    why: str
    mend: str
    failing: str
    mended: str
    # The file that the examples stand in, if it is not the case's own.
    file: str | None = None
    # The mended example's file, if mending means renaming it.
    renamed_to: str | None = None

    @property
    def severity(self) -> str:
        return self.rule.severity + (", but a warning in a draft" if self.rule.unfinished else "")

    def as_text(self) -> str:
        parts = [f"{self.rule.name} ({self.severity})\n{_filled(self.rule.summary)}"]
        parts += [_filled(self.why), _filled(self.mend)]
        for label, example in self._examples():
            parts += [f"{label}:", textwrap.indent(example.strip("\n"), "    ")]
        return "\n\n".join(parts) + "\n"

    def as_markdown(self) -> str:
        language = Path(self.file or "case.yaml").suffix.removeprefix(".")
        parts = [f"**{self.severity.capitalize()}.** {self.rule.summary}"]
        parts += [self.why.strip(), self.mend.strip()]
        for label, example in self._examples():
            parts += [f"{label}:", f"```{language}\n{example.rstrip()}\n```"]
        return "\n\n".join(parts) + "\n"

    def _examples(self) -> list[tuple[str, str]]:
        place = f", in {self.file}" if self.file else ""
        new_place = f", in {self.renamed_to}" if self.renamed_to else ""
        return [(f"Failing{place}", self.failing), (f"Mended{new_place}", self.mended)]


def _filled(text: str) -> str:
    paragraphs = (" ".join(each.split()) for each in text.split("\n\n"))
    return "\n\n".join(textwrap.fill(each, _WIDTH, break_on_hyphens=False) for each in paragraphs)


@cache
def explanations() -> dict[str, Explanation]:
    """In the order of the registry. A rule without a page is left out."""
    pages: dict[str, dict[str, str]] = {}
    for file in (_PACKAGE / "diagnostics/lints.toml", *_PACKAGE.glob("games/*/lints.toml")):
        data = tomllib.loads(file.read_text(encoding="utf-8"))
        pages |= {name: {"group": data["group"], **page} for name, page in data["rules"].items()}
    return {
        name: Explanation(rule, **pages[name])
        for name, rule in all_rules().items()
        if name in pages
    }


def explanation(name: str) -> Explanation:
    """Also takes a name as it is copied from a message, such as `error[cut-text]`."""
    typed = name.strip().lower().replace("_", "-").replace(" ", "-")
    typed = typed.rpartition("[")[2].partition("]")[0]
    if typed in explanations():
        return explanations()[typed]
    guess = nearest(typed, explanations()) or next(
        (rule for rule in explanations() if typed in rule.split("-")), None
    )
    advice = f"Did you mean {guess}?" if guess else "`casewright explain` lists them all."
    raise CasewrightError(f"There is no rule called {quoted(name)}. {advice}")


def _groups() -> dict[str, list[Explanation]]:
    groups: dict[str, list[Explanation]] = {}
    for page in explanations().values():
        groups.setdefault(page.group, []).append(page)
    return groups


def rules_list() -> str:
    """A line for each rule."""
    width = max(map(len, explanations()))
    lines = []
    for group, pages in _groups().items():
        lines.append(f"{group}:")
        lines += [f"  {p.rule.name:{width}}  {p.rule.severity:7}  {p.rule.summary}" for p in pages]
        lines.append("")
    return "\n".join(
        [*lines, "`casewright explain RULE` says why one matters and how to mend it.\n"]
    )


def rules_page() -> str:
    """Every rule in full, as one Markdown page."""
    parts = [_INTRODUCTION]
    for group, pages in _groups().items():
        index = ",\n".join(f"[`{page.rule.name}`](#{page.rule.name})" for page in pages)
        parts += [f"## {group}\n", f"{index}\n"]
        parts += [f"### {page.rule.name}\n\n{page.as_markdown()}" for page in pages]
    return "\n".join(parts)
