"""The bundles of a mission and of a city."""

from typing import Any, Literal

from pydantic import Field

from casewright.bundles.base import Bundle, Bundler, Needs, Part, Prose, needs, optional
from casewright.bundles.pictures import Illustrated, Pictured, picture_fields, text_fields
from casewright.games.chicago import resolved
from casewright.games.chicago.city_bundle import City, city_part
from casewright.games.chicago.mission import Day
from casewright.games.chicago.newspaper import placed_pictures
from casewright.games.chicago.passage_labels import passage_numbers
from casewright.games.chicago.resolved import Mission
from casewright.model.evidence import Evidence
from casewright.model.names import Ref


class TimeCrunch(Part):
    """The division of the track on which the mission ends."""

    day: Day = Field(description="The day of the week, in English.")
    division: int = Field(description="The part of that day, from 1 to 4.")
    visits: int = Field(description="The visits that it allows: its place on the track, from 0.")


class Reading(Illustrated):
    """Something that players read."""

    id: str = Field(description="`intro`, an address, `clue 1`, `newspaper 1` or `passage ID`.")
    opens: list[str] = Field(description="The addresses that its links lead to.")
    gives: list[str] = Field(description="The ids of the clues that players take on reading it.")


class Passage(Reading):
    """A part of an article that only players who hold its condition may read."""

    number: int = Field(description="Its number in the printed book.")
    requires: Needs[str] = Field(description="The ids of what must be held when its turn comes.")
    otherwise: Prose | None = optional("What the others read instead. It gives and opens nothing.")
    negative: int = optional("The Negative tokens that players receive when they first read it.", 0)


class Article(Reading):
    """What players read when they visit the address that is its id."""

    who: str | None = optional("Whom players meet there.")
    negative: int = optional("The Negative tokens that players receive on their first visit.", 0)
    map_only: bool = optional("It is found on the map, not in the directory.", False)
    deduced_from: Needs[str] | None = optional("What lets players work it out. A spoiler.")
    passages: list[Passage] = optional(
        "Each visit goes once through these, in order, after the text and its clues. Format 2.", []
    )


class Clue(Reading):
    """A handout in a numbered envelope."""

    number: int = Field(description="The number on its envelope.")
    name: str | None = optional("Its author's id for it, which outlasts renumbering. Not shown.")
    title: str | None = optional("What it is.")
    form: str | None = optional("`letter`, `telegram`, `report`, `receipt` or `photograph`.")
    size: str | None = optional("`card`, `strip`, `half` or `page`.")
    letterhead: Prose | None = optional("The firm or office at its top.")
    date: Prose | None = optional("Its place and date.")
    to: Prose | None = optional("Whom it is addressed to.")
    signed: Prose | None = optional("The name at its foot.")
    stamp: Prose | None = optional("A rubber stamp's words.")


class PressPicture(Pictured):
    """A picture in a newspaper's columns."""

    headline: int = Field(description="The headline that it follows, from 1. With 0, it leads.")


class Advertisement(Illustrated):
    """A boxed advertisement in a newspaper."""

    title: Prose | None = optional("Its first line.")


class Newspaper(Reading):
    """A newspaper, which players may read from the start. A paragraph all in bold is a headline."""

    number: int = Field(description="The number that the mission calls it by.")
    title: str = Field(description="The name on its masthead.")
    date: str | None = optional("The date under the masthead.")
    pictures: list[PressPicture] = optional("The pictures in its columns.", [])
    advertisements: list[Advertisement] = optional("Boxes after its items.", [])


class Question(Part):
    """A question that players answer at the end."""

    ask: Prose = Field(description="The question.")
    points: int = Field(description="What a right answer scores.")
    answer: Prose | None = optional("Its answer. A spoiler.")
    evidence: Needs[str] | None = optional("The ids of what must have been read. A spoiler.")
    hints: list[Prose] = optional("Help, from gentle to plain. A spoiler.", [])


class Rating(Part):
    """A verdict on the players' score."""

    lowest: int = Field(description="The lowest score that earns it.")
    text: Prose = Field(description="The verdict.")


