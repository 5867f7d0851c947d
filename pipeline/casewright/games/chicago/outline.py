"""The parts of a mission and of a city, as `diff` names them."""

from collections.abc import Iterator
from dataclasses import replace

from casewright.diagnostics import KeyPath
from casewright.games.chicago.resolved import City, Mission
from casewright.model.hints import question_parts
from casewright.model.outline import Part, as_texts, heading, listed_parts, values_of


def outline_mission(case: Mission) -> Iterator[Part]:
    yield heading(case, number=case.number, city=case.city.title)
    yield Part("Time Crunch", "", ("time_crunch",), values_of(case.time_crunch), spoiler=False)
    yield Part("intro", "", ("intro",), {"text": case.intro}, spoiler=False)
    if blind := as_texts({"false_leads": case.false_leads, "dead_ends": case.dead_ends}):
        yield Part("list of false trails", "", ("false_leads",), blind)
    yield from listed_parts("supplement entry", ("directory",), case.directory, "name")
    for article in case.articles:
        # The order of its passages counts in play.
        values = values_of(article, ("address",), passages=[each.id for each in article.passages])
        yield Part("article", article.address, article.path, values, known_by="address")
        for passage in article.passages:
            values = values_of(passage, ("id",))
            yield Part("passage", passage.id, passage.path, values, known_by="id")
    for part in listed_parts("clue", ("clues",), case.clues, "number"):
        yield replace(part, cards=(part.key,))
    for paper in case.newspapers:
        lists = {"picture": paper.pictures, "advertisement": paper.advertisements}
        values = values_of(paper, ("number", "pictures", "advertisements")) | {
            f"{noun} {place}, {key}": value
            for noun, entries in lists.items()
            for place, entry in enumerate(entries, 1)
            for key, value in values_of(entry).items()
        }
        yield Part("newspaper", str(paper.number), paper.path, values, spoiler=False)
    yield from question_parts(case.questions)
    if case.story:
        yield Part("story", "", ("story",), {"text": case.story})
    yield from listed_parts("rating", ("ratings",), case.ratings, None)
    yield from _city_parts(case.city, ("city",))


def outline_city(case: City) -> Iterator[Part]:
    yield heading(case)
    yield from _city_parts(case, ())


def _city_parts(city: City, at: KeyPath) -> Iterator[Part]:
    yield from listed_parts("district", (*at, "districts"), city.districts, "letter", False)
    yield from listed_parts("directory entry", (*at, "directory"), city.directory, "name", False)
    yield from listed_parts("expert", (*at, "experts"), city.experts, "name", False)
    yield from listed_parts("landmark", (*at, "landmarks"), city.landmarks, "name", False)
    yield from listed_parts("street", (*at, "streets"), city.streets, "name", False)
    yield from listed_parts("avenue", (*at, "avenues"), city.avenues, "name", False)
    yield from listed_parts("park", (*at, "parks"), city.parks, "name", False)
    if features := as_texts(
        {
            "river": city.river,
            "lake": None if city.lake is True else city.lake or "false",
            "railway": None if city.railway else "false",
            "sort_without_article": city.sort_without_article,
        }
    ):
        yield Part("city settings", "", at, features, spoiler=False)
    if city.map:
        houses: dict[str, str] = {
            house.address: f"{house.x:g}, {house.y:g}" for house in city.map.houses
        }
        yield Part("map", "", (*at, "map"), {"image": city.map.image, **houses}, spoiler=False)
