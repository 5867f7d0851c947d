"""Names for streets, parks and waters."""

from itertools import count

from casewright.model.words import Language

_STREETS = {
    "en": "Alder Cooper Juniper Lantern Tanner Marigold Ferry Chandler Hazel Foundry Quarry Linden "
    "Mercer Orchard Saddler Thistle Weaver Bellows Cinder Drover Finch Granary Heather Kiln "
    "Larkspur Malt Nettle Pewter Rookery Sorrel Tallow Vine Wren Yarrow Bramble Copper",
    "de": "Erlen Böttcher Wacholder Laternen Gerber Astern Fähr Seiler Hasel Hütten Stein Linden "
    "Krämer Garten Sattler Distel Weber Schmiede Kohlen Fuhrmann Finken Speicher Heide Ziegel "
    "Lerchen Malz Nessel Zinn Krähen Ampfer Kerzen Reben Meisen Garben Dorn Kupfer",
    "ru": "Ольховая Бондарная Вязовая Фонарная Кожевенная Цветочная Паромная Свечная Ореховая "
    "Литейная Каменная Липовая Торговая Садовая Шорная Полевая Ткацкая Кузнечная Угольная Ямская "
    "Птичья Хлебная Вересковая Кирпичная Луговая Солодовая Крапивная Оловянная Грачиная Сенная "
    "Канатная Виноградная Певчая Ржаная Терновая Медная",
}
_AVENUES = {
    "en": "Meridian Beacon Compass Pioneer Harvest Signal Anchor Garland Summit Zephyr Falcon "
    "Mariner Aurora Cobalt Sterling Ember Juno Trellis",
    "de": "Meridian Leuchtturm Kompass Pionier Ernte Signal Anker Kranz Gipfel Zephir Falken "
    "Matrosen Aurora Kobalt Silber Funken Juno Spalier",
    "ru": "Полярный Маячный Компасный Вольный Урожайный Сигнальный Якорный Парадный Горный "
    "Ветреный Соколиный Матросский Рассветный Синий Серебряный Огненный Звёздный Зелёный",
}
_PARKS = {
    "en": "Elm Plover Aspen Fern Willow Clover Maple Swan Laurel Cedar Poplar Iris",
    "de": "Ulmen Möwen Espen Farn Weiden Klee Ahorn Schwanen Lorbeer Zedern Pappel Iris",
    "ru": "Тихий Летний Осиновый Старый Ивовый Новый Кленовый Лебяжий Лавровый Кедровый Дубовый "
    "Розовый",
}
_FORMS = {
    "en": ("{} Street", "{} Avenue", "{} Park"),
    "de": ("{}straße", "{}allee", "{}park"),
    "ru": ("{} ул.", "{} пр.", "{} сад"),
}
LAKE = {"en": "The Great Lake", "de": "Großer See", "ru": "Большое озеро"}
RIVER = {"en": "Barge River", "de": "Kahnfluss", "ru": "река Баржевая"}


class Names:
    """Hands out each name once. Streets and avenues go on by number, as in American cities."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self._streets, self._avenues, self._parks = (
            iter([form.format(word) for word in words[language].split()])
            for form, words in zip(_FORMS[language], (_STREETS, _AVENUES, _PARKS), strict=True)
        )
        self._street_numbers, self._avenue_numbers = count(1), count(1)

    def street(self) -> str:
        return next(self._streets, None) or self._numbered(next(self._street_numbers), False)

    def avenue(self) -> str:
        return next(self._avenues, None) or self._numbered(next(self._avenue_numbers), True)

    def park(self) -> str | None:
        return next(self._parks, None)

    def _numbered(self, number: int, avenue: bool) -> str:
        if self._language == "de":
            return f"{number}. {'Allee' if avenue else 'Straße'}"
        if self._language == "ru":
            return f"{number}-{'й проспект' if avenue else 'я улица'}"
        last = 0 if number % 100 in (11, 12, 13) else number % 10
        ending = {1: "st", 2: "nd", 3: "rd"}.get(last, "th")
        return f"{number}{ending} {'Avenue' if avenue else 'Street'}"
