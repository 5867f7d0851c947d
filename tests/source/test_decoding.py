from pathlib import Path

import pytest

from casewright.source.decoding import decode
from casewright.source.document import Unreadable

GERMAN = "title: Die Tür\ntext: Herr Weiß zählt „nichts“ – für 5 €.\n"
RUSSIAN = "title: Касса\ntext: «Всё пропало», сказал Пётр — и ушёл в дом № 5.\n"


@pytest.mark.parametrize("text", [GERMAN, RUSSIAN])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_unicode_with_any_line_end(text, encoding, line_end):
    assert decode(text.replace("\n", line_end).encode(encoding), Path()) == text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (GERMAN, "cp1252"),
        (RUSSIAN, "cp1251"),
        ("text: It’s a café à la mode…\n", "cp1252"),
        ("text: “Only signs” — no letters\n", "cp1251"),
    ],
)
def test_windows_code_pages(text, encoding):
    assert decode(text.encode(encoding), Path()) == text


@pytest.mark.parametrize(
    "content",
    [
        *(GERMAN.replace("€", "").encode(name, "ignore") for name in ("mac-roman", "cp850")),
        *(RUSSIAN.encode(name, "ignore") for name in ("koi8-r", "cp866", "mac-cyrillic")),
        "text: Zażółć gęślą jaźń".encode("cp1250"),
        "address: С7".encode("cp1251"),
        GERMAN.encode() + GERMAN.encode("cp1252"),
        RUSSIAN.encode() + RUSSIAN.encode("cp1251"),
        b"\xff\xfea\x00b",
    ],
)
def test_other_encodings_are_refused_rather_than_garbled(content):
    with pytest.raises(Unreadable) as refusal:
        decode(content, Path())
    assert "UTF-8" in refusal.value.diagnostics[0].hint


def test_a_refusal_points_at_the_byte():
    with pytest.raises(Unreadable) as refusal:
        decode("a: ü\r\nb: ü".encode() + b"\x81", Path())
    (diagnostic,) = refusal.value.diagnostics
    assert (diagnostic.line, diagnostic.column) == (2, 5)


def test_a_word_document_is_named():
    with pytest.raises(Unreadable, match="Word"):
        decode(b"PK\x03\x04...", Path())
