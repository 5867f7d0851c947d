"""Small seeded missions, and all that can happen in them."""

from random import Random

from tests.support.sketches import random_evidence, sketch_mission


def random_mission(seed, passages=False):
    random = Random(seed)
    addresses = [f"N{number}" for number in range(1, random.randint(5, 9))]
    sources = addresses + [f"clue {number}" for number in range(1, random.randint(1, 3))]
    texts = {source: random.sample(sources, random.randint(0, 3)) for source in sources}
    texts["intro"] = random.sample(sources, 2)
    extras = {
        address: {
            "negative": random.choice([0, 0, 1, 3]),
            "deduced_from": random_evidence(random, sources) if random.random() < 0.3 else None,
        }
        for address in addresses
    }
    if passages:
        sources = sources + _add_passages(random, sources, extras) * 3
    evidence = [random_evidence(random, sources) for _ in range(random.randint(1, 4))]
    return sketch_mission(
        texts,
        evidence,
        visits=random.randint(1, 9),
        experts=random.sample(addresses, random.randint(0, 2)),
        points=[random.randint(0, 5) for _ in evidence],
        extras=extras,
        ratings=[{"from": lowest, "text": "Well."} for lowest in range(16)],
    )


def _add_passages(random, sources, extras):
    """Returns their names. Most stand at a few addresses, so that they depend on each other."""
    ids = [f"p{number}" for number in range(random.randint(1, 6))]
    names = [f"passage {name}" for name in ids]
    homes = random.choices(list(extras), k=3)
    for name in ids:
        links = [f"[[{target}]]" for target in random.sample(sources, random.randint(0, 2))]
        extras[random.choice(homes)].setdefault("passages", []).append(
            {
                "id": name,
                "requires": random_evidence(random, sources + names, random.randint(0, 2)),
                "text": " ".join(["There is more.", *links]),
                "negative": random.choice([0, 0, 1, 4]),
            }
        )
    return names


def every_state(play):
    states = [play.start()]
    seen = set(states)
    for state in states:
        for address in play.known(state):
            if play.why_closed(state, address) is None:
                after = play.visit(state, address)
                if after.read != state.read and after not in seen:
                    seen.add(after)
                    states.append(after)
    return states
