"""The hints as cards of their own, so that players can turn one over without seeing the next."""

from collections.abc import Sequence
from pathlib import Path

from casewright.model.hints import HintedQuestion, hint_cards
from casewright.model.resolved import Case
from casewright.printing.printable import Card, Deck, Face, TemplateSet, shrinking

HINTS_FILE = "hints.pdf"


def hint_decks(case: Case, questions: Sequence[HintedQuestion], folder: Path) -> list[Deck]:
    """Returns one deck, or none for a case without hints. `folder` has the game's templates."""
    t = case.catalogue.labels(folder)
    cards = []
    for number, question in enumerate(questions, 1):
        ids = hint_cards(number, question)
        for step, (card, hint) in enumerate(zip(ids, question.hints, strict=True), 1):
            place = {"number": number, "step": step, "steps": len(ids)}
            front = Face(
                "hint.html",
                {"ask": question.ask, "hint": hint, **place},
                shrinking(11),
                flows=True,
                path=hint.path,
            )
            back = Face("hint-back.html", {"title": case.title, **place}, shrinking(11))
            cards.append(Card(card, front, back, secret=True))
    title = f"{case.title}: {t['hints']}"
    return [Deck(HINTS_FILE, title, TemplateSet(folder, ("hints.css",)), cards)] if cards else []
