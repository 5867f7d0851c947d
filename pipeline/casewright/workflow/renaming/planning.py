"""From the rewrites of some cases to one verified plan for their files."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from casewright.diagnostics import KeyPath, Span
from casewright.edit import Edit, EditRefused, FileChange, Plan, ReplaceText, Set, plan_together
from casewright.loading.validation import value_at
from casewright.model.names import Place, Ref
from casewright.model.prose import Link, ParsedProse
from casewright.model.rewrite import Rewrite
from casewright.model.scalars import bare, tidy_text
from casewright.model.walk import texts_in
from casewright.model.words import fold
from casewright.source.document import Excerpt
from casewright.source.files import Overlay
from casewright.workflow.compilation import Compilation
from casewright.workflow.renaming.translations import relinked_translations

_CONTEXT = 30
# What stands between "clue" and its number, as in "clue no. 1".
_AFTER_THE_WORD = re.compile(r"\W*[^\W\d_]+(.*)", re.S)


@dataclass(frozen=True)
class Leftover:
    """Plain words that still hold an old name or number, for the author to look at."""

    # Where they stand once the plan is saved.
    span: Span
    words: str
    # The words with a little of the text around them.
    excerpt: str


@dataclass(frozen=True)
class Renaming:
    plan: Plan
    # The new spelling of each name that changes. A card's number and its id are two names.
    names: dict[Ref, str]
    leftovers: tuple[Leftover, ...]
    notes: tuple[str, ...]


def plan_rewrites(rewrites: Sequence[tuple[Compilation, Rewrite]]) -> Renaming:
    """Raises EditRefused, also if the changed cases would have a new error."""
    plan = plan_together((case.loaded, list(_edits(case, own))) for case, own in rewrites)
    leftovers: dict[tuple[Span, str], Leftover] = {}
    translations: list[FileChange] = []
    for case, own in rewrites if plan else ():
        after = Compilation.of(case.candidate.file, Overlay(plan.contents, case.project.files))
        _refuse_new_errors(case, after)
        translations += relinked_translations(case, after, own.names)
        leftovers |= {(it.span, it.excerpt): it for it in _leftovers(after, own)}
    return Renaming(
        plan + Plan(tuple(translations)),
        {ref: new for _, own in rewrites for ref, new in own.names.items()},
        tuple(sorted(leftovers.values(), key=lambda it: (it.span.file, it.span.line))),
        tuple(dict.fromkeys(note for _, own in rewrites for note in own.notes)),
    )


def _edits(case: Compilation, rewrite: Rewrite) -> Iterator[Edit]:
    assert case.resolved is not None
    table = case.resolved.names
    for ref, new in rewrite.names.items():
        for place in (*table.definitions.get(ref, ()), *table.uses.get(ref, ())):
            if place not in rewrite.kept:
                yield _respelt(ref, place, _typed_at(case.loaded.data, place.path), new)
    yield from rewrite.edits


def _typed_at(data: object, path: KeyPath) -> str:
    for step in path:
        # In evidence, one value stands for a list of one.
        if step != 0 or isinstance(data, list):
            data = value_at(data, (step,))
    return tidy_text(str(data))


def _respelt(ref: Ref, place: Place, typed: str, new: str) -> Edit:
    """Replaces the name, and keeps a word such as "clue" before it as its author typed it."""
    first, name_at = place.within[0] if place.within else 0, place.name_at
    if name_at is None:
        typed = bare(typed)
        last = re.search(r"[0-9]+$" if ref.key.isdecimal() else r"\S+$", typed)
        if not (last and ref.key and typed[0].isalpha() and fold(typed) != fold(ref.key)):
            return Set(place.path, new)
        name_at = last.span()
    start, end = name_at
    gap = _AFTER_THE_WORD.fullmatch(typed, first, start)
    # An id must follow its word after a space, where a number need not.
    if gap and not gap[1].isspace() and not new.isdecimal():
        start, new = gap.start(1), f" {new}"
    if place.within:
        return ReplaceText(place.path, start, end, new)
    return Set(place.path, typed[:start] + new)


def _refuse_new_errors(before: Compilation, after: Compilation) -> None:
    known = Counter(each.rule for each in before.diagnostics if each.severity == "error")
    for each in after.diagnostics:
        known[each.rule] -= 1
        if each.severity == "error" and known[each.rule] < 0:
            raise EditRefused(
                f"Nothing was changed, since {each.file.name} would have a new error in line "
                f"{each.line}: {each.message}"
            )


def _leftovers(case: Compilation, rewrite: Rewrite) -> Iterator[Leftover]:
    if rewrite.old_words is None:
        return
    for path, text in _printed_texts(case):
        links: Sequence[Link] = getattr(text, "links", ())
        taken = [link.typed_at for link in links]
        for match in (*rewrite.old_words.finditer(text), *_in_own_words(text, links, rewrite)):
            start, end = match.span()
            if not any(first < end and start < last for first, last in taken):
                taken.append((start, end))
                span = case.loaded.state.source_map.span(path, part=Excerpt(text, start, end))
                yield Leftover(span, match[0], _around(text, start, end))


def _in_own_words(text: str, links: Sequence[Link], rewrite: Rewrite) -> Iterator[re.Match[str]]:
    """Finds an entry's old number in the words of a link to it, as in [[clue 8|Exhibit 3]]."""
    for link in links:
        if link.target.ref in rewrite.old_numbers:
            old = re.compile(rf"(?<![0-9]){rewrite.old_numbers[link.target.ref]}(?![0-9])")
            yield from old.finditer(text, link.typed_at[1], link.end)


def _printed_texts(case: Compilation) -> Iterator[tuple[KeyPath, str]]:
    for path, text in texts_in(case.resolved):
        if isinstance(text, ParsedProse):
            yield text.path, text
        elif path[-1] == "title":
            yield path, text


def _around(text: str, start: int, end: int) -> str:
    before, after = text[:start], text[end:]
    if len(before) > _CONTEXT:
        before = "…" + re.sub(r"^\S*\s", "", before[-_CONTEXT:])
    if len(after) > _CONTEXT:
        after = re.sub(r"\s\S*$", "", after[:_CONTEXT]) + "…"
    return " ".join(f"{before}{text[start:end]}{after}".split())
