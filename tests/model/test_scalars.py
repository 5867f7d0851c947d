import pytest

from casewright.games.chicago.addresses import Address, as_address, as_handout, in_districts
from casewright.model.clock import read_duration, read_time, time_text
from casewright.model.invalid import Invalid
from casewright.model.scalars import read_text, read_whole
from casewright.model.words import TRUTH, fold, read_language

TIMES = {
    "09:30": "9:30|09.30|9.30 Uhr|9 Uhr 30|9h30|9:30 AM|9:30\u202fa.m.|09:30:00|“9:30”|9 ч 30 мин"
    "|0.395833333|1899-12-30 09:30:00|2026-05-03T09:30",
    "21:30": "9:30 pm|9.30PM|21:30 pm|9:30:00 PM",
    "00:00": "24:00|0:00|12 am|midnight|Mitternacht|1900-01-01 00:00:00",
    "12:00": "12:00 pm|noon|полдень|12 Uhr",
}
DURATIONS = {
    30: "30|030|30.0|30 min|30min.|30 Minuten|30 мин|30\xa0минут|0:30|00:30:00|0,5 h",
    75: "1 h 15|1h15m|1 Std. 15 Min.|1 час 15 минут|1 hour and 15 minutes|1:15|1.25 hours",
}


@pytest.mark.parametrize("meant", TIMES)
def test_times(meant):
    assert {time_text(read_time(typed)) for typed in TIMES[meant].split("|")} == {meant}


@pytest.mark.parametrize(
    "typed",
    [
        "9",
        "930",
        "9.3",
        "24:15",
        "9:60",
        "13 am",
        "0:30 pm",
        "9:30:15",
        "2026-10-09",
        "0.1234",
        "9 мин",
    ],
)
def test_no_time(typed):
    with pytest.raises(Invalid):
        read_time(typed)


@pytest.mark.parametrize("meant", DURATIONS)
def test_durations(meant):
    assert {read_duration(typed) for typed in DURATIONS[meant].split("|")} == {meant}


@pytest.mark.parametrize("typed", ["a while", "1.30 h", "30:00", "0.30", "7.5", "1.000", "15-30"])
def test_no_duration(typed):
    with pytest.raises(Invalid):
        read_duration(typed)


def test_whole_numbers():
    assert [read_whole(each) for each in ("010", "12.0", "12,00", " 7\xa0", "−3")] == [
        10,
        12,
        12,
        7,
        -3,
    ]


@pytest.mark.parametrize("typed", ["1.000", "1,5", "1e3", "0x10", "1_0", "²", "9" * 5000])
def test_no_whole_number(typed):
    with pytest.raises(Invalid):
        read_whole(typed)


def test_text_is_composed_and_loses_what_cannot_be_seen():
    assert read_text(" Tu\u0308r\u200b\tzu\r\nund\vauf\xa0! ") == "Tür zu\nund\nauf\xa0!"


@pytest.mark.parametrize("typed", ["", " \u200b", "a\x1b[31m", "\ud800"])
def test_no_text(typed):
    with pytest.raises(Invalid):
        read_text(typed)


def test_fixed_words_in_any_case_and_language():
    assert [read_language(each) for each in ("DE", "Русский", "„Englisch“")] == ["de", "ru", "en"]
    assert [TRUTH.read(each) for each in ("WAHR", "нет", "x")] == [True, False, True]


def test_spellings_of_one_name():
    assert fold("Пётр  О’Нил") == fold("петр о'нил")
    assert fold("Wei\xadß") == fold("WEISS")


def test_addresses_and_handouts():
    assert {as_address(each) for each in ("w26", "W 26", "W-026", "W\xa026")} == {"W26"}
    assert (as_address("26"), as_handout("Hinweis Nr. 2")) == (None, "clue 2")
    assert (in_districts(Address("С7"), "CN"), in_districts(Address("С7"), "СC")) == ("C7", "С7")