class MissionBundle(Bundle):
    """All that an app needs to run a Chicago mission, its city included."""

    kind: Literal["chicago-mission"] = Field(description="The game that it is for.")
    number: int = Field(description="The mission's number.")
    city: City = Field(description="The city that it is played in.")
    time_crunch: TimeCrunch = Field(description="When time runs out.")
    intro: Reading = Field(description="What is read first.")
    articles: list[Article] = Field(description="The articles, in the author's order.")
    clues: list[Clue] = Field(description="The clues.")
    newspapers: list[Newspaper] = Field(description="The newspapers.")
    questions: list[Question] = Field(description="The questions, in the order asked.")
    story: Prose | None = optional("What really happened. A spoiler.")
    ratings: list[Rating] = optional(
        "Verdicts, lowest first. The first also takes all scores below it. A spoiler.", []
    )


class CityBundle(Bundle):
    """A Chicago city on its own."""

    kind: Literal["chicago-city"] = Field(description="The game that it is for.")
    city: City = Field(description="The city, in the same form as in a mission's bundle.")


def bundle_city(city: resolved.City, bundler: Bundler) -> CityBundle:
    return CityBundle(**bundler.head(city), city=city_part(city, city.catalogue, bundler))


def bundle_mission(mission: Mission, bundler: Bundler) -> MissionBundle:
    crunch = mission.time_crunch
    ratings = sorted(mission.ratings, key=lambda rating: rating.lowest) if bundler.spoilers else []
    numbers = passage_numbers(mission)
    return MissionBundle(
        **bundler.head(mission, conditional=bool(mission.passages)),
        number=mission.number,
        city=city_part(mission.city, mission.catalogue, bundler, mission.directory),
        time_crunch=TimeCrunch(day=crunch.day, division=crunch.division, visits=crunch.visits),
        intro=Reading(**_reading(mission.readings[0], bundler)),
        articles=[
            Article(
                **_reading(article, bundler),
                who=article.who,
                negative=article.negative,
                map_only=article.map_only,
                deduced_from=_evidence(article.deduced_from, bundler),
                passages=[_passage(each, numbers[each.ref], bundler) for each in article.passages],
            )
            for article in mission.articles
        ],
        clues=[
            Clue(
                **_reading(clue, bundler),
                number=clue.number,
                name=clue.id,
                title=clue.title,
                form=clue.form,
                size=clue.size,
                letterhead=bundler.prose(clue.letterhead) if clue.letterhead else None,
                date=bundler.prose(clue.date) if clue.date else None,
                to=bundler.prose(clue.to) if clue.to else None,
                signed=bundler.prose(clue.signed) if clue.signed else None,
                stamp=bundler.prose(clue.stamp) if clue.stamp else None,
            )
            for clue in mission.clues
        ],
        newspapers=[
            Newspaper(
                **_reading(paper, bundler),
                number=paper.number,
                title=paper.title,
                date=paper.date,
                pictures=[
                    PressPicture(**picture_fields(each, bundler), headline=headline)
                    for headline, each in placed_pictures(paper)
                ],
                advertisements=[
                    Advertisement(
                        **text_fields(each, bundler),
                        title=bundler.prose(each.title) if each.title else None,
                    )
                    for each in paper.advertisements
                ],
            )
            for paper in mission.newspapers
        ],
        questions=[
            Question(
                ask=bundler.prose(question.ask),
                points=question.points,
                answer=bundler.spoiler(question.answer),
                hints=[bundler.prose(hint) for hint in question.hints if bundler.spoilers],
                evidence=_evidence(question.evidence, bundler),
            )
            for question in mission.questions
        ],
        story=bundler.spoiler(mission.story),
        ratings=[
            Rating(lowest=rating.lowest, text=bundler.prose(rating.text)) for rating in ratings
        ],
    )


def _reading(reading: resolved.Reading, bundler: Bundler) -> dict[str, Any]:
    """The fields of `Reading`."""
    return {
        "id": reading.ref,
        **text_fields(reading, bundler),
        "opens": reading.opens,
        "gives": reading.gives,
    }


def _passage(passage: resolved.Passage, number: int, bundler: Bundler) -> Passage:
    return Passage(
        **_reading(passage, bundler),
        number=number,
        requires=Needs[str](**needs(passage.requires)),
        otherwise=bundler.prose(passage.otherwise) if passage.otherwise else None,
        negative=passage.negative,
    )


def _evidence(evidence: Evidence[Ref] | None, bundler: Bundler) -> Needs[str] | None:
    return Needs[str](**needs(evidence)) if evidence and bundler.spoilers else None
