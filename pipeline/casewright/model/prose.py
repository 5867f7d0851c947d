"""Our small Markdown: paragraphs, *emphasis*, **bold**, backslash escapes and [[links]]."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from casewright.diagnostics import KeyPath
from casewright.model.names import Ref


@dataclass(frozen=True, slots=True)
class Target:
    """What a link stands for."""

    # How it was matched, in its game's terms: "address", "false-lead" or "unknown", for example.
    kind: str
    # What it leads to. That need not exist.
    ref: Ref | None = None
    # The name that players would look up, if the link is a name.
    name: str | None = None
    # What it prints in place of its typed target, as an id prints a number.
    printed: str | None = None


@dataclass(frozen=True, slots=True)
class Link:
    # What stands between the brackets, without the ? and the words to print.
    typed: str
    mention: bool
    # Offsets of the whole [[link]] in its text.
    start: int
    end: int
    # Offsets of `typed` in the same text.
    typed_at: tuple[int, int]
    target: Target = Target("unknown")

    def to(self, target: Target) -> "Link":
        return Link(self.typed, self.mention, self.start, self.end, self.typed_at, target)

    def moved(self, by: int) -> "Link":
        typed_at = (self.typed_at[0] + by, self.typed_at[1] + by)
        return Link(self.typed, self.mention, self.start + by, self.end + by, typed_at, self.target)

    def ending(self, name: str) -> tuple[int, int]:
        """The offsets of a number or id with which its target ends."""
        return self.typed_at[1] - len(name), self.typed_at[1]


@dataclass(frozen=True, slots=True)
class Run:
    """A stretch of text in one style. A newline in it is a line break."""

    text: str
    emphasis: bool = False
    bold: bool = False
    link: Link | None = None


Paragraph = tuple[Run, ...]

# In the words of a link to one of these, {number} prints its number, which may yet change.
NUMBERED_KINDS = ("card", "clue", "newspaper")

_ESCAPE = r"\\(?P<escaped>[\\*\[\]|#_])"
_STARS = r"(?P<stars>\*+)"
_GAP = r"(?P<gap>\n[^\S\n]*\n\s*)"
_LINK = r"\[\[(?P<target>[^\[\]|]*)(?:\|(?P<words>[^\[\]]*))?\]\]"
_TOKENS = re.compile(f"{_ESCAPE}|{_STARS}|{_GAP}")
_LINKED_TOKENS = re.compile(f"{_ESCAPE}|{_STARS}|{_GAP}|{_LINK}")
_LINKS = re.compile(rf"{_ESCAPE}|{_LINK}|(?P<unclosed>\[\[(?!\[))")


@dataclass(slots=True)
class _Stars:
    """A row of stars. Those that find no partner print as typed."""

    unpaired: int
    can_open: bool
    can_close: bool
    emphasis: int = 0
    bold: int = 0


class ParsedProse(str):
    """An author's prose with its links resolved. As a string, it is the text as typed."""

    path: KeyPath
    links: tuple[Link, ...]

    def __new__(cls, typed: str, path: KeyPath = (), links: tuple[Link, ...] = ()) -> Self:
        prose = super().__new__(cls, typed)
        vars(prose).update(path=path, links=links)
        return prose

    @classmethod
    def of_words(cls, words: str) -> Self:
        """Makes prose of a text in which nothing is markup."""
        return cls(re.sub(r"[\\*]", r"\\\g<0>", words).replace("[[", r"\[\["))

    def excerpt(self, start: int, end: int) -> "ParsedProse":
        """Cuts out a part, with its links and without the space around it."""
        part = self[start:end]
        start += len(part) - len(part.lstrip())
        links = (link.moved(-start) for link in self.links if start <= link.start < end)
        return ParsedProse(part.strip(), self.path, tuple(links))

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("Parsed prose is frozen")

    @cached_property
    def paragraphs(self) -> tuple[Paragraph, ...]:
        """Parsed on first use, since `check` needs only the links."""
        return _parse(self, {link.start: link for link in self.links})

    @property
    def plain(self) -> str:
        """The words as they print, without markup."""
        return "\n\n".join("".join(run.text for run in runs) for runs in self.paragraphs)


