"""Gettext's PO format. An entry's key is its `msgctxt`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime

import polib

from casewright.diagnostics.lints import SYNTAX
from casewright.editions.records import Heading, Record, TranslationFile
from casewright.model.prose import links_in
from casewright.model.words import fold
from casewright.source.decoding import LINE_END, decode
from casewright.source.document import Unreadable, diagnose

_STRING = r'"(?:[^"\\\n]|\\.)*"'
_LINE = re.compile(
    rf"\s*(?:#.*|(?:(?:msgctxt|msgid|msgid_plural|msgstr(?:\[\d\])?)\s+)?{_STRING})?\s*"
)
_FIELD = re.compile(rf"^[ \t]*(msg\w+)\S*((?:\s*{_STRING})+)", re.MULTILINE)
_CHARACTER = re.compile(r"\\.|.")
_CHARSET = re.compile(rb"charset=([\w-]+)")
# Python ends a line at these too, and so would polib.
_OTHER_BREAKS = str.maketrans(dict.fromkeys("\v\f\x1c\x1d\x1e\x85\u2028\u2029", " "))
_FORM = 'An entry reads msgctxt "key", msgid "original", msgstr "translation", each on a new line.'


class PoFile(TranslationFile):
    how_to_unmark = 'delete its line `#, fuzzy`, or turn off "Needs work" in Poedit'
    _header = ""
    _metadata: Mapping[str, str] = {}

    def _read(self, content: bytes) -> None:
        self.text = self._decoded(content)
        starts = [0, *(each.end() for each in re.finditer("\n", self.text))]
        # polib would drop the last character of a text that lacks its closing quote.
        for start, line in zip(starts, self.text.split("\n"), strict=True):
            if not _LINE.fullmatch(line):
                raise self._unreadable(start, *_fault_in(line))
        try:
            # It also wants a space after the sign of a comment.
            text = re.sub(r"(?m)^#(?=[^\s.:,|~])", "# ", self.text.translate(_OTHER_BREAKS))
            catalogue = polib.pofile(text + "\n")
        except OSError as error:
            number = int(found[1]) if (found := re.search(r"line (\d+)", str(error))) else 1
            start = starts[min(number, len(starts)) - 1]
            raise self._unreadable(start, "This line is out of place.", _FORM) from None
        self._header, self._metadata = catalogue.header, catalogue.metadata
        for entry in catalogue:
            start = starts[max(entry.linenum or 1, 1) - 1]
            fields = [] if entry.obsolete else list(self._fields(start))
            forms_at = next((each.start(1) for each in fields if each[1] == "msgstr"), None)
            if forms_at is None and not entry.obsolete:
                at = fields[-1].start(1) if fields else start
                raise self._unreadable(at, "This entry has no msgstr.", _FORM)
            plurals = [form for _, form in sorted(entry.msgstr_plural.items())]
            record = Record(
                key=entry.msgctxt or "",
                source=tuple(filter(None, (entry.msgid, entry.msgid_plural))) or ("",),
                forms=tuple(plurals or [entry.msgstr]),
                stale="fuzzy" in entry.flags,
                previous=entry.previous_msgid,
                note=entry.comment or "",
                comment=entry.tcomment or "",
                retired=bool(entry.obsolete),
                extent=(start, fields[-1].end() if fields else start),
                forms_at=forms_at or start,
            )
            self.records.append(record)

    def _decoded(self, content: bytes) -> str:
        """An editor may save as UTF-8 and leave an older charset in the header."""
        if declared := _CHARSET.search(content[:4000]):
            try:
                content.decode()
            except UnicodeDecodeError:
                with suppress(LookupError, UnicodeError):
                    return LINE_END.sub("\n", content.decode(declared[1].decode()))
        return decode(content, self.file)

    def _unreadable(self, start: int, message: str, hint: str) -> Unreadable:
        return Unreadable(diagnose(SYNTAX, self.span_at(start), message, hint))

    def _fields(self, start: int) -> Iterator[re.Match[str]]:
        """Yield the fields of the entry that starts here."""
        translated = False
        for each in _FIELD.finditer(self.text, start):
            if translated and each[1] != "msgstr":
                return
            translated = each[1] == "msgstr"
            yield each

    def _characters(self, field: re.Match[str]) -> tuple[str, list[re.Match[str]]]:
        """Return a field's text, and where each of its characters is written."""
        written = [
            character
            for string in re.compile(_STRING).finditer(self.text, *field.span(2))
            for character in _CHARACTER.finditer(self.text, string.start() + 1, string.end() - 1)
        ]
        return "".join(polib.unescape(each[0])[0] for each in written), written

    def _find(self, record: Record, part: str) -> tuple[int, int]:
        for field in self._fields(record.forms_at) if part else ():
            text, written = self._characters(field)
            if (at := text.find(part)) >= 0:
                return written[at].start(), written[at + len(part) - 1].end()
        return record.forms_at, record.extent[1]

    def relinked(self, record: Record, targets: Mapping[str, str]) -> str:
        first, last = record.extent
        entry = self.text[first:last]
        for field in reversed(list(self._fields(first))):
            text, written = self._characters(field)
            for link in reversed(list(links_in(text))):
                if link.typed and (new := targets.get(fold(link.typed))):
                    start, end = written[link.typed_at[0]], written[link.typed_at[1] - 1]
                    before, after = entry[: start.start() - first], entry[end.end() - first :]
                    entry = before + polib.escape(new) + after
        return entry

    def rewritten(self, heading: Heading, records: Sequence[Record]) -> str:
        from casewright.catalogue.plurals import plural_count, plural_header

        catalogue = polib.POFile(wrapwidth=0)
        catalogue.header = self._header or f"The words of {heading.name} in {heading.language}."
        catalogue.metadata = {
            "Project-Id-Version": heading.name,
            "PO-Revision-Date": datetime.now(UTC).strftime("%Y-%m-%d %H:%M%z"),
            "Last-Translator": "",
            "Language-Team": "",
            "Language": heading.language.replace("-", "_"),
            "MIME-Version": "1.0",
            "Content-Transfer-Encoding": "8bit",
            **self._metadata,
            "Content-Type": "text/plain; charset=UTF-8",
            "Plural-Forms": plural_header(heading.language),
            "X-Source-Language": heading.source_language.replace("-", "_"),
        }
        for record in records:
            entry = polib.POEntry(
                msgctxt=record.key,
                msgid=record.source[0],
                comment=record.note,
                tcomment=record.comment,
                flags=["fuzzy"] * record.stale,
                previous_msgid=None if record.retired else record.previous,
                obsolete=record.retired,
            )
            if len(record.source) > 1:
                entry.msgid_plural = record.source[1]
                forms = (
                    *record.forms,
                    *[""] * (plural_count(heading.language) - len(record.forms)),
                )
                entry.msgstr_plural = dict(enumerate(forms))
            else:
                entry.msgstr = "".join(record.forms[:1])
            catalogue.append(entry)
        return str(catalogue)


def _fault_in(line: str) -> tuple[str, str]:
    if line.startswith(("<<<<<<<", "=======", ">>>>>>>")):
        return "Git has left a merge conflict here.", "Keep one version, and delete the marks."
    if line.lstrip().startswith(("msg", '"')):
        hint = 'Start and end each line of a text with ", and write \\" for one inside it.'
        return "The quotes on this line do not pair up.", hint
    return "This line is no part of an entry.", _FORM
