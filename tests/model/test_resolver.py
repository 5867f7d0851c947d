"""The resolved case: frozen, with typed references and a table of names."""

import dataclasses

import pydantic
import pytest

from casewright.games.chicago.resolver import name_ref
from casewright.model.names import Ref
from tests.support.reading import DECK, MISSION, changed, load


def places(table, ref):
    return [(".".join(map(str, place.path)), place.role) for place in table[ref]]


def test_a_card_is_defined_once_and_each_use_is_listed(tmp_path):
    names = load(tmp_path, DECK).case.names
    card = Ref.to("card", 3)
    assert places(names.definitions, card) == [("cards.2.number", "definition")]
    assert places(names.uses, card) == [
        ("cards.0.leads.0.card", "lead"),
        ("solution.questions.0.evidence.1.any.1", "evidence"),
    ]
    assert names.undefined() == []


def test_a_link_is_a_use_of_the_name_that_it_spells(tmp_path):
    case = load(tmp_path, changed(MISSION, "[[Opal Finch]]", "[[opal  FINCH]]")).case
    link, who = sorted(case.names.uses[name_ref("Opal Finch")], key=lambda place: place.role)
    assert case.intro[slice(*link.within)] == "[[opal  FINCH]]"
    assert who.path == ("articles", 0, "who")
    [target] = [link.target for link in case.intro.links]
    assert (target.name, target.ref, target.ref.kind) == ("Opal Finch", "N3", "address")


def test_resolving_leaves_the_authored_model_as_it_was_typed(tmp_path):
    cyrillic = "С7"
    loaded = load(tmp_path, changed(MISSION, "{address: C7,", f"{{address: {cyrillic},"))
    assert loaded.case.articles[1].address == "C7"
    assert loaded.model.articles[1].address == cyrillic


def test_neither_form_of_a_case_can_be_changed(tmp_path):
    loaded = load(tmp_path, DECK)
    with pytest.raises(pydantic.ValidationError):
        loaded.model.cards[0].number = 9
    with pytest.raises(dataclasses.FrozenInstanceError):
        loaded.case.cards[0].number = 9
    assert loaded.case.cards[0].arrows == (2,)
