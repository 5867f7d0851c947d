"""Seeded cases that are hard to prove. Many cannot be solved, and none is checked beforehand."""

from random import Random

from benchmarks.generators import Data, clock, generated_deck, generated_mission

_DURATIONS = (1, 1, 2, 2, 2, 2, 3, 3, 4, 4)


def _evidence(random: Random, items: list[object]) -> list[object]:
    first, second, third, fourth = random.sample(items, 4)
    choice = {"any": [second, random.choice((third, [third, fourth]))]}
    forms: list[list[object]] = [[first], [first, second], [choice], [first, choice]]
    return random.choice(forms)


def tangled_deck(cards: int, spaces: int, seed: int) -> Data:
    """A deep tree with cross-links, arrows and events. Two leads in five have a time frame."""
    random, deck = Random(seed), generated_deck(cards, seed)
    entries = {card["number"]: card | {"leads": [], "arrows": []} for card in deck["cards"]}
    soonest = {1: 0}

    def add_lead(source: int, target: int) -> None:
        duration, begin = random.choice(_DURATIONS), soonest[source]
        lead = {"text": "Go on.", "card": target, "minutes": 15 * duration}
        if random.random() < 0.4:
            begin = min(begin + random.randint(0, spaces // 3), spaces)
            until = min(begin + random.randint(1, spaces // 3), spaces)
            lead |= {"from": clock(begin), "until": clock(until)}
        entries[source]["leads"].append(lead)
        soonest.setdefault(target, begin + duration)

    events = []
    for number in range(2, cards + 1):
        source, chance = random.randint(max(1, number // 5), max(1, number // 2)), random.random()
        if chance < 0.07 and number > 5:
            soonest[number] = random.randint(4, spaces - 4)
            events.append({"at": clock(soonest[number]), "card": number})
        elif chance < 0.19:
            entries[source]["arrows"].append(number)
            soonest[number] = soonest[source]
        else:
            add_lead(source, number)
    for _ in range(cards // 4):
        add_lead(*sorted(random.sample(range(1, cards + 1), 2)))
    late: list[object] = [*range(cards // 3, cards + 1)]
    deck["timeline"] |= {"end": clock(spaces), "events": events}
    deck["cards"] = [{key: it for key, it in card.items() if it} for card in entries.values()]
    deck["solution"]["questions"] = [
        {"ask": "Who?", "answer": "She.", "evidence": _evidence(random, late)}
        for _ in range(4 + cards // 28)
    ]
    return deck


def tangled_mission(articles: int, seed: int) -> Data:
    """A tree with as many links across it, deductions, and ten pieces of evidence."""
    random, mission = Random(seed), generated_mission(articles, seed=seed)
    written = mission["articles"][:articles]
    addresses = [article["address"] for article in written]
    for article in written:
        article["text"] = f"Next, [[{random.choice(addresses)}]]."
    for index, article in enumerate(written[3:], 3):
        if random.random() < 0.15:
            article["deduced_from"] = random.sample(addresses[: index // 2 + 1], 2)
        else:
            written[random.randrange(index // 2)]["text"] += f" Try [[{article['address']}]]."
    mission["time_crunch"] = {"day": "Sunday", "division": 4}
    mission["questions"] = [
        {"ask": "Who?", "answer": "He.", "points": 5, "evidence": random.sample(addresses, 2)}
        for _ in range(5)
    ]
    return mission
