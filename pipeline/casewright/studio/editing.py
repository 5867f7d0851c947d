"""The jobs that read a case for its forms, and change its files.

The server names these jobs but never runs them, so each imports the models where it needs them.
"""

import json
import random
import re
from collections.abc import Iterator
from functools import reduce
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any

from casewright.errors import CasewrightError
from casewright.source.project import FileRefused
from casewright.studio import events
from casewright.studio.history import Contents

if TYPE_CHECKING:
    from casewright.edit import Plan
    from casewright.studio.editable import Editable


def _open(file: Path) -> "Editable":
    from casewright.studio.editable import editable

    return editable(file)


def answer(data: object) -> events.Answer:
    return events.Answer(json.dumps(data, separators=(",", ":")).encode())


def read(file: Path, known_version: str) -> Iterator[events.Answer]:
    case = _open(file)
    yield answer(None if case.version == known_version else case.as_data())


def change(file: Path, version: str, asked: dict[str, Any]) -> Iterator[events.Event]:
    """Saves `edits`, a `rename` or a `number`ing, unless the files are past that version."""
    from casewright.edit import FileChanged

    case = _open(file)
    try:
        if case.version != version:
            raise FileChanged(file.name)
        plan, remarks = _plan(case, asked)
        plan.save()
    except FileChanged as changed:
        yield events.Outdated(str(changed))
        return
    yield events.Saved({each.file: (each.before, each.after) for each in plan.changes})
    yield answer({"source": _open(file).as_data(), "remarks": remarks})


def _plan(case: "Editable", asked: dict[str, Any]) -> tuple["Plan", list[str]]:
    from casewright.edit import plan_edits
    from casewright.studio.form_edits import FormEdits
    from casewright.workflow.renaming import plan_numbering, plan_rename

    try:
        if "rename" in asked:
            renaming = plan_rename(case.file, str(asked["rename"]), str(asked["to"]))
        elif "number" in asked:
            seed = random.randrange(10_000) if asked["number"] == "shuffle" else None
            renaming = plan_numbering(case.file, seed)
        else:
            forms = FormEdits(case.loaded, case.shape, case.values)
            edits = [edit for each in asked["edits"] for edit in forms.edits(each)]
            return plan_edits(case.loaded, edits), []
    except (LookupError, TypeError, ValueError):
        raise CasewrightError("The studio did not understand this change.") from None
    left = [f"Plain text still says “{each.words}”: {each.excerpt}" for each in renaming.leftovers]
    return renaming.plan, [*renaming.notes, *left]


def restore(file: Path, contents: Contents) -> Iterator[events.Event]:
    """Undoes or redoes a change, unless another program has written to its files since."""
    from casewright.edit import FileChanged
    from casewright.edit.saving import save_together

    try:
        save_together(contents)
    except FileChanged:
        raise CasewrightError(
            "The files were changed elsewhere after that step, so it was left as it is."
        ) from None
    yield events.Saved(contents)
    yield answer({"source": _open(file).as_data(), "remarks": []})


def choices(file: Path, kinds: list[str], typed: str) -> Iterator[events.Answer]:
    from casewright.studio.choices import choices_for

    yield answer(choices_for(_open(file), kinds, typed))


def uses(file: Path, path: tuple[str | int, ...]) -> Iterator[events.Answer]:
    """Lists the places outside an entry that refer to it, or to something in it."""
    case = _open(file)
    inside = (each for each in case.symbols if each.path[: len(path)] == path)
    named = (each for each in inside if each.ref != each.address or not case.lacks_address(each))
    places = (place for symbol in named for place in case.symbols.uses(symbol))
    outside = {place.path: place.role for place in places if place.path[: len(path)] != path}
    yield answer([{"path": at, "role": role} for at, role in outside.items()])


