"""Decks and missions written in a line or two, for tests of what play can show."""

from tests.support.cases import model

STEP = 15


def clock(space):
    """Decks start at 23:00, so that they run past midnight."""
    hours, minutes = divmod(23 * 60 + space * STEP, 60)
    return f"{hours % 24:02}:{minutes:02}"


def lead(source, card, spaces=1, opens=None, until=None, requires=None):
    return source, {
        "text": f"Go to {card}",
        "card": card,
        "minutes": spaces * STEP,
        "from": None if opens is None else clock(opens),
        "until": None if until is None else clock(until),
        "requires": requires,
    }


def sketch_deck(cards, leads, evidence, spaces=8, arrows=(), events=(), **more):
    """Cards 1 to `cards`; `evidence` has one entry for each question."""
    deck = {
        number: {"text": "A card.", "leads": [], "arrows": []} for number in range(1, cards + 1)
    }
    for source, entry in leads:
        deck[source]["leads"].append(entry)
    for source, target in arrows:
        deck[source]["arrows"].append(target)
    return model(
        {
            "kind": "crime-story",
            "title": "A sketch",
            "timeline": {
                "start": clock(0),
                "end": clock(spaces),
                "step": STEP,
                "events": [{"at": clock(space), "card": card} for space, card in events],
            },
            "cards": [{"number": number, **card} for number, card in deck.items()],
            "solution": {
                "questions": [{"ask": "Who?", "answer": "She.", "evidence": it} for it in evidence]
            },
            **more,
        }
    )


def sketch_mission(texts, evidence, visits=5, experts=(), points=None, extras=None, **more):
    """`texts` maps "intro", addresses and clues to the things that each links to."""

    def prose(source):
        return " ".join(["Read on.", *(f"[[{target}]]" for target in texts[source])])

    days = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
    return model(
        {
            "kind": "chicago-mission",
            "number": 1,
            "title": "A sketch",
            "city": {
                "title": "Town",
                "districts": [{"letter": "N", "name": "North", "houses": 2000}],
                "directory": [],
                "experts": [{"name": f"Doctor {at}", "address": at} for at in experts],
            },
            "time_crunch": {"day": days[visits // 4], "division": visits % 4 + 1},
            "intro": prose("intro"),
            "articles": [
                {"address": source, "text": prose(source), **(extras or {}).get(source, {})}
                for source in texts
                if source.startswith("N")
            ],
            "clues": [
                {"number": int(source.split()[1]), "text": prose(source)}
                for source in texts
                if source.startswith("clue")
            ],
            "questions": [
                {"ask": "Who?", "answer": "He.", "points": worth, "evidence": it}
                for it, worth in zip(evidence, points or [5] * len(evidence), strict=True)
            ],
            **more,
        }
    )


def random_evidence(random, items, depth=2):
    if depth == 0 or random.random() < 0.5:
        return random.choice(items)
    parts = [random_evidence(random, items, depth - 1) for _ in range(2)]
    return parts if random.random() < 0.5 else {"any": parts}