def joined(
    texts: Iterable[ParsedProse], between: str = "\n\n", keep_empty: bool = False
) -> ParsedProse:
    """Makes one text of several, for reading. Findings need the texts themselves."""
    parts = [text for text in texts if text or keep_empty]
    if len(parts) == 1:
        return parts[0]
    links, start = list[Link](), 0
    for text in parts:
        links += (link.moved(start) for link in text.links)
        start += len(text) + len(between)
    return ParsedProse(between.join(parts), parts[0].path if parts else (), tuple(links))


def links_in(text: str) -> Iterator[Link]:
    if "[[" in text:
        yield from (_link(match) for match in _LINKS.finditer(text) if match["target"] is not None)


def unclosed_links(text: str) -> Iterator[int]:
    """The offset of each [[ that starts no link."""
    if "[[" in text:
        yield from (match.start() for match in _LINKS.finditer(text) if match["unclosed"])


def _parse(text: str, links: Mapping[int, Link]) -> tuple[Paragraph, ...]:
    """`links` has the text's links by their starts. Any other [[...]] prints as typed."""
    paragraphs: list[list[Run | _Stars]] = [[]]
    position = 0
    for match in (_LINKED_TOKENS if links else _TOKENS).finditer(text):
        paragraphs[-1].append(Run(text[position : match.start()]))
        position = match.end()
        if match["gap"]:
            paragraphs.append([])
        elif match["escaped"]:
            paragraphs[-1].append(Run(match["escaped"]))
        elif match["stars"]:
            paragraphs[-1].append(_stars(text, match.start(), match.end()))
        elif link := links.get(match.start()):
            words = " ".join((match["words"] or "").split())
            if (ref := link.target.ref) and ref.kind in NUMBERED_KINDS:
                words = words.replace("{number}", ref.key)
            paragraphs[-1].append(Run(words or link.target.printed or link.typed, link=link))
        else:
            paragraphs[-1].append(Run(match[0]))
    paragraphs[-1].append(Run(text[position:]))
    return tuple(runs for tokens in paragraphs if (runs := _styled(tokens)))


def _link(match: re.Match[str]) -> Link:
    target = match["target"].strip()
    typed = target.removeprefix("?").lstrip()
    end = match.start("target") + len(match["target"].rstrip())
    mention = target.startswith("?")
    return Link(" ".join(typed.split()), mention, *match.span(), (end - len(typed), end))


def _stars(text: str, start: int, end: int) -> _Stars:
    before, after = text[start - 1 : start] or " ", text[end : end + 1] or " "
    markup = end - start <= 3
    return _Stars(
        unpaired=end - start,
        can_open=markup and not before.isalnum() and not after.isspace(),
        can_close=markup and not after.isalnum() and not before.isspace(),
    )


def _pair(rows: list[_Stars]) -> None:
    waiting: list[_Stars] = []
    for row in rows:
        while row.can_close and row.unpaired and waiting:
            opener = waiting[-1]
            used = min(opener.unpaired, row.unpaired, 2)
            for side, change in ((opener, 1), (row, -1)):
                side.unpaired -= used
                side.bold += change * (used == 2)
                side.emphasis += change * (used == 1)
            if not opener.unpaired:
                waiting.pop()
        if row.can_open and row.unpaired:
            waiting.append(row)


def _styled(tokens: list[Run | _Stars]) -> Paragraph:
    _pair([token for token in tokens if isinstance(token, _Stars)])
    groups: list[tuple[list[str], tuple[bool, bool, Link | None]]] = []
    emphasis = bold = 0
    for token in tokens:
        if isinstance(token, _Stars):
            emphasis += token.emphasis
            bold += token.bold
            token = Run("*" * token.unpaired)
        if not token.text:
            continue
        style = (emphasis > 0, bold > 0, token.link)
        if groups and groups[-1][1] == style:
            groups[-1][0].append(token.text)
        else:
            groups.append(([token.text], style))
    return tuple(Run("".join(pieces), *style) for pieces, style in groups)
