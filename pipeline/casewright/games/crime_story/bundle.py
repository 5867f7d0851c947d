"""The bundle of a Crime Story case."""

from typing import Literal

from pydantic import Field

from casewright.bundles.base import Bundle, Bundler, Needs, Part, Prose, needs, optional
from casewright.bundles.pictures import Illustrated, Pictured, picture_fields, text_fields
from casewright.games.crime_story import resolved
from casewright.model.clock import time_text
from casewright.model.evidence import Evidence


class Event(Part):
    """A card that players take when the marker lands on or jumps over its space."""

    at: str = Field(description="Its time of day, such as 21:30.")
    elapsed: int = Field(description="The same time in minutes since the start.")
    card: int = Field(description="The number of the card to take.")


class Timeline(Part):
    """The track that the marker moves along."""

    start: str = Field(description="The time of day of the first space.")
    end: str = Field(description="The time of day of the last space.")
    step: int = Field(description="The minutes from one space to the next.")
    length: int = Field(description="The minutes from the first space to the last.")
    spaces: list[str] = Field(description="The time of day of each space, in order.")
    events: list[Event] = Field(description="The events, earliest first.")


class Suspect(Pictured):
    """A person on the suspects' overview."""

    name: str = Field(description="Their name.")
    about: Prose | None = optional("What players know of them at the start.")


class Lead(Part):
    """A choice on a card: it takes time and gives another card."""

    text: Prose = Field(description="What players would do.")
    card: int = Field(description="The number of the card that it gives.")
    minutes: int = Field(description="How long it takes.")
    opens: int = Field(description="The first minute since the start at which it can be chosen.")
    closes: int = Field(description="The last minute since the start at which it can be chosen.")
    opens_at: str | None = optional("`opens` as a time of day, if the card prints it.")
    closes_at: str | None = optional("`closes` as a time of day, if the card prints it.")
    requires: Needs[int] | None = optional("The cards that players must hold to choose it.")


class ConditionalArrow(Part):
    """A card that is taken, at no cost, as soon as players hold its own card and some others."""

    card: int = Field(description="The number of the card that it gives.")
    requires: Needs[int] = Field(description="The cards to hold as well, whichever came first.")


class Card(Illustrated):
    """A numbered card of the deck."""

    number: int = Field(description="The number on its back.")
    id: str | None = optional("Its author's name for it, which outlasts renumbering. Not shown.")
    title: str | None = optional("A heading above the text.")
    arrows: list[int] = Field(description="The cards that are taken with it, at no cost.")
    conditional_arrows: list[ConditionalArrow] = optional("Arrows that wait. Format 2.", [])
    leads: list[Lead] = Field(description="What players can do next.")


class Question(Part):
    """A question that players answer at the end."""

    ask: Prose = Field(description="The question.")
    answer: Prose | None = optional("Its answer. A spoiler.")
    evidence: Needs[int] | None = optional("The cards needed to answer it. A spoiler.")
    hints: list[Prose] = optional("Help, from gentle to plain. A spoiler.", [])


class DeckBundle(Bundle):
    """All that an app needs to run a Crime Story case."""

    kind: Literal["crime-story"] = Field(description="The game that it is for.")
    timeline: Timeline = Field(description="The clock of the case.")
    suspects: list[Suspect] = Field(description="The suspects.")
    start: int = Field(description="The number of the card that is read first.")
    cards: list[Card] = Field(description="The deck, in the author's order.")
    questions: list[Question] = Field(description="The questions, in the order asked.")
    story: Prose | None = optional("What really happened. A spoiler.")


def bundle_deck(case: resolved.CrimeStory, bundler: Bundler) -> DeckBundle:
    return DeckBundle(
        **bundler.head(case, conditional=bool(case.conditional_arrows)),
        timeline=_timeline(case.timeline),
        suspects=[
            Suspect(
                name=suspect.name,
                about=bundler.prose(suspect.about) if suspect.about else None,
                **picture_fields(suspect, bundler),
            )
            for suspect in case.suspects
        ],
        start=case.start_card,
        cards=[
            Card(
                number=card.number,
                id=card.id,
                title=card.title,
                **text_fields(card, bundler),
                arrows=list(card.arrows),
                conditional_arrows=[
                    ConditionalArrow(card=arrow.card, requires=_cards(arrow.requires))
                    for arrow in card.conditional_arrows
                ],
                leads=[_lead(lead, case.timeline, bundler) for lead in card.leads],
            )
            for card in case.cards
        ],
        questions=[
            Question(
                ask=bundler.prose(question.ask),
                answer=bundler.spoiler(question.answer),
                hints=[bundler.prose(hint) for hint in question.hints if bundler.spoilers],
                evidence=_cards(question.evidence) if bundler.spoilers else None,
            )
            for question in case.solution.questions
        ],
        story=bundler.spoiler(case.solution.story),
    )


def _timeline(timeline: resolved.Timeline) -> Timeline:
    events = [
        Event(at=time_text(event.at), elapsed=timeline.elapsed(event.at), card=event.card)
        for event in timeline.events
    ]
    return Timeline(
        start=time_text(timeline.start),
        end=time_text(timeline.end),
        step=timeline.step,
        length=timeline.length,
        spaces=[timeline.clock(at) for at in range(0, timeline.length + 1, timeline.step)],
        events=sorted(events, key=lambda event: event.elapsed),
    )


def _lead(lead: resolved.Lead, timeline: resolved.Timeline, bundler: Bundler) -> Lead:
    return Lead(
        text=bundler.prose(lead.text),
        card=lead.card,
        minutes=lead.minutes,
        opens=0 if lead.opens is None else timeline.elapsed(lead.opens),
        closes=timeline.length if lead.until is None else timeline.elapsed(lead.until),
        opens_at=None if lead.opens is None else time_text(lead.opens),
        closes_at=None if lead.until is None else time_text(lead.until),
        requires=_cards(lead.requires) if lead.requires else None,
    )


def _cards(evidence: Evidence[int]) -> Needs[int]:
    return Needs[int](**needs(evidence))
