"""The names under `ignore`. A misspelt one would silence nothing, and say nothing."""

from casewright.diagnostics import KeyPath
from casewright.diagnostics.wording import nearest, quoted
from casewright.games.registry import all_rules
from casewright.loading.reading import Reading


def check_ignored(reading: Reading, path: KeyPath, names: list[object]) -> None:
    known = all_rules()
    for index, name in enumerate(names):
        if isinstance(name, str) and name.strip() and name.strip().lower() not in known:
            guess = nearest(name[:80], known)
            hint = f"Did you mean {guess}?" if guess else "`casewright explain` lists the rules."
            reading.report((*path, index), f"No rule is called {quoted(name)}.", hint)
