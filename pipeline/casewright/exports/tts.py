"""A saved object for Tabletop Simulator."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import Any

from casewright.exports.job import ExportJob, NotForThisKind
from casewright.exports.raster import card_pages, pages_of
from casewright.exports.sprite_sheet import Pictures, Slot
from casewright.model.tabletop import Pile, Tabletop
from casewright.printing.printable import Document

State = dict[str, Any]

# In the game's units, of which a card is about 2.2 by 3.1 and a tile of scale 1 is 2 high.
_PILE_STEP, _ROW_STEP = 3.0, 4.5
_MM_A_UNIT = 29


@dataclass(frozen=True)
class _Card:
    id: str
    slot: Slot
    # The same card with a back that needs no red film.
    plain: Slot | None


def saved_object(job: ExportJob) -> dict[str, bytes]:
    case = job.case.playable_case()
    table = job.case.tabletop
    if table is None:
        raise NotForThisKind("it is not a card game")
    pictures = Pictures(job.base_url or job.folder.absolute().as_uri())
    cards = _cards(job, pictures)
    objects = [*_piles(table.piles, cards, pictures), *_boards(job, table, pictures)]
    objects += [_object("PlayerPawn", -_PILE_STEP, place) for place in range(table.markers)]
    _give_guids(objects, count(1))
    saved = {"SaveName": _plain(case.title), "ObjectStates": objects}
    text = json.dumps(saved, ensure_ascii=False, indent=1) + "\n"
    return {f"{job.name}.tts.json": text.encode(), **pictures.files}


def _cards(job: ExportJob, pictures: Pictures) -> dict[str, list[_Card]]:
    """A table has no red film, so a card that needs it gets a second state without the need."""
    cards = card_pages(job, job.options(layout="single"))
    plain = card_pages(job, job.options(layout="single", plain_backs=True))
    hidden = [
        (card, replace(card, back=other.back))
        for card, other in zip(cards, plain, strict=True)
        if card.back_digest != other.back_digest
    ]
    secret = [card for card, _ in hidden]
    slots = dict(zip(secret, pictures.add_cards(secret), strict=True))
    others = [card for card in cards if card not in slots]
    slots |= zip(others, pictures.add_cards(others), strict=True)
    shown = dict(zip(secret, pictures.add_cards([card for _, card in hidden]), strict=True))
    by_id = defaultdict(list)
    for card in cards:
        by_id[card.id].append(_Card(card.id, slots[card], shown.get(card)))
    return by_id


def _piles(
    piles: Sequence[Pile], by_id: dict[str, list[_Card]], pictures: Pictures
) -> Iterator[State]:
    columns: dict[int, Iterator[int]] = defaultdict(count)
    for pile in piles:
        place = next(columns[pile.row]) * _PILE_STEP, -pile.row * _ROW_STEP
        cards = [card for each in pile.cards for card in by_id[each]]
        states = [_card(card, pile, place, pictures) for card in cards]
        if len(states) == 1:
            # The game has no deck of one card.
            yield states[0] | {"Nickname": _plain(pile.name)}
        elif states:
            script = Path(__file__).with_name("take_by_number.lua").read_text("utf-8")
            yield _object("DeckCustom", *place, face_down=True) | {
                "Nickname": _plain(pile.name),
                "HideWhenFaceDown": False,
                "LuaScript": script if pile.by_number else "",
                "DeckIDs": [state["CardID"] for state in states],
                "CustomDeck": {
                    key: sheet for state in states for key, sheet in state["CustomDeck"].items()
                },
                "ContainedObjects": states,
            }


def _card(card: _Card, pile: Pile, place: tuple[float, float], pictures: Pictures) -> State:
    def state(slot: Slot) -> State:
        return _object("Card", *place, face_down=True) | {
            "Nickname": card.id if card.id.isdecimal() else _plain(pile.name),
            "GMNotes": card.id,
            "Hands": True,
            # With unique backs, hiding would show the sheet's last slot in place of the back.
            "HideWhenFaceDown": False,
            "CardID": slot.card_id,
            "CustomDeck": {str(slot.sheet): pictures.sheets[slot.sheet]},
        }

    return state(card.slot) | ({"States": {"2": state(card.plain)}} if card.plain else {})


def _boards(job: ExportJob, table: Tabletop, pictures: Pictures) -> Iterator[State]:
    """In a row behind the piles."""
    options = job.options(layout="duplex", booklet=False)
    documents = [
        _tabletop_guide(each) if each.name == "guide.pdf" else each
        for each in job.printables(options)
        if isinstance(each, Document) and each.name in table.boards
    ]
    left = -_PILE_STEP
    for name, pdf in job.print(documents, options).files.items():
        for page in pages_of(pdf):
            width, height = (side / _MM_A_UNIT for side in page.size())
            image = {
                "ImageURL": pictures.add_page(Path(name).stem, page),
                "ImageSecondaryURL": "",
                "CustomTile": {"Type": 0, "Thickness": 0.1, "Stackable": False, "Stretch": True},
            }
            tile = _object("Custom_Tile", left + width / 2, 3 + height / 2, scale=height / 2)
            yield tile | {"CustomImage": image}
            left += width + 1


def _tabletop_guide(guide: Document) -> Document:
    """The guide with advice for the virtual table in place of that for printing and cutting."""
    context = {"tabletop": True, "printing": [], "assemble": []}
    pages = [replace(each, context={**each.context, **context}, over=()) for each in guide.sections]
    return replace(guide, sections=pages)


def _object(name: str, x: float, z: float, face_down: bool = False, scale: float = 1) -> State:
    transform = {
        **{"posX": round(x, 2), "posY": 1, "posZ": round(z, 2)},
        **{"rotX": 0, "rotY": 180, "rotZ": 180 * face_down},
        **{"scaleX": round(scale, 2), "scaleY": 1, "scaleZ": round(scale, 2)},
    }
    return {"Name": name, "Transform": transform, "ColorDiffuse": {"r": 1, "g": 1, "b": 1}}


def _give_guids(objects: Sequence[State], numbers: Iterator[int]) -> None:
    for each in objects:
        each["GUID"] = f"{0xCA0000 + next(numbers):06x}"
        _give_guids([*each.get("ContainedObjects", ()), *each.get("States", {}).values()], numbers)


def _plain(text: str) -> str:
    """In a name, the game reads [b] and [ff0000] as markup."""
    return text.replace("[", "(").replace("]", ")")
