"""Seeded decks in which players must follow nearly every lead to get to the last event."""

from random import Random

from benchmarks.generators import Data, clock, generated_deck

_DURATIONS = (1, 1, 1, 1, 1, 1, 2, 2, 3, 4)
# How many spaces the leads that could be open may offer beyond the last event.
_SPARE = range(7)


def late_deck(seed: int, cards: int = 56) -> Data:
    """A question needs an event at the very end. Many of these decks cannot be solved."""
    random, deck = Random(seed), generated_deck(cards, seed)
    entries = {card["number"]: card | {"leads": [], "arrows": []} for card in deck["cards"]}
    rough_length, framed = cards * 10 // 7, random.choice((0.25, 0.35, 0.45))
    # The earliest space for each card that can be had, and the most time that a lead to it takes.
    soonest, passes = {1: 0}, dict[int, int]()
    frames: list[tuple[Data, int, int]] = []

    def add_lead(source: int, target: int) -> None:
        duration, begin, until = random.choice(_DURATIONS), soonest.get(source), rough_length
        lead: Data = {"text": "Go on.", "card": target, "minutes": 15 * duration}
        if random.random() < framed:
            opens = random.randrange(rough_length * 2 // 3)
            until = opens + random.randint(0, rough_length // 4)
            frames.append((lead, opens, until))
            begin = None if begin is None else max(begin, opens)
        if random.random() < 0.12:
            lead["requires"] = [required := random.randrange(1, target)]
            begin = (
                None if begin is None or required not in soonest else max(begin, soonest[required])
            )
        entries[source]["leads"].append(lead)
        if begin is not None and begin <= until:
            soonest.setdefault(target, begin + duration)
            passes[target] = max(passes.get(target, 0), duration)

    events = []
    for number in range(2, cards):
        source, chance = (
            random.randint(max(1, number // 6), max(1, number * 2 // 3)),
            random.random(),
        )
        if chance < 0.05 and number > 5:
            soonest[number] = random.randint(1, rough_length * 2 // 3)
            events.append((soonest[number], number))
        elif chance < 0.17 and source in soonest:
            entries[source]["arrows"].append(number)
            soonest[number] = soonest[source]
        else:
            add_lead(source, number)
    for _ in range(cards // 5):
        add_lead(*sorted(random.sample(range(1, cards), 2)))
    last = min(max(sum(passes.values()) - random.choice(_SPARE), 2), 94)
    end = last + random.randint(0, 1)
    for lead, opens, until in frames:
        lead |= {"from": clock(min(opens, end)), "until": clock(min(until, end))}
    timed = [{"at": clock(min(at, last)), "card": card} for at, card in [*events, (last, cards)]]
    deck["timeline"] |= {"end": clock(end), "events": timed}
    deck["cards"] = [{key: it for key, it in card.items() if it} for card in entries.values()]
    first, second, third, fourth = random.choices(list(soonest), k=4)
    deck["solution"]["questions"] = [
        {"ask": "Who?", "answer": "She.", "evidence": evidence}
        for evidence in ([cards, first], [second], [{"any": [third, fourth]}])
    ]
    return deck
