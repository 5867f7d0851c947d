import pytest

from casewright.games.chicago.directory_order import order_directory
from tests.support.cases import model


def ordered(entries, language="en", experts=()):
    return order_directory(
        model(
            {
                "kind": "chicago-city",
                "title": "T",
                "language": language,
                "districts": [{"letter": "C", "name": "Centre", "houses": 20}],
                "directory": [{"address": "C1", **entry} for entry in entries],
                "experts": list(experts),
            }
        )
    )


def listed(groups):
    return [(group.heading, [line.listed_as for line in group.lines]) for group in groups]


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("en", "9 Lives|10 Pins|de Vries|Dean|Éclair|Edge|Oak|O'Brien|Ødegaard|Zed|Абель"),
        ("en", "Lee, Zoe|Lee Baker, Ann|Lee-Smith, Al|Leeds, Al"),
        ("de", "Adler|Ärmel|Azur|Muller|Müller|Mundt|Strauß, Ada|Strauss, Udo|Übel|Zander"),
        ("ru", "Егоров|Ёлкин|Ершов|Жуков|Иял|Йорк|Маис|Майер|Яшин|Adams"),
    ],
)
def test_names_come_in_the_order_of_the_language(language, names):
    names = names.split("|")
    residents = ordered([{"name": name} for name in reversed(names)], language).residents
    assert [name for _, group in listed(residents) for name in group] == names


def test_marked_letters_stand_under_their_plain_letter_but_short_i_under_its_own():
    names = ["Ёлкин", "Егоров", "И\u0306орк", "Иванов", "Öl", "Otto", "7 Морей", "???"]
    residents = ordered([{"name": name} for name in names], "ru").residents
    assert [group.heading for group in residents] == ["#", "Е", "И", "Й", "O"]


def test_sort_as_places_an_entry_and_loses_no_word_of_its_name():
    entries = [
        {"name": "Ruth Mabry", "sort_as": "Mabry, Ruth"},
        {"name": "Old Tom Ash", "sort_as": "Ash"},
    ]
    assert listed(ordered(entries).residents) == [
        ("A", ["Ash (Old Tom Ash)"]),
        ("M", ["Mabry, Ruth"]),
    ]


def test_organisations_stand_under_their_category_and_experts_are_listed_too():
    directory = ordered(
        [
            {"name": "Lomax Loans", "category": "Pawnshops"},
            {"name": "Wren Club", "category": "clubs"},
            {"name": "Heron Club", "category": "Clubs"},
        ],
        experts=[{"name": "Vera Stroud", "address": "C5"}],
    )
    assert listed(directory.organisations) == [
        ("Clubs", ["Heron Club", "Wren Club"]),
        ("Pawnshops", ["Lomax Loans"]),
    ]
    assert listed(directory.residents) == [("V", ["Vera Stroud"])]
    assert [expert.name for expert in directory.experts] == ["Vera Stroud"]


def test_an_expert_who_is_also_listed_has_one_line_with_all_aliases():
    expert = {"name": "Ida", "address": "C1", "aliases": ["Doc"]}
    [group] = ordered([{"name": "Ida", "aliases": ["Miss Rusk"]}], experts=[expert]).residents
    assert [(line.listed_as, line.aliases) for line in group.lines] == [
        ("Ida", ["Miss Rusk", "Doc"])
    ]


def test_a_category_is_spelt_as_most_of_its_entries_spell_it():
    entries = [{"name": "A", "category": "pubs"}, {"name": "B", "category": "Pubs"}]
    assert listed(ordered(entries).organisations) == [("Pubs", ["A", "B"])]
