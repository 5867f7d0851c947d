"""Whatever is done to a valid file, loading ends with diagnostics that lie inside of it."""

from pathlib import Path
from random import Random

import pytest

from casewright.loading.spreadsheet_export import export_sheets
from casewright.source.document import Unreadable
from casewright.source.yaml_events import parsers
from casewright.source.yaml_file import read_yaml
from tests.support.cases import as_yaml, deck, mission
from tests.support.reading import DECK, MISSION, checked, load

SIGNS = [
    *":#,[]{}\"'\\*&!|>%@`-?~ \n\t\xa0\u2028\ufeff\0–;яé😀",
    *(": ", " #", "- ", "[[", "]]", "&a ", "*a", "<<: ", "---\n", "\n  ", "|\n", "null", "99"),
]
TEXTS = [DECK, MISSION, as_yaml(deck()), as_yaml(mission())]


def mutated(text, random):
    for _ in range(random.randint(1, 3)):
        at, lines = random.randrange(len(text) + 1), text.split("\n")
        line = random.randrange(len(lines))
        match random.randrange(7):
            case 0:
                text = text[:at] + text[at + random.randint(1, 12) :]
            case 1:
                lines.insert(line, random.choice(lines))
                text = "\n".join(lines)
            case 2:
                lines[line] = random.choice(["", " " + lines[line], lines[line][1:]])
                text = "\n".join(lines)
            case 3:
                at = text.find(": ", at) + 2
                text = text[:at] + random.choice(SIGNS) + text[at:]
            case _:
                text = text[:at] + random.choice(SIGNS) + text[at:]
    return text


def assert_inside(loaded, text):
    lines = text.lstrip("\ufeff").split("\n")
    for diagnostic in checked(loaded):
        assert diagnostic.message and diagnostic.hint
        for span in (diagnostic.span, *(label.span for label in diagnostic.related)):
            assert 1 <= span.line <= span.end_line <= len(lines)
            assert span.column >= 1
            if span.sheet is None:
                assert span.column <= len(lines[span.line - 1]) + 1
    assert loaded.sound or any(each.severity == "error" for each in loaded.diagnostics)


def reading_by(parser, text):
    try:
        return read_yaml(Path(), text, [parser]).data
    except Unreadable:
        return None


@pytest.mark.parametrize("seed", range(4))
def test_yaml(tmp_path, seed):
    random = Random(seed)
    for _ in range(100):
        text = mutated(TEXTS[seed], random)
        assert_inside(load(tmp_path, text), text)


def test_both_parsers_agree_on_what_both_read():
    random = Random(1)
    texts = [mutated(DECK, random) for _ in range(60)]
    readings = [[reading_by(parser, text) for parser in parsers()] for text in texts]
    both = [(fast, pure) for fast, pure in readings if fast and pure]
    assert len(both) > 30
    assert all(fast == pure for fast, pure in both)


def test_csv(tmp_path):
    random, sheet = Random(1), export_sheets(load(tmp_path, deck()), "csv")["cards.csv"]
    case = as_yaml(deck() | {"cards": "cards.csv"})
    for _ in range(200):
        text = mutated(sheet.decode("utf-8-sig").replace("\r", ""), random)
        loaded = load(tmp_path, case, {"cards.csv": text})
        assert loaded.model is not None
        for diagnostic in checked(loaded):
            if diagnostic.span.sheet is not None:
                assert 1 <= diagnostic.line <= text.count("\n") + 1


def test_xlsx(tmp_path):
    random, sheet = Random(1), export_sheets(load(tmp_path, deck()), "xlsx")["cards.xlsx"]
    case = as_yaml(deck() | {"cards": "cards.xlsx"})
    for _ in range(30):
        at = random.randrange(len(sheet))
        content = sheet[:at] + random.randbytes(3) + sheet[at + 3 :]
        loaded = load(tmp_path, case, {"cards.xlsx": content})
        assert loaded.sound or [each.rule for each in checked(loaded)] in (["syntax"], ["limit"])
