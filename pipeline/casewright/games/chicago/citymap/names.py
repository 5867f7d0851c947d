"""Names for streets, parks and waters.

Players take any word on the map for a hint: a Willow Park draws whoever has read of willows. So
these are made-up surnames that mean nothing, and one that the city itself uses is passed over.
"""

import re
from collections.abc import Iterator
from itertools import count

from casewright.games.chicago.resolved import City

# Streets, avenues and parks.
_LATIN = (
    "Aldren Corvell Jessom Lanwick Tavner Marden Ferlow Chadren Hasvel Fenmor Quarles Lindrow "
    "Merrin Orvane Sedlow Thorley Wendal Belvor Cardew Drummel Farlin Grenlow Hethrin Kelvar "
    "Larwin Maldren Nethro Pellam Rudlow Sorvin Talmer Varden Wrexel Yarlen Brandel Colvard",
    "Melvane Beldon Cosmer Pendrel Harnell Selvin Ansley Garvane Sumlin Zellan Falmer Marvane "
    "Aurell Corlin Stellam Emlen Jarvel Trevane",
    "Elvar Pravin Asmer Fenlo Wilmar Cleve Mavrin Sarno Lorvan Cedrin Pomrel Irvane",
)
_CYRILLIC = (
    "Олдрена Корвелла Джессома Ланвика Тавнера Мардена Ферлоу Чадрена Хасвела Фенмора Кварлса "
    "Линдроу Меррина Орвейна Седвика Торли Вендала Белвора Кардью Драммела Фарлина Гренлоу "
    "Хетрина Келвара Ларвина Малдрена Нетро Пеллама Радлоу Сорвина Талмера Вардена Рексела "
    "Ярлена Брандела Колварда",
    "Мелвейна Белдона Космера Пендрела Харнелла Селвина Энсли Гарвейна Самлина Зеллана Фалмера "
    "Марвейна Орелла Корлина Стеллама Эмлена Джарвела Тревейна",
    "Элвара Превина Асмера Фенло Уилмара Клива Мэврина Сарно Лорвана Седрина Помрела Ирвейна",
)
_FORMS = {
    "en": ("{} Street", "{} Avenue", "{} Park"),
    "de": ("{}straße", "{}allee", "{}park"),
    "ru": ("ул. {}", "пр. {}", "сад {}"),
}
LAKE = {"en": "The Great Lake", "de": "Großer See", "ru": "Большое озеро"}
RIVER = {"en": "The River", "de": "Der Fluss", "ru": "Река"}


class Names:
    """Hands out each name once. Streets and avenues go on by number, as in American cities."""

    def __init__(self, city: City) -> None:
        self._language = city.language
        own = [city.title, *(district.name for district in city.districts)]
        for listing in city.listings:
            own += [listing.name, *listing.aliases]
        # Without the ending, so that a Russian name is known in the genitive too.
        taken = {word.rstrip("а") for word in re.findall(r"\w+", " ".join(own).casefold())}

        def named(form: str, stock: str) -> Iterator[str | None]:
            # A name that is passed over leaves a gap, so that no other street is renamed.
            for word in stock.split():
                yield None if word.casefold().rstrip("а") in taken else form.format(word)

        stocks = _CYRILLIC if city.language == "ru" else _LATIN
        self._streets, self._avenues, self._parks = map(named, _FORMS[city.language], stocks)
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
