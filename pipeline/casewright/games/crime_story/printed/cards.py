"""The numbered cards, and after them the questions, the answers and the story."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from markupsafe import Markup

from casewright.diagnostics import KeyPath
from casewright.games.crime_story import resolved
from casewright.games.crime_story.printed.template_set import TEMPLATES
from casewright.games.crime_story.printed.times import printed_time
from casewright.model.clock import time_text
from casewright.model.evidence import Evidence
from casewright.printing.art_window import (
    BESIDE_PICTURES,
    art_window,
    extras_height,
    is_restyled,
    letter_count,
    text_height,
)
from casewright.printing.markup import words
from casewright.printing.options import MM_A_POINT, PrintOptions, Size
from casewright.printing.printable import Card, Deck, Face, shrinking

_MARGINS = 9
# The estimate errs by a line or two. A second layout is better than needlessly small type.
_LEEWAY = 1.08
# In rem, and the same in millimetres at the smallest type.
_SMALLEST_SCENE, _SMALLEST_PICTURE = 7.5, 18.5


@dataclass(frozen=True)
class PrintedLead:
    text: str
    card: int
    duration: str
    time_frame: str
    requires: str
    path: KeyPath


@dataclass(frozen=True)
class PrintedArrow:
    card: int
    condition: Markup


def deck_of(case: resolved.CrimeStory, options: PrintOptions) -> Deck:
    t = case.catalogue.labels(TEMPLATES.folder)
    ground = [Face("back-ground.html", {"part_of": "case"}), _back_words(case, "case")]
    cards, awaited = [], _awaited_cards(case)
    size = options.card_mm
    rooms = (_room(it, it.number in awaited, size) for it in case.cards if _shares_window(it))
    window = art_window(case.design, size, rooms, _SMALLEST_PICTURE, size[0] - _MARGINS)
    for card in sorted(case.cards, key=lambda each: each.number):
        path = card.path
        leads = [_lead(lead, t) for lead in card.leads]
        waiting = [
            PrintedArrow(
                arrow.card,
                words(_condition(arrow.requires, t, "once_card", "once_cards"), arrow.path),
            )
            for arrow in card.conditional_arrows
        ]
        reminder = card.number in awaited
        tall = window if _shares_window(card) else 0
        if card.image and not tall:
            tall = round(max(_room(card, reminder, size), _SMALLEST_PICTURE), 1)
        sizes = _type_sizes(card, reminder, tall * _shares_window(card), size)
        scene = _scene(card, reminder, size) if card.image else 0
        context = {"card": card, "leads": leads, "path": path, "scene": scene, "window": tall}
        context["shrinks"] = is_restyled(case.design) and _shares_window(card)
        context |= {"conditional_arrows": waiting, "reminder": reminder}
        front = Face("card.html", context, sizes, path=path)
        on_back = {"number": card.number, "first": card.number == case.start_card}
        cards.append(Card(str(card.number), front, Face("back.html", on_back, under=ground)))
    endings = ["questions", "answers"] + (["story"] if case.solution.story else [])
    cards += [_ending(case, ending, options) for ending in endings]
    return Deck("cards.pdf", case.title, TEMPLATES, cards)


def _ending(case: resolved.CrimeStory, ending: str, options: PrintOptions) -> Card:
    front = Face(
        "ending.html",
        {"solution": case.solution, "part_of": ending},
        shrinking(10 if options.card_size == "tarot" else 8.5),
        under=[Face("ending-head.html", {"part_of": ending})],
        flows=True,
        path=("solution",),
    )
    secret = ending != "questions"
    ground = Face("back-ground.html", {"part_of": "solution" if secret else ending})
    return Card(ending, front, replace(_back_words(case, ending), under=[ground]), secret)


def _back_words(case: resolved.CrimeStory, part_of: str) -> Face:
    return Face("back-words.html", {"title": case.title, "part_of": part_of}, shrinking(11))


def _lead(lead: resolved.Lead, t: Mapping[str, str]) -> PrintedLead:
    frame = (time_text(time) for time in (lead.opens, lead.until) if time is not None)
    times = [printed_time(time, t) for time in frame]
    time_frame = "–".join(dict.fromkeys(times))
    if len(times) == 1:
        time_frame = t["until" if lead.opens is None else "from"].format(time=times[0])
    elif times and lead.opens == lead.until:
        time_frame = t["exactly_at"].format(time=times[0])
    requires = _condition(lead.requires, t, "with_card", "with_cards") if lead.requires else ""
    duration = t["minutes"].format(minutes=lead.minutes)
    return PrintedLead(lead.text, lead.card, duration, time_frame, requires, lead.path)


def _condition(evidence: Evidence[int], t: Mapping[str, str], one: str, several: str) -> str:
    cards = evidence.text(t["and"], t["or"])
    return t[several if f" {t['and']} " in cards else one].format(cards=cards)


def _awaited_cards(case: resolved.CrimeStory) -> set[int]:
    """The cards that can come after an arrow that requires them, and so print a reminder."""
    arrows = {card.number: card.arrows for card in case.cards}
    awaited = set()
    for arrow in case.conditional_arrows:
        held = [case.start_card, arrow.source]
        for card in held:
            held += [target for target in arrows.get(card, ()) if target not in held]
        awaited |= {card for _, card in arrow.requires.items() if card not in held}
    return awaited


def _needed(card: resolved.Card, reminder: bool, points: float, width: float) -> float:
    """Estimates the millimetres that all but its picture takes, from mean letter widths."""
    em = points * MM_A_POINT
    # Only a picture needs the exact count, as its height cannot give way.
    length = letter_count if card.image else len
    letter = em * (0.47 if card.text.isascii() else 0.49)
    lines = sum(length(each) * letter // width + 1 for each in card.text.split("\n") if each)
    lead_lines = sum(length(lead.text) * letter * 0.97 // (width - 10) + 1 for lead in card.leads)
    rest = 2.6 * bool(card.arrows) + 1.8 * len(card.leads) + 0.5 * bool(card.image)
    rest += 2.6 * len(card.conditional_arrows) + 1.6 * (bool(card.conditional_arrows) + reminder)
    return 9 + em * (1.28 * lines + 1.1 * lead_lines + rest) + extras_height(card, points, width)


def _room(card: resolved.Card, reminder: bool, size: Size) -> float:
    """The height that it can give to a picture."""
    width, height = size[0] - _MARGINS, size[1] - _MARGINS
    title = text_height(card.title, 12, width - 10)
    return height - max(0, title - 6) - _LEEWAY * _needed(card, reminder, BESIDE_PICTURES, width)


def _scene(card: resolved.Card, reminder: bool, size: Size) -> float:
    """A height for its picture in rem, which shrinks with the type and so suits any layout."""
    width, height = size[0] - _MARGINS, size[1] - _MARGINS
    points = _largest_type(size)
    room = (height / _LEEWAY - _needed(card, reminder, points, width)) / (points * MM_A_POINT)
    return _SMALLEST_SCENE + max(0, int(room - _SMALLEST_SCENE))


def _largest_type(size: Size) -> float:
    return 11 if size[1] > 109 else 10


def _shares_window(card: resolved.Card) -> bool:
    return bool(card.image and card.text) and card.fitting in ("whole", "crop")


def _type_sizes(
    card: resolved.Card, reminder: bool, picture: float, size: Size
) -> tuple[float, ...]:
    """Skips the sizes that cannot fit, since each try is a layout."""
    width, height = size[0] - _MARGINS, size[1] - _MARGINS
    sizes = shrinking(_largest_type(size))
    room = (height - picture) * _LEEWAY
    return tuple(it for it in sizes if _needed(card, reminder, it, width) <= room) or sizes[-1:]