def look(file: Path, path: tuple[str | int, ...]) -> Iterator[events.Answer]:
    """Gives the colours and fonts in effect for the design at `path`, and the fonts on offer."""
    from casewright.looks.fonts import Families
    from casewright.looks.tokens import tokens_of

    opened = _open(file)
    field, case = opened.shape.at(path), opened.case
    if field is None or "typefaces" not in field.fields:
        raise CasewrightError("This design cannot be read.")
    design: Any = reduce(getattr, map(str, path), case.resolved)
    project = case.project
    tokens = tokens_of(design, case.game.tokens_folder, project)
    typefaces = {role: families[0] for role, families in tokens.fonts.items()}
    families = Families(design.fonts if design else (), project).names
    yield answer({"colours": tokens.colours, "typefaces": typefaces, "families": families})


def add_picture(
    file: Path, path: tuple[str | int, ...], name: str, content: bytes
) -> Iterator[events.Answer]:
    """Copies a picture to `images` beside the file that holds `path`, and replaces nothing."""
    from casewright.source.images import probe_content

    case = _open(file)
    field = case.shape.at(path)
    if not (field and field.in_project and field.in_project.image):
        raise CasewrightError("This field takes no picture.")
    try:
        suffix = probe_content(content, name).format.lower().replace("jpeg", "jpg")
    except FileRefused as refused:
        raise CasewrightError(f"{refused.message} {refused.hint}") from None
    folder = case.loaded.state.source_map.resolve(path)[0].file.parent / "images"
    if not folder.resolve().is_relative_to(case.case.project.root):
        raise CasewrightError("The folder `images` leads out of the project, so nothing was saved.")
    try:
        folder.mkdir(exist_ok=True)
        for stem in _numbered(_plain_name(Path(name).stem) or "picture"):
            target = folder / f"{stem}.{suffix}"
            if not target.is_symlink() and not target.exists():
                with target.open("xb") as opened:
                    opened.write(content)
            if not target.is_symlink() and target.is_file() and target.read_bytes() == content:
                break
    except OSError as error:
        raise CasewrightError(f"The picture cannot be saved: {error.strerror}.") from None
    yield answer(f"images/{target.name}")


def kinds() -> Iterator[events.Answer]:
    """Describes the kinds of case that can be started."""
    from casewright.games.registry import KINDS, game_for

    games = {kind: game_for(kind) for kind in KINDS}
    yield answer(
        [
            {
                "kind": kind,
                "about": game.model.__doc__,
                "setting": game.setting_kind,
                "languages": sorted(
                    each.suffixes[0][1:] for each in game.folder.glob(f"starters/{kind}.*.yaml")
                ),
            }
            for kind, game in games.items()
        ]
    )


def start(
    home: Path, kind: str, title: str, language: str, setting: Path | None, empty: bool
) -> Iterator[events.Started]:
    """Writes a starter with this title to a new folder in `home`."""
    from casewright.edit import Set, plan_edits
    from casewright.games.registry import KINDS
    from casewright.model.scalars import tidy_text
    from casewright.scaffold import start_case

    title = "".join(filter(str.isprintable, tidy_text(title)))
    if kind not in KINDS or not title or not re.fullmatch("[a-z]{2,3}", language):
        raise CasewrightError("Choose a kind of case and a language, and give it a title.")
    folders = (home / name for name in _numbered(_plain_name(title) or "case"))
    folder = next(each for each in folders if not (each.exists() or each.is_symlink()))
    file = start_case(kind, folder, language, setting, empty)[0].resolve()
    plan_edits(_open(file).loaded, [Set(("title",), title)]).save()
    yield events.Started(file)


def _plain_name(words: str) -> str:
    """Makes a name that every file system takes, and that leads into no other folder."""
    name = "-".join(re.findall(r"[^\W_]+", words.lower()))[:50].strip("-")
    return f"{name}-1" if re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d", name) else name


def _numbered(name: str) -> Iterator[str]:
    yield name
    yield from (f"{name}-{number}" for number in count(2))
