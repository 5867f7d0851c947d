"""The rest of the small case that a rule's example leaves out of sight."""

import re
from dataclasses import dataclass, field

from PIL import Image

from tests.support.cases import write

DECK = """\
kind: crime-story
title: The Dark Lighthouse
timeline: {start: "20:00", end: "21:00", step: 15}
cards:
  - number: 1
    text: The lamp is out.
    leads: [{text: Climb the tower, card: 2, minutes: 15}]
  - {number: 2, text: The oil can is empty.}
solution:
  questions: [{ask: Why is the lamp out?, answer: It has no oil., evidence: [2]}]
"""
CITY = """\
kind: chicago-city
title: Lakeside
districts: [{letter: N, name: Northside, houses: 20}]
directory: [{name: Joe Novak, address: N3}, {name: Lena Ortiz, address: N8}]
"""
MISSION = """\
kind: chicago-mission
number: 1
title: The Piano
city:
  title: Lakeside
  districts: [{letter: N, name: Northside, houses: 20}]
  directory: [{name: Joe Novak, address: N3}, {name: Lena Ortiz, address: N8}]
time_crunch: {day: Tuesday, division: 1}
intro: The piano of [[Joe Novak]] is gone.
articles: [{address: N3, text: He pawned it himself.}]
questions: [{ask: Who has the piano?, answer: Joe, points: 5, evidence: [N3]}]
"""
BOX = """\
kind: black-stories
title: The Pottery
cases: [{symbol: skull, title: The Cold Kiln, text: The potter is gone.}]
suspects:
  # ... 6 suspects
cards:
  # ... 30 skull cards
"""
# Whether card 4 can be had depends on the order of play, which only a search can tell.
TANGLED_DECK = (
    DECK
    + """\
cards:
  - number: 1
    text: The lamp is out.
    leads:
      - {text: Climb the tower, card: 2, minutes: 15}
      - {text: Row to the buoy, card: 3, minutes: 30}
      - {text: Meet the ferry, card: 4, minutes: 15, from: "20:45", requires: [2, 3]}
  - {number: 2, text: The oil can is empty.}
  - {number: 3, text: The buoy is unlit.}
  - {number: 4, text: The ferry is late.}
"""
)


@dataclass(frozen=True)
class Surroundings:
    case: str
    printing: bool = False
    files: dict = field(default_factory=dict)


BY_GROUP = {
    "All games": Surroundings(DECK),
    "Crime Story": Surroundings(DECK),
    "Black Stories": Surroundings(BOX + "ignore: [box-size]\n"),
    "Chicago": Surroundings(MISSION),
}
BY_RULE = {
    "stray-file": Surroundings(DECK.removeprefix("kind: crime-story\n")),
    "undecided": Surroundings(TANGLED_DECK),
    "reachability-undecided": Surroundings(TANGLED_DECK),
    "continuity-undecided": Surroundings(TANGLED_DECK.replace("empty.}", "empty., before: [4]}")),
    "bad-design": Surroundings(DECK + "design: {stylesheet: cards.css}\n", printing=True),
    **dict.fromkeys(
        ("unknown-font", "lost-emphasis"),
        Surroundings(
            DECK.replace("is empty", "is *empty*") + "design: {stylesheet: cards.css}\n",
            printing=True,
        ),
    ),
    "unused-template": Surroundings(
        DECK + "design: {templates: look}\n", printing=True, files={"look/motto.html": "Ahoy"}
    ),
    "unprinted-text": Surroundings(DECK + "design: {templates: look}\n", printing=True),
    "box-size": Surroundings(BOX),
    "untranslated": Surroundings(
        DECK.replace("    text:", "    ignore: untranslated\n    text:")
        .replace("{number: 2,", "{number: 2, ignore: untranslated,")
        .replace("solution:", "solution:\n  ignore: untranslated")
    ),
    "stale-translation": Surroundings(DECK + "ignore: [untranslated]\n"),
    "orphaned-translation": Surroundings(DECK + "ignore: [untranslated]\n"),
    "translation-mismatch": Surroundings(MISSION + "ignore: [untranslated]\n"),
    **dict.fromkeys(
        ("text-overflow", "missing-glyph", "low-resolution", "unprintable-svg"),
        Surroundings(DECK, printing=True),
    ),
    **dict.fromkeys(
        ("limit", "address-off-map", "expert-shares-address", "unplaced-house", "empty-directory"),
        Surroundings(CITY),
    ),
}
_BLURRED = '<svg viewBox="0 0 9 9"><circle r="5" style="filter: blur(1px)"/></svg>'
_PICTURES = {"ada": 900, "ada-thumbnail": 24, "map": 900}


def set_up(project, page, example):
    """Writes the example with all that it leaves out. Returns whether it needs printing."""
    around = BY_RULE.get(page.rule.name) or BY_GROUP[page.group]
    folder = project / "cases" / "example"
    case = _merged(around.case, "" if page.file else example)
    write(folder / "case.yaml", re.sub(r"(?m)^( *)# \.\.\. (.*)$", _spelt_out, case))
    for name, content in around.files.items():
        write(folder / name, content)
    if page.file:
        write((project if page.file == "casewright.toml" else folder) / page.file, example)
    for name in re.findall(r"pictures/([\w-]+)\.png", page.failing + page.mended):
        (folder / "pictures").mkdir(exist_ok=True)
        Image.new("L", (_PICTURES[name],) * 2, 128).save(folder / "pictures" / f"{name}.png")
    if "ada-blurred.svg" in page.failing:
        write(folder / "pictures" / "ada-blurred.svg", _BLURRED)
    return around.printing


def _merged(case, example, indent=""):
    """The example's keys replace the case's. It is done on the text, which need not be YAML."""
    keys = _keys(case, indent)
    for key, text in _keys(example, indent).items():
        if key == "city":
            inner = (each.removeprefix("city:\n") for each in (keys[key], text))
            text = "city:\n" + _merged(*inner, indent="  ")
        keys[key] = text
    return "".join(keys.values())


def _keys(text, indent):
    parts = re.split(rf"(?m)^(?={indent}\w+:)", text)
    return {part.strip().split(":")[0]: part for part in parts if part}


def _spelt_out(gap):
    """What a comment such as `# ... 5 more suspects` stands for."""
    indent, what = gap.groups()
    if what == "lines a to d":
        return "\n".join(f"{indent}{letter}: line{gap.start()}" for letter in "abcd")
    numbers = range(1, int(what.split()[0]) + 1)
    if what.endswith("words"):
        lines = [" ".join("wave" for _ in numbers)]
    elif what.endswith("suspects"):
        lines = [f"- {{name: Guest {n}, age: 40, letter: {'abcd'[n % 4]}}}" for n in numbers]
    else:
        keys = (", ".join(f"{key}: {key}{n}" for key in (*"abcd", "evidence")) for n in numbers)
        lines = [f"- {{number: {n}, symbols: skull, {each}}}" for n, each in enumerate(keys, 10)]
    return "\n".join(indent + line for line in lines)
