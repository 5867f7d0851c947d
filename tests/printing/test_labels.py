import string
import tomllib
from pathlib import Path

import pytest

import casewright

FILES = sorted(Path(casewright.__file__).parent.rglob("templates/labels.toml"))


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.parents[2].name)
def test_every_label_has_three_languages_with_the_same_blanks(file):
    for name, wordings in tomllib.loads(file.read_text(encoding="utf-8")).items():
        assert set(wordings) == {"en", "de", "ru"}, name
        blanks = {
            frozenset(field for _, field, _, _ in string.Formatter().parse(text) if field)
            for text in wordings.values()
        }
        assert len(blanks) == 1, name
