"""XLIFF 1.2. An entry's key is its `id`, and each link is a protected inline element.

A link whose words may be translated is a `<g>` around them, and any other is an `<x/>`.
Both hold the link as its author typed it in `equiv-text`.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from xml.etree.ElementTree import Element, ParseError, TreeBuilder
from xml.sax.saxutils import escape, quoteattr, unescape

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from casewright.diagnostics import Span
from casewright.diagnostics.lints import LIMIT, SYNTAX
from casewright.editions.links import own_words, relink
from casewright.editions.records import Heading, Record, TranslationFile
from casewright.model.prose import links_in
from casewright.source.decoding import LINE_END, decode
from casewright.source.document import Unreadable, diagnose

_US = "casewright"
_PLURALS = "x-gettext-plurals"
_DEEPEST = 50
_DECLARED = re.compile(rb"""<\?xml[^>]*encoding=["']((?:iso|windows|cp|koi)[\w-]+)""", re.I)
_QUOTES = {"&quot;": '"', "&apos;": "'"}
_AGAIN = "Save it from the translator's program as XLIFF 1.2."


class _Builder(TreeBuilder):
    """Drops namespaces, and notes the line and column at which each element starts and ends."""

    def __init__(self) -> None:
        super().__init__()
        self.reader = DefusedXMLParser(target=self)
        self.places: dict[Element, list[tuple[int, int]]] = {}
        self._depth = 0

    def _here(self) -> tuple[int, int]:
        return self.reader.parser.CurrentLineNumber, self.reader.parser.CurrentColumnNumber

    def start(self, tag: str, attributes: dict[str, str]) -> Element:
        self._depth += 1
        if self._depth > _DEEPEST:
            raise RecursionError
        element = super().start(tag.rpartition("}")[2], attributes)
        self.places[element] = [self._here()]
        return element

    def end(self, tag: str) -> Element:
        self._depth -= 1
        element = super().end(tag.rpartition("}")[2])
        self.places[element].append(self._here())
        return element


class XliffFile(TranslationFile):
    how_to_unmark = 'give its target `state="translated"`'

    def _read(self, content: bytes) -> None:
        self.text = self._decoded(content)
        starts = [0, *(each.end() for each in re.finditer("\n", self.text))]
        builder = _Builder()
        root = self._parsed(builder, starts)
        extents = {
            element: (starts[start[0] - 1] + start[1], starts[end[0] - 1] + end[1])
            for element, (start, end) in builder.places.items()
        }
        if root.tag != "xliff" or not root.get("version", "1.2").startswith("1."):
            span = self.span_at(extents[root][0])
            raise Unreadable(diagnose(SYNTAX, span, "This file is not XLIFF 1.2.", _AGAIN))
        plurals = {
            unit: group
            for group in root.iter("group")
            if group.get("restype") == _PLURALS
            for unit in group.findall("trans-unit")
        }
        for unit in root.iter("trans-unit"):
            group = plurals.get(unit)
            forms = [unit] if group is None else group.findall("trans-unit")
            if unit is forms[0]:
                target = unit.find("target")
                record = _record(unit, forms, plural=group is not None)
                forms_at = extents[unit if target is None else target][0]
                extent = (extents[unit][0], extents[forms[-1]][1])
                self.records.append(replace(record, extent=extent, forms_at=forms_at))

    def _decoded(self, content: bytes) -> str:
        try:
            if declared := _DECLARED.match(content):
                return LINE_END.sub("\n", content.decode(declared[1].decode()))
        except (LookupError, UnicodeError):
            pass
        return decode(content, self.file)

    def _parsed(self, builder: _Builder, starts: list[int]) -> Element:
        try:
            builder.reader.feed(self.text)
            root: Element = builder.reader.close()
        except ParseError as error:
            line, column = error.position
            span = self.span_at(starts[min(line, len(starts)) - 1] + column)
            message = f"This is not well-formed XML: {str(error).partition(':')[0]}."
            hint = "In a text, write &amp; for & and &lt; for <. Each element needs its end tag."
            raise Unreadable(diagnose(SYNTAX, span, message, hint)) from None
        except (DefusedXmlException, RecursionError):
            message = f"This file defines entities, or nests elements more than {_DEEPEST} deep."
            raise Unreadable(diagnose(LIMIT, Span(self.file), message, _AGAIN)) from None
        return root

    def _find(self, record: Record, part: str) -> tuple[int, int]:
        at = self.text.find(escape(part), record.forms_at, record.extent[1]) if part else -1
        return (record.forms_at, record.extent[1]) if at < 0 else (at, at + len(escape(part)))

    def relinked(self, record: Record, targets: Mapping[str, str]) -> str:
        def link(found: re.Match[str]) -> str:
            old = unescape(found["link"], _QUOTES)
            if (new := relink(old, targets)) == old:
                return found[0]
            # Words that only showed the old target show the new one.
            words = found["words"] or ""
            shown = escape(_shown(new)) if words == escape(_shown(old)) else words
            return escape(new, {'"': "&quot;"}) + (found["tag"] or "") + shown

        pattern = r"""(?P<link>\[\[[^\[\]<]*\]\])(?:(?P<tag>["'][^<>]*(?<!/)>)(?P<words>[^<]*))?"""
        return re.sub(pattern, link, self.text[slice(*record.extent)])

    def rewritten(self, heading: Heading, records: Sequence[Record]) -> str:
        from casewright.catalogue.plurals import plural_count

        lines = [
            '<?xml version="1.0" encoding="UTF-8"?>',
            '<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">',
            f'  <file original={quoteattr(heading.name)} datatype="plaintext" '
            f'source-language="{heading.source_language}" target-language="{heading.language}">',
            "    <body>",
        ]
        for record in records:
            if len(record.source) == 1:
                lines += _unit(record, record.key, record.source[0], "".join(record.forms[:1]))
                continue
            lines.append(f'      <group restype="{_PLURALS}">')
            for index in range(max(plural_count(heading.language), len(record.forms), 2)):
                form = "".join(record.forms[index : index + 1])
                one = replace(record, comment="") if index else record
                unused = index >= max(plural_count(heading.language), len(record.forms))
                source = record.source[min(index, 1)]
                lines += _unit(one, f"{record.key}[{index}]", source, form, unused)
            lines.append("      </group>")
        return "\n".join([*lines, "    </body>", "  </file>", "</xliff>", ""])


