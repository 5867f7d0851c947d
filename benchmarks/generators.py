"""Seeded cases of any size, as plain data, for benchmarks and tests. All are free of errors."""

import io
from random import Random
from typing import Any

from ruamel.yaml import YAML

Data = dict[str, Any]

_WORDS = """alibi attic barge bottle bridge bucket cabinet carpet chalk chimney clerk coat copper
crate curtain diary doorstep drawer envelope fence ferry flour footprint gate hammer handle hinge
inkwell jacket kettle ladder lamp landlord latch market match meadow message midnight needle
orchard oven paper pencil piano platform postcard rain razor rope saucer scarf shelf shutter
signature spoon stamp station suitcase telegram thread tobacco tram umbrella velvet wagon whisper
bent burnt cold damp faded folded hidden loose missing polished rusty scratched sealed stolen warm
asked bought climbed found heard left opened paid returned saw signed waited wrote""".split()  # noqa: SIM905
_SYLLABLES = ("bar", "cor", "del", "fen", "gal", "hob", "kir", "lum", "mor", "nes", "pol", "tav")
_SYMBOLS = ("skull", "explosion", "spiral", "heart")
_STEP = 15


def as_yaml(data: object) -> str:
    yaml = YAML(typ="safe", pure=True)
    yaml.default_flow_style = False
    yaml.allow_unicode = True
    yaml.width = 10_000
    yaml.representer.sort_base_mapping_type_on_output = False
    text = io.StringIO()
    yaml.dump(data, text)
    return text.getvalue()


def _sentence(random: Random, words: int) -> str:
    return " ".join(random.choices(_WORDS, k=words)).capitalize() + "."


def _prose(random: Random, sentences: int) -> str:
    return " ".join(_sentence(random, random.randint(6, 10)) for _ in range(sentences))


def _name(index: int) -> str:
    digits = (index // len(_SYLLABLES) ** place % len(_SYLLABLES) for place in range(5))
    first, *rest = (_SYLLABLES[digit] for digit in digits)
    return f"{first.title()}a {''.join(rest).title()}"


def clock(space: int) -> str:
    return f"{(8 + space // 4) % 24:02}:{space % 4 * _STEP:02}"


def generated_deck(cards: int = 56, seed: int = 0) -> Data:
    """A bushy tree of leads with cross-links, and time frames on the cross-links."""
    random, spaces = Random(seed), 32
    deck: list[Data] = [
        {"number": number, "title": _sentence(random, 2), "text": _prose(random, 4), "leads": []}
        for number in range(1, cards + 1)
    ]

    def lead(card: int) -> Data:
        return {"text": _sentence(random, 3), "card": card, "minutes": random.choice((15, 30))}

    events = [{"at": clock(10 * (index + 1)), "card": cards - index} for index in range(2)]
    for number in range(2, cards - 1):
        deck[(number - 2) // 3]["leads"].append(lead(number))
    for card in deck[cards // 3 : -3]:
        if random.random() < 0.7:
            opens = random.randint(0, 16)
            frame = {"from": clock(opens), "until": clock(opens + 12)}
            card["leads"].append(lead(random.randint(card["number"] + 1, cards - 2)) | frame)
    evidence = random.sample(range(2, min(cards - 1, 41)), min(4, cards - 3))
    return {
        "kind": "crime-story",
        "title": f"Generated deck {seed}",
        "timeline": {"start": clock(0), "end": clock(spaces), "step": _STEP, "events": events},
        "suspects": [{"name": _name(index), "about": _prose(random, 2)} for index in range(5)],
        "cards": [{key: value for key, value in card.items() if value} for card in deck],
        "solution": {
            "questions": [
                {"ask": _sentence(random, 6), "answer": _sentence(random, 8), "evidence": [card]}
                for card in evidence
            ],
            "story": _prose(random, 5),
        },
    }


def generated_city(entries: int = 200, seed: int = 0, houses: int | None = None) -> Data:
    """Entries fill the houses in turn, and share them once all are taken."""
    random = Random(seed)
    houses = houses or min(max(entries // 4 + 2, 6), 160)
    names = ("Downtown", "Northside", "Southside", "Westside")
    directory = []
    for index in range(entries):
        address = f"{'CNSW'[index % 4]}{index // 4 % (houses - 1) + 1}"
        entry = {"name": _name(index), "address": address}
        if index % 5 == 4:
            entry["category"] = random.choice(_WORDS[:20]).title() + " dealers"
        else:
            entry["sort_as"] = ", ".join(reversed(entry["name"].split()))
        directory.append(entry)
    return {
        "kind": "chicago-city",
        "title": f"Generated city {seed}",
        "districts": [
            {"letter": letter, "name": name, "houses": houses}
            for letter, name in zip("CNSW", names, strict=True)
        ],
        "directory": directory,
        "experts": [{"name": "Ida Rusk", "address": f"C{houses}", "about": _prose(random, 1)}],
    }


def generated_mission(articles: int = 60, entries: int = 200, seed: int = 0) -> Data:
    """A mission of up to 636 articles, with its city inline."""
    random = Random(seed)
    city = generated_city(max(entries, articles), seed)
    people = city["directory"][:articles]

    def text(index: int) -> str:
        onward = [*people[3 * index + 3 : 3 * index + 6], random.choice(people)]
        return " ".join([_prose(random, 8), *(f"Ask [[{each['name']}]]." for each in onward)])

    written = [
        {"address": person["address"], "who": person["name"], "text": text(index)}
        for index, person in enumerate(people)
    ]
    written[0]["text"] += " Take [[clue 1]]."
    written.append({"address": city["experts"][0]["address"], "text": _prose(random, 3)})
    return {
        "kind": "chicago-mission",
        "number": 1,
        "title": f"Generated mission {seed}",
        "city": city,
        "time_crunch": {"day": "Saturday", "division": 4},
        "intro": f"{text(-1)} Take [[newspaper 1]].",
        "articles": written,
        "clues": [{"number": 1, "title": _sentence(random, 2), "text": _prose(random, 3)}],
        "newspapers": [{"number": 1, "title": "Evening Lamp", "text": _prose(random, 20)}],
        "questions": [
            {
                "ask": _sentence(random, 6),
                "answer": _sentence(random, 8),
                "points": 5,
                "evidence": [person["address"]],
            }
            for person in random.sample(people, min(3, articles))
        ],
    }


def generated_box(seed: int = 0) -> Data:
    random = Random(seed)
    pairs = [[one, other] for at, one in enumerate(_SYMBOLS) for other in _SYMBOLS[at + 1 :]]
    return {
        "kind": "black-stories",
        "title": f"Generated box {seed}",
        "cases": [
            {"symbol": symbol, "title": _sentence(random, 3), "text": _prose(random, 4)}
            for symbol in _SYMBOLS
        ],
        "suspects": [
            {"name": _name(index), "age": 20 + 4 * index, "letter": "abcd"[index % 4]}
            for index in range(12)
        ],
        "cards": [
            {"number": index + 1, "symbols": list(pairs[index % 6])}
            | {letter: _sentence(random, 6) for letter in "abcd"}
            | {"evidence": _sentence(random, 10)}
            for index in range(60)
        ],
    }
