"""Seeded edits of every kind, compared with the same edits made to plain data."""

import copy
import random

import pytest

from casewright.edit import Insert, Move, Remove, RenameKey, ReplaceText, Set, plan_edits
from casewright.edit.patches import spliced_bytes
from casewright.loading import load_case
from casewright.source.decoding import decode
from casewright.source.project import Project
from casewright.source.yaml_file import read_yaml

BLOCK = """\
# About the file
kind: crime-story
title: The Mill   # remark 1
x-notes:
  plain: The sign says: keep out.
  wrapped: One line
    and another

    and a paragraph
  kept: |  # remark 2
    First line.
      Indented.

    Last line.
  folded: >-
    Some folded
    words.
  single: 'It''s  here'
  double: "A \\"quote\\"\\nand more"
  empty:
  below:
    on the next line

cards:
  # remark 3
  - number: 010
    text: Flour everywhere.
    arrows: [2, 3]      # remark 4
    leads:
    - {text: Who went up?, card: 2, minutes: 30}
    - text: Wait
      requires: [1, {any: [2, [3, 4]]}]

  -
    number: 2
    arrows: []
  - - nested
    - list
  - {number: 3,
     text: Well, well}
x-rows: [
  one,   # remark 5
  two,
  three  # remark 6
]
x-last:
  - a
  -
  - b"""
SLOPPY = """\
kind:crime-story
title:\xa0The Mill
cards:
\t- number: 1
\t  text: "Stop!" she said.
\t  arrows:[2,3]
\t- number: 2
\t  text: Größe \x20
"""
JSON = (
    '{\n  "kind": "crime-story",\n  "cards": [\n    {"number": 1, "text": "A b"},\n    {}\n  ]\n}\n'
)
SIGNS = "mill 7 007 9:30 null no it's Größe ёж #5 # a:b - * [[link]] {x} | > \\ C:\\new & ? , 😀"
WORDS = [*SIGNS.split(), '"so"', "so:", "two\nlines", "two\n\nparagraphs", "no\xa0break"]


def places(data, path=()):
    yield path, data
    if isinstance(data, dict | list):
        for step, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from places(value, (*path, step))


def stripped(data):
    if isinstance(data, dict):
        return {key: stripped(value) for key, value in data.items()}
    if isinstance(data, list):
        return list(map(stripped, data))
    return data and data.strip()


def any_value(dice, depth=0):
    kind = dice.randrange(5 if depth < 2 else 3)
    if kind == 3:
        return [any_value(dice, depth + 1) for _ in range(dice.randrange(3))]
    if kind == 4:
        return {key: any_value(dice, depth + 1) for key in dice.sample("abc", dice.randrange(3))}
    return " ".join(dice.choices(WORDS, k=dice.randint(1, 3)))


def any_edit(dice, data, path):
    """Makes an edit to `data`, and returns it."""
    holder = dict(places(data))[path[:-1]]
    step, old, value, kind = path[-1], holder[path[-1]], any_value(dice), dice.randrange(5)
    if kind == 0:
        del holder[step]
        return Remove(path)
    if kind == 1 and isinstance(step, str):
        holder[name := "".join(dice.choices("klmnop", k=8))] = holder.pop(step)
        return RenameKey(path, name)
    if kind == 1:
        before = dice.randint(0, len(holder))
        holder.insert(before - (before > step), holder.pop(step))
        return Move(path, before)
    if kind < 4 and isinstance(old, list):
        old.insert(before := dice.randint(0, len(old)), value)
        return Insert(path, value, before)
    if kind < 4 and isinstance(old, dict):
        after = dice.choice([None, *old])
        old[name := "".join(dice.choices("klmnop", k=8))] = value
        return Set((*path, name), value, after)
    if kind < 4 and old:
        start = dice.randrange(len(old))
        end, word = dice.randint(start, min(len(old), start + 6)), dice.choice(WORDS)
        holder[step] = (old[:start] + word + old[end:]).strip()
        return ReplaceText(path, start, end, word)
    holder[step] = value
    return Set(path, value)


@pytest.mark.parametrize(
    ("name", "text", "encoding", "line_end", "rounds"),
    [
        ("case.yaml", BLOCK, "utf-8", "\n", 150),
        ("case.yaml", BLOCK + "\n", "utf-16", "\r\n", 50),
        ("case.yaml", SLOPPY, "utf-8-sig", "\r\n", 30),
        ("case.json", JSON, "utf-8", "\n", 30),
    ],
    ids=["block", "utf-16", "sloppy", "json"],
)
def test_edits_change_the_data_as_asked_and_can_be_undone(
    tmp_path, name, text, encoding, line_end, rounds
):
    file, original = tmp_path / name, text.replace("\n", line_end).encode(encoding)
    file.write_bytes(original)
    loaded = load_case(file, Project(tmp_path))
    start = stripped(read_yaml(file, decode(original, file)).data)
    for seed in range(rounds):
        dice, data = random.Random(seed), copy.deepcopy(start)
        paths = dice.sample([path for path, _ in places(data)][2:], 3)
        # None lies inside another's list, so that no index moves under an edit of the plain data.
        chosen = []
        for path in paths:
            if not any(
                one[: len(other) - 1] == other[:-1]
                for each in chosen
                for one, other in ((path, each), (each, path))
            ):
                chosen.append(path)
        edits = [any_edit(dice, data, path) for path in chosen]
        plan = plan_edits(loaded, edits)
        after = plan.contents.get(file, original)
        assert stripped(read_yaml(file, decode(after, file)).data) == data, (seed, edits)
        assert "\n" not in after.decode(encoding).replace(line_end, "")
        assert after[:2] == original[:2]
        for undo in plan.reversed().changes:
            assert spliced_bytes(file, after, undo.splices) == original, seed
        if all(isinstance(each, Move | Insert | RenameKey | ReplaceText) for each in edits):
            assert after.decode(encoding).count("# remark") == text.count("# remark"), seed


def test_setting_a_whole_list_finds_its_moves_and_changes(tmp_path):
    file = tmp_path / "case.yaml"
    file.write_text("kind: crime-story\na:\n" + "".join(f"  - w{n}  # {n}\n" for n in range(8)))
    loaded = load_case(file, Project(tmp_path))
    for seed in range(40):
        dice = random.Random(seed)
        words = [f"w{n}" for n in dice.sample(range(11), dice.randint(1, 9))]
        after = plan_edits(loaded, [Set(("a",), words)]).contents[file].decode()
        assert read_yaml(file, after).data["a"] == words
        assert all(f"{word}  # {word[1:]}" in after for word in words if int(word[1:]) < 8)
