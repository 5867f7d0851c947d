"""The resolve stage of a city and of a mission."""

import re
from functools import partial
from typing import TypeVar

from casewright.diagnostics import KeyPath
from casewright.games.chicago import city as city_model
from casewright.games.chicago import mission as model
from casewright.games.chicago.addresses import (
    INTRO,
    Address,
    address_in,
    as_clue_id,
    as_handout,
    in_districts,
)
from casewright.games.chicago.resolved import (
    Advertisement,
    Article,
    City,
    Clue,
    District,
    Expectations,
    Expert,
    Landmark,
    Listing,
    MapHouse,
    MapName,
    Mission,
    NameIndex,
    Newspaper,
    OwnMap,
    Passage,
    PressPicture,
    Question,
    Rating,
    SavedRoute,
)
from casewright.model.design import Design
from casewright.model.evidence import Evidence
from casewright.model.names import Ref
from casewright.model.prose import Link, Target
from casewright.model.resolver import OwnFiles, Resolver, each, each_item
from casewright.model.words import Language, fold

AnyListing = TypeVar("AnyListing", bound=Listing)


def name_ref(name: str) -> Ref:
    """The reference to a directory name, an alias or a false lead, however it is spelt."""
    return Ref.to("name", fold(name))


class CityResolver(Resolver):
    def __init__(
        self, city: city_model.City, files: OwnFiles, path: KeyPath, language: Language
    ) -> None:
        super().__init__(files)
        self._letters = [district.letter for district in city.districts]
        self.city = self.case(
            City,
            city,
            path,
            language=language,
            districts=self.entries(District, city.districts, (*path, "districts")),
            directory=each(partial(self._listing, Listing), city.directory, (*path, "directory")),
            experts=each(partial(self._listing, Expert), city.experts, (*path, "experts")),
            landmarks=each(partial(self._listing, Landmark), city.landmarks, (*path, "landmarks")),
            streets=each(self._map_name, city.streets, (*path, "streets")),
            avenues=each(self._map_name, city.avenues, (*path, "avenues")),
            parks=each(self._map_name, city.parks, (*path, "parks")),
            map=city.map and self._map(city.map, (*path, "map")),
        )

    def address(self, typed: str, path: KeyPath, role: str) -> Address:
        address = in_districts(Address(typed), self._letters)
        self.use(address, path, role)
        return address

    def _listing(
        self, cls: type[AnyListing], listing: city_model.Listing, path: KeyPath
    ) -> AnyListing:
        self.define(name_ref(listing.name), (*path, "name"))
        for index, alias in enumerate(listing.aliases):
            self.define(name_ref(alias), (*path, "aliases", index), "alias")
        address = self.address(listing.address, (*path, "address"), "listing")
        return self.entry(cls, listing, path, address=address)

    def _map_name(self, named: city_model.MapName, path: KeyPath) -> MapName:
        at = each(partial(self.address, role="map"), named.at, (*path, "at"))
        return self.entry(MapName, named, path, at=at)

    def _map(self, own: city_model.OwnMap, path: KeyPath) -> OwnMap:
        houses = each(self._house, own.houses, (*path, "houses"))
        return self.entry(OwnMap, own, path, houses=houses)

    def _house(self, house: city_model.MapHouse, path: KeyPath) -> MapHouse:
        address = self.address(house.address, (*path, "address"), "map")
        return self.entry(MapHouse, house, path, address=address)


