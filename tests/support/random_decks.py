"""Small seeded decks, and all that can happen in them."""

from random import Random

from tests.support.sketches import lead, random_evidence, sketch_deck


def random_deck(seed, conditional=False):
    random = Random(seed)
    count, spaces = random.randint(5, 11), random.randint(4, 14)
    cards = list(range(1, count + 1))
    framed, gated = random.choice([0, 0.3, 0.7]), random.choice([0, 0.3])
    durations = random.choice([[1, 2], [1, 2, 3], [2], [2, 3], [1]])
    pairs = [(random.randint(1, card - 1), card) for card in cards[1:]]
    pairs += [(random.choice(cards), random.choice(cards)) for _ in range(random.randint(0, count))]
    leads, arrows = [], []
    for source, card in pairs:
        if random.random() < 0.12:
            arrows.append((source, card))
            continue
        opens = until = None
        if random.random() < framed:
            opens = random.randrange(spaces)
            until = min(spaces, opens + random.choice([0, 1, 3, spaces]))
            opens = opens if random.random() < 0.8 else None
        requires = random_evidence(random, cards) if random.random() < gated else None
        leads.append(lead(source, card, random.choice(durations), opens, until, requires))
    events = [
        (random.randint(1, spaces), random.choice(cards))
        for _ in range(random.choice([0, 0, 1, 3]))
    ]
    evidence = [random_evidence(random, cards) for _ in range(random.randint(1, 3))]
    for _ in range(random.randint(1, 4) if conditional else 0):
        source, card = random.sample(cards, 2)
        arrows.append((source, {"card": card, "requires": random_evidence(random, cards)}))
        if random.random() < 0.4:
            leads = [each for each in leads if each[1]["card"] != card]
    return sketch_deck(count, leads, evidence, spaces, arrows, events)


def every_state(play):
    states, followed = [play.start()], set()
    seen = set(states)
    for state in states:
        for move in play.open_moves(state):
            followed.add(move.path)
            if (after := play.follow(state, move)) not in seen:
                seen.add(after)
                states.append(after)
    return states, followed