def _record(unit: Element, forms: list[Element], plural: bool) -> Record:
    links = {each.get("id"): each.get("equiv-text") for each in unit.iterfind("source//*")}
    sources = [_text(each.find("source"), links) for each in forms]
    wanted = [
        each for index, each in enumerate(forms) if not index or each.get("translate") != "no"
    ]
    wanted = forms if unit.get("translate") == "no" else wanted
    texts, stale = [], False
    for each, source in zip(wanted, sources, strict=False):
        target = each.find("target")
        text, state = _text(target, links), "" if target is None else target.get("state", "")
        is_open = state in ("new", "needs-translation")
        # Some programs fill an open target with the source.
        texts.append("" if is_open and text == source else text)
        stale |= state.startswith("needs-") and not is_open
    notes = [(each.get("from") == _US, "".join(each.itertext())) for each in unit.findall("note")]
    earlier = unit.find("alt-trans[@alttranstype='previous-version']/source")
    return Record(
        key=unit.get("id", "").removesuffix("[0]" if plural else ""),
        source=tuple(sources[:2]),
        forms=tuple(texts),
        stale=stale,
        previous=None if earlier is None else _text(earlier, {}),
        note="\n".join(text for is_ours, text in notes if is_ours),
        comment="\n".join(text for is_ours, text in notes if not is_ours),
        retired=unit.get("translate") == "no",
    )


def _text(element: Element | None, links: Mapping[str | None, str | None]) -> str:
    """Return an element's text with [[links]]. A program may have kept only a link's `id`."""
    if element is None:
        return ""
    text = element.text or ""
    for inner in element:
        words = _text(inner, links)
        is_link = inner.tag in ("g", "x")
        typed = (inner.get("equiv-text") or links.get(inner.get("id")) or "") if is_link else ""
        if not typed.startswith("[["):
            text += words
        elif inner.tag == "x" or words == _shown(typed):
            text += typed
        else:
            target = typed.removesuffix("]]").partition("|")[0]
            text += f"{target}|{words}]]" if words.strip() else f"{target}]]"
        text += inner.tail or ""
    return text


def _shown(typed: str) -> str:
    """Return the words that stand for a link in the translator's program."""
    return "".join(own_words(typed, link) or link.typed for link in links_in(typed))


def _unit(record: Record, key: str, source: str, form: str, unused: bool = False) -> Iterator[str]:
    locked = ' translate="no"' * (record.retired or unused)
    approved = ' approved="yes"' * bool(form and not record.stale)
    yield f'      <trans-unit id={quoteattr(key)}{approved}{locked} xml:space="preserve">'
    yield f"        <source>{_inline(source, source, record)}</source>"
    if form:
        state = "needs-review-translation" if record.stale else "translated"
        yield f'        <target state="{state}">{_inline(form, source, record)}</target>'
    if record.note:
        yield f'        <note from="{_US}">{escape(record.note)}</note>'
    if record.comment:
        yield f'        <note from="translator">{escape(record.comment)}</note>'
    if record.previous and form:
        yield '        <alt-trans alttranstype="previous-version">'
        yield f"          <source>{_inline(record.previous, record.previous, record)}</source>"
        yield f"          <target>{_inline(form, record.previous, record)}</target>"
        yield "        </alt-trans>"
    yield "      </trans-unit>"


def _inline(text: str, source: str, record: Record) -> str:
    """Write links as elements. Each has the `id` and the `equiv-text` of its like in the source."""
    waiting = dict(enumerate(links_in(source), 1))
    xml, position, spare = "", 0, len(waiting)
    for link in links_in(text):
        typed = like = text[link.start : link.end]
        alike = (
            n for n, e in waiting.items() if (e.typed, e.mention) == (link.typed, link.mention)
        )
        if (number := next(alike, None)) is None:
            number = spare = spare + 1
        else:
            original = waiting.pop(number)
            like = source[original.start : original.end]
        words = own_words(text, link)
        if not words and "|" in like:
            like = typed
        attributes = f'id="{number}" ctype="x-link" equiv-text={quoteattr(like)}'
        xml += escape(text[position : link.start])
        if words or link.typed in record.names:
            xml += f"<g {attributes}>{escape(_shown(typed))}</g>"
        else:
            xml += f"<x {attributes}/>"
        position = link.end
    return xml + escape(text[position:])
