"""An author's folder of templates: what it replaces, links to, and leaves unused or unprinted."""

import html
import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator
from html.parser import HTMLParser
from pathlib import PurePosixPath
from urllib.parse import unquote

from casewright.diagnostics import Finding
from casewright.diagnostics.lints import BAD_DESIGN, UNPRINTED_TEXT, UNUSED_TEMPLATE
from casewright.diagnostics.wording import counted, listed, nearest
from casewright.printing.markup import marked_path, project_url
from casewright.printing.printable import SHARED, TemplateSet
from casewright.source.project import FileRefused, Project

TEMPLATES_KEY = ("design", "templates")

# An author's text is escaped, so it can match neither of these.
_TAG = re.compile(r"<style\b.*?</style>|<[a-zA-Z][^<>]*>", re.DOTALL | re.IGNORECASE)
_RELATIVE_URL = re.compile(
    r"""(?P<start>\b(?:src|href|data)\s*=\s*|\burl\(\s*|@import\s+)"""
    r"""(?:(?P<quote>["'])(?P<quoted>[^"':#/][^"':#]*)(?=["'#])|(?P<bare>[\w.][\w./%-]*)(?=[\s)>]))"""
)
_TEMPLATE_SUFFIXES = (".html", ".htm", ".jinja", ".j2")
_VOID_TAGS = {"br", "col", "hr", "img", "input", "link", "meta", "wbr"}


class Overrides:
    def __init__(self, project: Project, folder: str | None) -> None:
        self._project = project
        self._folder = folder
        # The template and the words of each mark that our version of a replaced page has.
        self._expected: dict[str, tuple[str, list[str]]] = {}
        self._printed_marks: set[str] = set()
        self._printed: set[str] = set()

    def source(self, name: str) -> bytes | None:
        # Only from the folder itself, so that no other file of the project gets into a PDF.
        if self._folder is None or PurePosixPath(name).name != name or "\\" in name:
            return None
        return self._read(f"{self._folder}/{name}")

    def with_local_urls(self, body: str) -> str:
        """Points relative addresses into the folder, unless the project's root has that file."""

        def resolved(found: re.Match[str]) -> str:
            name = unquote(html.unescape(found["quoted"] or found["bare"]))
            beside = posixpath.normpath(f"{self._folder}/{name}")
            if self._read(name) is not None or self._read(beside) is None:
                return found[0]
            return f"{found['start']}{found['quote'] or ''}{project_url(beside)}"

        return _TAG.sub(lambda tag: _RELATIVE_URL.sub(resolved, tag[0]), body)

    def compare(self, name: str, ours: str, theirs: str) -> None:
        """Notes what both versions of a page print, for `findings`."""
        for mark, words in _Content(ours).marked.items():
            self._expected.setdefault(mark, (name, words))
        content = _Content(theirs)
        self._printed_marks |= content.marked.keys()
        self._printed.add(_letters("".join(content.all)))

    def findings(self, template_sets: list[TemplateSet]) -> Iterator[Finding]:
        """Call it after printing, when the project knows which files were read."""
        if self._folder is None:
            return
        folders = {SHARED, *(template_set.folder for template_set in template_sets)}
        ours = sorted({file.name for folder in folders for file in folder.iterdir()})
        names = [name for name in ours if name.endswith(".html")]
        sources = {name: self.source(name) for name in ours if name.endswith((".html", ".svg"))}
        if all(source is None for source in sources.values()):
            message = f"No file in {self._folder} replaces a template."
            hint = f"Check the folder's name. The templates are {listed(names)}."
            yield Finding(BAD_DESIGN, TEMPLATES_KEY, message, hint)
        else:
            yield from self._unused_files(ours, names)
            yield from self._unprinted_text()

    def _unused_files(self, ours: list[str], templates: list[str]) -> Iterator[Finding]:
        paths = [PurePosixPath(each) for each in self._project.files_in(self._folder or "")]
        paths = [each for each in paths if each.parent == PurePosixPath(self._folder or "")]
        parts = [each for each in paths if each.suffix.lower() in _TEMPLATE_SUFFIXES]
        sources = b"".join(self.source(each.name) or b"" for each in parts)
        for path in paths:
            was_read = str(path) in self._project.used
            if path in parts and path.name not in ours and path.name.encode() not in sources:
                guess = nearest(path.stem, [name.removesuffix(".html") for name in templates])
                hint = f"The templates of this game are {listed(templates)}."
                hint = f"Did you mean {guess}.html?" if guess else hint
            elif path.suffix == ".css" and path.name in ours and not was_read:
                hint = "A stylesheet replaces none of ours. Name it under `design: stylesheet`."
            elif path.name == "labels.toml":
                hint = "Labels cannot be replaced here. Write your words into a template."
            else:
                continue
            message = f"{path} replaces no template of this game, so it changes nothing."
            yield Finding(UNUSED_TEMPLATE, TEMPLATES_KEY, message, hint)

    def _unprinted_text(self) -> Iterator[Finding]:
        """Gives one finding for each kind of field, such as the titles of all cards."""
        printed, missing = " ".join(sorted(self._printed)), defaultdict(list)
        for mark, (name, words) in self._expected.items():
            if mark not in self._printed_marks and any(_letters(w) not in printed for w in words):
                path = marked_path(mark)
                missing[name, *(key for key in path if isinstance(key, str))].append(path)
        for (name, *_), (path, *others) in missing.items():
            more = f", and {counted(len(others), 'other')} like it" if others else ""
            message = f"Your version of {name} leaves this out{more}, so players will not see it."
            hint = "Print it as our template does, or add `ignore: [unprinted-text]`."
            yield Finding(UNPRINTED_TEXT, path, message, hint)

    def _read(self, path: str) -> bytes | None:
        try:
            return self._project.read(path)
        except FileRefused:
            return None


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


class _Content(HTMLParser):
    """Collects the texts and picture addresses of a page, in all and by mark."""

    def __init__(self, body: str) -> None:
        super().__init__()
        self.all: list[str] = []
        self.marked: dict[str, list[str]] = defaultdict(list)
        self._open: list[str | None] = [None]
        self.feed(body)
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = dict(attrs)
        self._open.append(attributes.get("data-at") or self._open[-1])
        if tag == "img":
            self.handle_data(posixpath.basename(attributes.get("src") or ""))
        if tag in _VOID_TAGS:
            self._open.pop()

    def handle_endtag(self, tag: str) -> None:
        if tag not in _VOID_TAGS and len(self._open) > 1:
            self._open.pop()

    def handle_data(self, data: str) -> None:
        self.all.append(data)
        if (mark := self._open[-1]) and data.strip():
            self.marked[mark].append(data)
