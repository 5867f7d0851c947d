"""An author's words and images as HTML, marked with the keys that they came from.

Each function is also a global of the templates.
"""

from urllib.parse import quote

from markupsafe import Markup, escape

from casewright.diagnostics import KeyPath
from casewright.model.prose import Paragraph, ParsedProse, links_in
from casewright.printing.bidi import by_direction

# Addresses under this host are answered by our own fetcher and never looked up.
PROJECT_URL = "https://casewright.invalid/project/"
ASSET_URL = "https://casewright.invalid/assets/"


def at(path: KeyPath) -> Markup:
    """Returns the attribute that sends findings about an element to the author's line."""
    return Markup('data-at="{}"').format("/".join(str(key) for key in path))


def marked_path(mark: str) -> KeyPath:
    return tuple(int(key) if key.isdecimal() else key for key in mark.split("/") if key)


def words(text: object, path: KeyPath) -> Markup:
    """Returns a name or a title as HTML. Nothing in it is read as markup."""
    return Markup("<span {}>{}</span>").format(at(path), text)


def prose(text: str, path: KeyPath, links: bool = False) -> Markup:
    """Returns prose as paragraphs. A link becomes `<span class="link">`, or `"link mention"`."""
    if not isinstance(text, ParsedProse):
        text = ParsedProse(text, path, tuple(links_in(text)) if links else ())
    return Markup().join(paragraph(runs, path) for runs in text.paragraphs)


def paragraph(runs: Paragraph, path: KeyPath) -> Markup:
    base, stretches = by_direction(runs)
    html = Markup().join(
        _runs(part) if way == base else Markup('<span dir="{}">{}</span>').format(way, _runs(part))
        for way, part in stretches
    )
    attributes = at(path) + Markup(' dir="rtl"' * (base == "rtl"))
    return Markup("<p {}>{}</p>").format(attributes, html)


def picture(image: str | None, path: KeyPath, css_class: str = "picture") -> Markup:
    """Returns an `<img>` for a path from the project's folder, or nothing for None."""
    if image is None:
        return Markup()
    return Markup('<img class="{}" src="{}" {}>').format(css_class, project_url(image), at(path))


def project_url(path: str) -> str:
    return PROJECT_URL + quote(path)


def asset(name: str) -> str:
    """Returns the URL of a file that lies beside our templates."""
    return ASSET_URL + quote(name)


def _runs(runs: Paragraph) -> Markup:
    results = []
    space = ""
    for run in runs:
        # A space at a run's end goes to the next run. WeasyPrint would otherwise, now and then,
        # leave the word before it alone on a line.
        text = space + run.text
        space = text[len(text.rstrip(" ")) :]
        text = text.rstrip(" ")
        # A link would underline or highlight it, so there it gets a span of its own.
        styled = text.lstrip(" ") if run.link else text
        html = str(escape(styled)).replace("\n", "<br>")
        if run.emphasis:
            html = f"<em>{html}</em>"
        if run.bold:
            html = f"<strong>{html}</strong>"
        if run.link:
            html = f'<span class="link{" mention" * run.link.mention}">{html}</span>'
        results.append(html if styled == text else f"<span> </span>{html}")
    return Markup("".join(results) + space)
