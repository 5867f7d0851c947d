from random import Random

import pyphen
import pytest

from casewright.printing.engine.hyphenation import LazyDictionary


@pytest.mark.parametrize("language", ["en", "de", "ru"])
def test_words_break_where_pyphen_itself_breaks_them(language):
    path = pyphen.LANGUAGES[language]
    whole, late = pyphen.HyphDict(path), LazyDictionary(path)
    assert whole.patterns.keys() <= late.patterns.lines.keys()
    chance, parts = Random(0), [letters.strip(".") for letters in whole.patterns]
    words = ["".join(chance.sample(parts, 3)) for _ in range(500)]
    breaks = [whole.positions(word) for word in words]
    assert sum(map(len, breaks)) > 500
    assert [late.positions(word) for word in words] == breaks
