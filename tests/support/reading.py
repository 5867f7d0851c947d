"""Cases as an author types them, and what loading and checking says about them."""

from casewright.games.registry import game_for
from casewright.loading import load_case
from casewright.source.project import Project
from tests.support.cases import write

DECK = """\
kind: crime-story
title: The Prize Marrow
timeline:
  start: "09:00"
  end: "10:30"
  step: 15
cards:
  - number: 1
    text: The marrow is hollow.
    arrows: [2]
    leads:
      - text: Search the compost
        card: 3
        minutes: 15
      - {text: Ask the steward, card: 4, minutes: 30, from: "09:15"}
  - {number: 2, text: A scoop.}
  - number: 3
    title: Compost
    text: No seeds.
  - {number: 4, text: Tea.}
solution:
  questions:
    - {ask: Who did it?, answer: Edna, evidence: [4, {any: [2, 3]}]}
"""

MISSION = """\
kind: chicago-mission
number: 1
title: The Lost Parrot
city:
  title: Lakeside
  districts:
    - {letter: C, name: Downtown, houses: 12}
    - {letter: N, name: Northside, houses: 12}
  directory:
    - {name: Opal Finch, address: N3, aliases: [Opal]}
    - {name: Hotel Marlin, address: C7, category: Hotels}
time_crunch: {day: Tuesday, division: 2}
intro: The parrot of [[Opal Finch]] is gone.
articles:
  - address: N3
    who: Opal Finch
    text: She left it at [[Hotel Marlin|the hotel]].
  - {address: C7, text: "Try [[C8|next door]]."}
  - address: C8
    map_only: true
    text: Take [[clue 1]].
clues:
  - {number: 1, text: A feather.}
questions:
  - {ask: Where is it?, answer: In the wash, points: 5, evidence: [clue 1, C7]}
"""


def changed(text, *olds_and_news):
    for old, new in zip(olds_and_news[::2], olds_and_news[1::2], strict=True):
        assert old in text
        text = text.replace(old, new, 1)
    return text


def load(root, content, files=None, name="marrow/case.yaml"):
    """Writes a case and the files beside it, and loads it with `root` as its project."""
    file = write(root / name, content)
    for path, other in (files or {}).items():
        write(file.parent / path, other)
    return load_case(file, Project(root.resolve()))


def checked(loaded):
    findings = game_for(loaded.kind).check(loaded.case) if loaded.model else ()
    return loaded.diagnostics + loaded.place(findings)


def said(loaded):
    return sorted((each.rule, each.line, each.column) for each in checked(loaded))


def marked(span):
    return span.excerpt[span.column - 1 : span.end_column - 1]
