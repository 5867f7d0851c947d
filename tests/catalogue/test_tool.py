import pytest

from tools.words import main, read_catalogues

CARDS = ["print.cards", "--note", "A count.", "en=a card", "en={n} cards"]


@pytest.fixture
def run(tmp_path):
    def run(*words):
        main(["--folder", str(tmp_path), *words])
        return read_catalogues(tmp_path)

    run("--add-language", "ru")
    return run


def test_one_command_adds_changes_or_removes_an_entry_everywhere(run, capsys):
    run("print.title", "--note", "A title.", 'en=A "B"\\nC', "ru=Б")
    assert list(run(*CARDS)["ru"]) == ["print.cards", "print.title"]
    assert "print.cards is still untranslated in ru" in capsys.readouterr().out
    assert run()["en"]["print.title"].english == ('A "B"\nC',)
    assert run("print.title", "en=B")["ru"]["print.title"][1:] == (("B",), ("Б",), "A title.")
    assert list(run("print.title", "--remove")["ru"]) == ["print.cards"]


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ([*CARDS, "ru={n} карта", "ru={n} карт"], "ru needs 3 form(s), not 2"),
        ([*CARDS, "ru={n} карта", "ru={n} карты", "ru=карт"], "needs the placeholders ['n']"),
        (["print.card", "--note", "A card.", "en=Card {}"], "without a plain name"),
        (["print.card", "en=Card"], "--note"),
        (["card", "--note", "A card.", "en=Card"], "a key reads like"),
    ],
)
def test_a_faulty_entry_is_refused_and_nothing_is_written(run, capsys, words, said):
    with pytest.raises(SystemExit):
        run(*words)
    assert said in capsys.readouterr().err
    assert run() == {"en": {}, "ru": {}}
