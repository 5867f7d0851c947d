"""Checking cases and exporting those without errors."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from casewright.diagnostics import Diagnostic
from casewright.errors import CaseError, CasewrightError
from casewright.export.source import NotForThisKind, Source
from casewright.workflow.compilation import Compilation
from casewright.workflow.discovery import DEFAULT_CASES, Search, search
from casewright.workflow.outputs import CASE_COPY, WouldOverwrite, write_files, write_outputs
from casewright.workflow.readers import Readers
from casewright.workflow.result import CaseResult, Result
from casewright.workflow.run import Selection, run
from casewright.workflow.runner import Runner
from casewright.workflow.task import Resources, Task

_CARD_OPTIONS = ("card_size", "theme", "plain_backs")
# The print options that make a difference to each export. None stands for all.
_OPTIONS: dict[str, Sequence[str] | None] = {
    "zip": None,
    "itch": None,
    "images": _CARD_OPTIONS,
    "tts": (*_CARD_OPTIONS, "paper"),
    "csv": (),
    "xlsx": (),
}


@dataclass(frozen=True)
class Order:
    to: str
    out: Path
    printing: Mapping[str, Any] = field(default_factory=dict)
    base_url: str | None = None
    budget: int | None = None
    language: str | None = None
    preset: str | None = None

    def __post_init__(self) -> None:
        usable = _OPTIONS[self.to]
        unused = [name for name in self.printing if usable is not None and name not in usable]
        unused += ["base_url"] * (self.base_url is not None and self.to != "tts")
        unused += ["language"] * (self.language is not None and self.to in ("csv", "xlsx"))
        unused += ["preset"] * (self.preset is not None and self.to != "images")
        if unused:
            flag = unused[0].replace("_", "-")
            raise CasewrightError(f"--{flag} makes no difference to --to {self.to}. Leave it out.")
        if self.base_url is not None and not _is_folder_url(self.base_url):
            raise CasewrightError(
                "--base-url is the address of a folder, such as https://example.org/my-game/."
            )
        if self.to in ("csv", "xlsx") and self.out.resolve().is_relative_to(
            DEFAULT_CASES.resolve()
        ):
            raise CasewrightError(
                "A copy inside cases/ would be a second case of the same name. "
                "Choose a folder outside it with --out."
            )


@dataclass(frozen=True)
class Exported:
    """The result for one case. With no path, `skipped` or `refused`, the case has errors."""

    name: str
    # The zip or the folder.
    path: Path | None = None
    files: Sequence[str] = ()
    skipped: str | None = None
    refused: str | None = None
    # What only printing has shown.
    diagnostics: Sequence[Diagnostic] = ()


def export(order: Order, paths: Sequence[Path], runner: Runner) -> tuple[Result, list[Exported]]:
    """Returns the result of the check, and that of each case's export."""
    progress, runner = runner.progress, replace(runner, progress=None)
    found = search(paths, order.out)
    # Named one by one, so that no earlier export is taken for a case.
    task = Task("check", order.budget, language=order.language, editions=False)
    checked = run(task, Selection(list(found.candidates) or paths), runner)
    exports: list[Exported] = []
    for case in checked.cases:
        if progress:
            progress(len(exports), len(checked.cases))
        exports.append(_export(order, case, found, runner))
    return checked, exports


def _export(order: Order, checked: CaseResult, found: Search, runner: Runner) -> Exported:
    name = checked.name
    if any(each.severity == "error" for each in checked.diagnostics):
        return Exported(name)
    case = Compilation(found.candidate(checked.file), Resources(runner.memo, runner.jobs))
    case = case.edition(order.language) if order.language else case
    folder = order.out / (order.preset or order.to) / name
    source = Source(case, order.printing, folder, order.base_url)
    try:
        exported = _write(order, source)
    except NotForThisKind as reason:
        return Exported(name, skipped=str(reason))
    except WouldOverwrite as refusal:
        return Exported(name, refused=str(refusal))
    except CaseError as error:
        exported, diagnostics = Exported(name), error.diagnostics
    else:
        diagnostics = tuple(case.diagnostics)
    fresh = [each for each in dict.fromkeys(diagnostics) if each not in checked.diagnostics]
    return replace(exported, diagnostics=fresh)


def _write(order: Order, source: Source) -> Exported:
    case, folder = source.case, source.folder
    readers = Readers(case.candidate, case.project.used, case.resources.memo, folder / CASE_COPY)
    if order.to == "zip":
        from casewright.export.archive import player_zip

        [file] = write_files(order.out, "zip", {f"{source.name}.zip": player_zip(source)}, readers)
        return Exported(source.name, file)
    files = _files(order, source)
    write_outputs(folder.parent, folder.name, files, whole=True, readers=readers)
    return Exported(source.name, source.folder, list(files))


def _files(order: Order, source: Source) -> dict[str, bytes]:
    to = order.to
    if to == "itch":
        from casewright.export.itch import itch_files

        return itch_files(source)
    if order.preset:
        from casewright.export.shops import SHOPS, shop_images

        return shop_images(source, SHOPS[order.preset])
    if to == "images":
        from casewright.export.images import card_images

        return card_images(source)
    if to == "tts":
        from casewright.export.tts import saved_object

        return saved_object(source)
    from casewright.export.spreadsheet import sheet_files

    return sheet_files(source, "csv" if to == "csv" else "xlsx")


def _is_folder_url(typed: str) -> bool:
    try:
        url = urlsplit(typed)
    except ValueError:
        return False
    placed = url.netloc if url.scheme in ("http", "https") else url.scheme == "file"
    return bool(placed) and not url.query and not url.fragment
