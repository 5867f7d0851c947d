"""A case's catalogue reaches all that is made from the case."""

import subprocess
import sys
from dataclasses import replace

import pytest

from casewright.cache.memo import NoMemo
from casewright.catalogue.catalogue import Catalogue
from casewright.catalogue.message import Message
from casewright.games.chicago.directory_order import Alphabet
from casewright.games.registry import game_for
from casewright.printing.options import PrintOptions
from casewright.printing.render import render
from casewright.source.project import Project
from tests.support.browser import page_of
from tests.support.cases import mission, model, write
from tests.support.chicago_pages import Pdf


def own(words):
    return tuple(Message(key, (), (text,)) for key, text in words.items())


def test_own_words_reach_the_pages_the_map_and_the_player(tmp_path):
    words = {
        "print.chicago.start": "Départ",
        "map.chicago.street": "Rue {name}",
        "player.undo": "Annuler",
    }
    case, options = replace(model(mission()), own_words=own(words)), PrintOptions()
    maps = [each for each in game_for(case.kind).printables(case, options) if "map" in each.name]
    pdf = Pdf(render(case, maps, options, Project(tmp_path), NoMemo()).files["map.pdf"])
    assert pdf.pages_with("Départ")
    assert pdf.pages_with("Rue Aldren")
    page = page_of(case)
    assert '"undo":"Annuler"' in page
    assert "Rue Aldren" in page


@pytest.mark.parametrize(
    ("letters", "names", "headings"),
    [
        ("a k l ł m z ż", "Kos|Lis|Łaba|Maj|Zet|Żak", "KLŁMZŻ"),
        ("a n ñ o u", "Ávila|Nuno|Nuño|Ñandú|Oso", "ANNÑO"),
        ("г ґ д и і ї", "Гук|Ґава|Дід|Ірина|Їжак|Adam", "ГҐДІЇA"),
    ],
)
def test_the_directory_follows_the_catalogues_alphabet(letters, names, headings):
    alphabet = Alphabet(Catalogue("und", own({"language.alphabet": letters})))
    keys = sorted(map(alphabet.sort_key, reversed(names.split("|"))))
    assert "|".join(key[-1] for key in keys) == names
    assert "".join(map(alphabet.heading, keys)) == headings


def test_check_reads_only_input_words_and_does_not_import_babel(tmp_path):
    script = """
import sys, casewright
from casewright.catalogue import files
read, prefixes = files.read_po, set()
files.read_po = lambda file, prefix: prefixes.add(prefix) or read(file, prefix)
casewright.check(sys.argv[1])
print(*prefixes, "babel" in sys.modules)
"""
    command = [sys.executable, "-c", script, write(tmp_path / "case/case.yaml", mission())]
    done = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path)
    assert (done.stdout, done.stderr) == ("input. False\n", "")