class MissionResolver(CityResolver):
    def __init__(self, mission: model.Mission, files: OwnFiles) -> None:
        city = mission.city
        language = mission.language if "language" in mission.model_fields_set else city.language
        # Only a city with a file of its own has a language of its own by default.
        is_apart = ("city",) in files or "language" in city.model_fields_set
        super().__init__(city, files, ("city",), city.language if is_apart else language)
        supplement = each(partial(self._listing, Listing), mission.directory, ("directory",))
        self._supplement = NameIndex(supplement)
        self._false_leads = {fold(name) for name in mission.false_leads}
        # An id matches in any letter case, and is shown as its first passage spells it.
        self._passages: dict[str, Ref] = {}
        for article in mission.articles:
            for passage in article.passages:
                self._passages.setdefault(fold(passage.id), Ref.to("passage", passage.id))
        self.define(INTRO, ("intro",))
        for index, name in enumerate(mission.false_leads):
            self.define(name_ref(name), ("false_leads", index), "false-lead")
        self._clues = self.numbering("clue", mission.clues, ("clues",))
        design = (mission.design or Design()).over(city.design) if city.design else mission.design
        self.mission = self.case(
            Mission,
            mission,
            language=language,
            design=design,
            city=self.city,
            directory=supplement,
            dead_ends=self._addresses(mission.dead_ends, ("dead_ends",), "dead-end"),
            articles=each(self._article, mission.articles, ("articles",)),
            clues=each(self._clue, mission.clues, ("clues",)),
            newspapers=each(self._newspaper, mission.newspapers, ("newspapers",)),
            questions=each(self._question, mission.questions, ("questions",)),
            ratings=self.entries(Rating, mission.ratings, ("ratings",)),
            expect=mission.expect and self._expectations(mission.expect, ("expect",)),
        )

    def target(self, link: Link, path: KeyPath) -> Target:
        target = self._target(link.typed)
        written = target.ref if target.ref and target.name is None else name_ref(link.typed)
        name_at = link.typed_at
        if target.kind == "clue":
            word = link.typed.partition(" ")[0]
            name = re.findall(r"[0-9]+$|(?<= )\S+$|$", link.typed)[0]
            name_at = link.ending(name)
            number = self._clues.find(written.key)
            if number is not None and not written.key.isdecimal():
                target = Target("clue", Ref.to("clue", number), printed=f"{word} {number}")
        role = "mention" if link.mention else "link"
        self.use(written, path, role, (link.start, link.end), name_at)
        return target

    def _target(self, typed: str) -> Target:
        if handout := as_handout(typed):
            return Target(handout.kind, handout)
        address = address_in(typed, self._letters)
        listings = self.city.find(typed) + self._supplement.find(typed)
        # Several letters and a number may well be a name, such as Pub 21.
        if address and len(address.letter) > 1:
            is_name = listings or fold(typed) in self._false_leads
            is_meant = address.letter in self._letters or typed == address
            address = address if is_meant and not is_name else None
        if address and address.letter in self._letters:
            return Target("address", address)
        if len({listing.address for listing in listings}) > 1:
            return Target("ambiguous", name=typed)
        if listings:
            return Target("name", listings[0].address, listings[0].name)
        if fold(typed) in self._false_leads:
            return Target("false-lead", name=typed)
        if self._clues.has_ids and (clue := as_clue_id(typed)):
            return Target("clue", clue)
        return Target("address", address) if address else Target("unknown", name=typed)

    def _addresses(self, typed: list[str], path: KeyPath, role: str) -> tuple[Address, ...]:
        return each(partial(self.address, role=role), typed, path)

    def _source(self, ref: Ref, path: KeyPath, role: str = "evidence") -> Ref:
        ref = in_districts(ref, self._letters) if isinstance(ref, Address) else ref
        if ref.kind == "passage":
            ref = self._passages.get(fold(ref.key), ref)
        self.use(ref, path, role)
        number = self._clues.find(ref.key) if ref.kind == "clue" else None
        return ref if number is None else Ref.to("clue", number)

    def _evidence(self, evidence: Evidence[Ref], path: KeyPath) -> Evidence[Ref]:
        return each_item(self._source, evidence, path)

    def _claims(
        self, entry: model.Article | model.Passage | model.Clue, path: KeyPath
    ) -> dict[str, object]:
        source = partial(self._source, role="claim")
        return {
            "assumes": entry.assumes and each_item(source, entry.assumes, (*path, "assumes")),
            "before": each(source, entry.before, (*path, "before")),
        }

    def _article(self, article: model.Article, path: KeyPath) -> Article:
        address = in_districts(Address(article.address), self._letters)
        self.define(address, (*path, "address"))
        if article.who:
            self.use(name_ref(article.who), (*path, "who"), "who")
        deduced = article.deduced_from
        deduced = deduced and self._evidence(deduced, (*path, "deduced_from"))
        passages = each(partial(self._passage, address), article.passages, (*path, "passages"))
        return self.entry(
            Article,
            article,
            path,
            ref=address,
            address=address,
            deduced_from=deduced,
            passages=passages,
            **self._claims(article, path),
        )

    def _passage(self, address: Address, passage: model.Passage, path: KeyPath) -> Passage:
        ref = self._passages[fold(passage.id)]
        self.define(ref, (*path, "id"))
        requires = self._evidence(passage.requires, (*path, "requires"))
        own = {"address": address, "requires": requires, **self._claims(passage, path)}
        return self.entry(Passage, passage, path, ref=ref, **own)

    def _clue(self, clue: model.Clue, path: KeyPath) -> Clue:
        numbered = self._clues.fields(clue, path) | self._claims(clue, path)
        return self.entry(Clue, clue, path, ref=Ref.to("clue", numbered["number"]), **numbered)

    def _newspaper(self, paper: model.Newspaper, path: KeyPath) -> Newspaper:
        ref = Ref.to("newspaper", paper.number)
        self.define(ref, (*path, "number"))
        pictures = self.entries(PressPicture, paper.pictures, (*path, "pictures"))
        boxed = self.entries(Advertisement, paper.advertisements, (*path, "advertisements"))
        return self.entry(Newspaper, paper, path, ref=ref, pictures=pictures, advertisements=boxed)

    def _question(self, question: model.Question, path: KeyPath) -> Question:
        evidence = self._evidence(question.evidence, (*path, "evidence"))
        return self.entry(Question, question, path, evidence=evidence)

    def _expectations(self, expect: model.Expectations, path: KeyPath) -> Expectations:
        routes = each(self._route, expect.routes, (*path, "routes"))
        return self.entry(Expectations, expect, path, routes=routes)

    def _route(self, route: model.SavedRoute, path: KeyPath) -> SavedRoute:
        steps = self._addresses(route.steps, (*path, "steps"), "route")
        guesses = self._addresses(route.guesses, (*path, "guesses"), "route")
        return self.entry(SavedRoute, route, path, steps=steps, guesses=guesses)
