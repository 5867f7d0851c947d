"""Bytes as Notepad, Word and Excel save them, turned into text with \\n line ends."""

import codecs
import re
from pathlib import Path

from casewright.diagnostics import Span
from casewright.diagnostics.lints import SYNTAX
from casewright.source.document import Unreadable, diagnose

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_FOREIGN = (
    (b"PK\x03\x04", "a Word or Excel document"),
    (b"\xd0\xcf\x11\xe0", "a Word or Excel document"),
    (b"{\\rtf", "a Rich Text document"),
    (b"%PDF-", "a PDF"),
)
LINE_END = re.compile(r"\r\r\n|\r\n?|\n")
SAVE_AS = "Save it as UTF-8: Notepad has that under Save As, Encoding; Excel calls it CSV UTF-8."

# Windows-1252 and -1251 agree on these signs, so they say nothing about the code page.
_SIGNS = "‚„…‘’“”•–—™\xa0§©«\xad®°±·»"
_WORD = r"[^\W\d_]+"


def decode(content: bytes, file: Path) -> str:
    """Raises Unreadable where the encoding is in doubt."""
    return _unix_lines(decode_exactly(content, file)[0]).lstrip("\ufeff").rstrip("\x1a\0")


def decode_exactly(content: bytes, file: Path) -> tuple[str, str]:
    """Returns the text with its byte-order mark and its own line ends, and the encoding."""
    for start, what in _FOREIGN:
        if content.startswith(start):
            message = f"This file is {what}, not plain text."
            raise Unreadable(diagnose(SYNTAX, Span(file), message, "Save it as plain text."))
    mark, encoding = next(
        ((mark, name) for mark, name in _MARKS if content.startswith(mark)),
        (b"", _unmarked_encoding(content)),
    )
    content = content[len(mark) :]
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        guess = _in_code_page(content) if encoding == "utf-8" and not mark else None
        if guess is None:
            raise Unreadable(
                diagnose(
                    SYNTAX,
                    _span_of_byte(content, error.start, encoding, file),
                    f"This character is not {encoding[:6].upper()}, and the file's encoding "
                    "cannot be told for sure.",
                    SAVE_AS,
                )
            ) from None
        return guess
    return ("\ufeff" + text if mark else text), encoding


def _unix_lines(text: str) -> str:
    return LINE_END.sub("\n", text) if "\r" in text else text


def _unmarked_encoding(content: bytes) -> str:
    """UTF-16 without a byte-order mark shows in the high bytes of Latin and Cyrillic letters."""
    head = content[:400]
    if b"\0" in head:
        for encoding, high in (("utf-16-le", head[1::2]), ("utf-16-be", head[::2])):
            if high.count(0) + high.count(4) > 0.8 * len(high):
                return encoding
    return "utf-8"


def _in_code_page(content: bytes) -> tuple[str, str] | None:
    """Returns the text and its code page, if only one reading of it is ordinary writing."""
    readings: dict[str, str] = {}
    for encoding, is_ordinary in (("cp1252", _is_western), ("cp1251", _is_russian)):
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            continue
        if is_ordinary(text):
            readings.setdefault(text, encoding)
    return readings.popitem() if len(readings) == 1 else None


def _is_western(text: str) -> bool:
    if re.search(f"[^\0-\x7f{_SIGNS}€£½¼¾²³´¡¿œŒÀ-ÿ]", text) or _has_sign_for_letter(text):
        return False
    if re.search("[ÂÃ][^\0-\x7fÀ-ÿ]|â€|[À-ÿ]{4}", text):  # Pasted UTF-8, or another alphabet.
        return False
    # A capital after a small letter, or before digits, is a Mac letter or a Cyrillic address.
    if re.search(r"[a-z][À-ÖØ-Þ]|\b[À-ÃÅ-ÕØ-ÛÝÞ] ?[0-9]|\b[ÐÑÒÓÔÕ]", text):
        return False
    accented = [word for word in set(re.findall(_WORD, text)) if not word.isascii()]
    return all(re.search("[A-Za-z]", word) or word in "àÀéè½¼¾²³" for word in accented)


def _is_russian(text: str) -> bool:
    if re.search(f"[^\0-\x7f{_SIGNS}€№А-яЁё]", text) or _has_sign_for_letter(text):
        return False
    words = [word for word in set(re.findall(_WORD, text)) if not word.isascii()]
    odd = [word for word in words if re.search("[A-Za-z]|[а-яё][А-ЯЁ]|^[ьъы]", word)]
    letters = "".join(words)
    # KOI8-R comes out in capitals, and Mac Cyrillic with signs for its capitals.
    mostly_small = 2 * sum(map(str.islower, letters)) >= len(letters)
    has_words = any(len(word) > 2 for word in words)
    return not words or (has_words and mostly_small and 20 * len(odd) <= len(words))


def _has_sign_for_letter(text: str) -> bool:
    """DOS and Mac code pages have letters where Windows has these signs."""
    return bool(re.search(r"[^\W\d_][‚„“”•™§©®±][^\W\d_]|[€™][^\W\d_]|[^\W\d_]§", text))


def _span_of_byte(content: bytes, offset: int, encoding: str, file: Path) -> Span:
    before = _unix_lines(content[:offset].decode(encoding, "replace"))
    after = _unix_lines(content[offset : offset + 400].decode(encoding, "replace"))
    start = before.rpartition("\n")[2]
    line, column = before.count("\n") + 1, len(start) + 1
    return Span(file, line, column, line, column + 1, start + after.partition("\n")[0])
