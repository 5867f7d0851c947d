"""Our stylesheets, filled in with a design's tokens and parsed once."""

import re
from functools import lru_cache
from pathlib import Path

from weasyprint import CSS

from casewright.looks.tokens import Tokens
from casewright.printing.engine.fetcher import Fetcher
from casewright.printing.markup import ASSET_URL
from casewright.printing.printable import SHARED, TemplateSet, our_file
from casewright.source.project import Project

_DECLARATION = re.compile(r"(--look-[\w-]+)\s*:")
_KEPT = 256
# A run prints many cases, and most of them fill a stylesheet in alike.
_PARSED: dict[str, CSS] = {}


@lru_cache(maxsize=_KEPT)
def our_stylesheets(
    templates: TemplateSet, tokens: Tokens, changed: frozenset[str] = frozenset()
) -> list[CSS]:
    """The look's own sheets come last. The `changed` variables are left to the engine."""
    names = ("base.css", *templates.stylesheets)
    files = [our_file(name, templates.folder, tokens.name) for name in names]
    files += [folder / tokens.name / "look.css" for folder in (SHARED, templates.folder)]
    texts = [file.read_text("utf-8") for file in dict.fromkeys(files) if file and file.exists()]
    return [parsed(tokens.filled(text, changed), templates.folder, tokens) for text in texts]


def variables_sheet(tokens: Tokens) -> CSS:
    """Declares the variables, for an author's CSS to read."""
    declarations = "; ".join(f"{name}: {value}" for name, value in tokens.variables.items())
    return parsed(f"html {{ {declarations} }}", SHARED, tokens)


def variables_set_in(text: str) -> frozenset[str]:
    return frozenset(_DECLARATION.findall(text))


def parsed(text: str, folder: Path, tokens: Tokens) -> CSS:
    if text not in _PARSED:
        fetcher = Fetcher(Project(folder), folder, tokens)
        _PARSED[text] = CSS(string=text, base_url=ASSET_URL, url_fetcher=fetcher)
    return _PARSED[text]
