"""Checking cases and exporting those without errors."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from casewright.diagnostics import Diagnostic
from casewright.diagnostics.wording import listed
from casewright.errors import CaseError, CasewrightError
from casewright.exports.job import ExportJob, NotForThisKind
from casewright.exports.result import CaseExport, Export
from casewright.workflow.compilation import Compilation
from casewright.workflow.discovery import DEFAULT_CASES, Search, search
from casewright.workflow.outputs import CASE_COPY, OutputRefused, write_files, write_outputs
from casewright.workflow.readers import Readers
from casewright.workflow.result import CaseResult
from casewright.workflow.run import run
from casewright.workflow.runner import Runner
from casewright.workflow.selection import Selection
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
class ExportOptions:
    to: str
    out: Path
    printing: Mapping[str, Any] = field(default_factory=dict)
    base_url: str | None = None
    budget: int | None = None
    language: str | None = None
    preset: str | None = None

    def __post_init__(self) -> None:
        if self.to not in _OPTIONS:
            raise CasewrightError(f"to: Write {listed(_OPTIONS, 'or')}.")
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


def export(options: ExportOptions, paths: Sequence[Path], runner: Runner) -> Export:
    progress, runner = runner.progress, replace(runner, progress=None)
    found = search(paths, options.out)
    # Named one by one, so that no earlier export is taken for a case.
    task = Task("check", options.budget, language=options.language, editions=False)
    checked = run(task, Selection(list(found.candidates) or paths), runner)
    exports: list[CaseExport] = []
    diagnostics = list(checked.diagnostics)
    for case in checked.cases:
        if progress:
            progress(len(exports), len(checked.cases))
        exported, later = _export(options, case, found, runner)
        exports.append(exported)
        diagnostics += later
    ok = checked.ok and all(each.path or each.skipped for each in exports)
    return Export(ok, tuple(dict.fromkeys(diagnostics)), tuple(exports))


def _export(
    options: ExportOptions, checked: CaseResult, found: Search, runner: Runner
) -> tuple[CaseExport, Sequence[Diagnostic]]:
    """Also returns the case's diagnostics, to which printing may have added some."""
    name = checked.name
    if any(each.severity == "error" for each in checked.diagnostics):
        return CaseExport(name), ()
    case = Compilation(found.candidate(checked.file), Resources(runner.memo, runner.jobs))
    case = case.edition(options.language) if options.language else case
    folder = options.out / (options.preset or options.to) / name
    job = ExportJob(case, options.printing, folder, options.base_url)
    try:
        return _write(options, job), case.diagnostics
    except NotForThisKind as reason:
        return CaseExport(name, skipped=str(reason)), ()
    except OutputRefused as refusal:
        return CaseExport(name, refused=str(refusal)), ()
    except CaseError as error:
        return CaseExport(name), error.diagnostics


def _write(options: ExportOptions, job: ExportJob) -> CaseExport:
    case, folder = job.case, job.folder
    readers = Readers(case.candidate, case.project.used, case.resources.memo, folder / CASE_COPY)
    if options.to == "zip":
        from casewright.exports.archive import player_zip

        [file] = write_files(options.out, "zip", {f"{job.name}.zip": player_zip(job)}, readers)
        return CaseExport(job.name, file)
    files = _files(options, job)
    write_outputs(folder.parent, folder.name, files, whole=True, readers=readers)
    return CaseExport(job.name, job.folder, tuple(files))


def _files(options: ExportOptions, job: ExportJob) -> dict[str, bytes]:
    to = options.to
    if to == "itch":
        from casewright.exports.itch import itch_files

        return itch_files(job)
    if options.preset:
        from casewright.exports.shops import SHOPS, shop_images

        if options.preset not in SHOPS:
            raise CasewrightError(f"preset: Write {listed(SHOPS, 'or')}.")
        return shop_images(job, SHOPS[options.preset])
    if to == "images":
        from casewright.exports.images import card_images

        return card_images(job)
    if to == "tts":
        from casewright.exports.tts import saved_object

        return saved_object(job)
    from casewright.exports.spreadsheet import sheet_files

    return sheet_files(job, "csv" if to == "csv" else "xlsx")


def _is_folder_url(typed: str) -> bool:
    try:
        url = urlsplit(typed)
    except ValueError:
        return False
    placed = url.netloc if url.scheme in ("http", "https") else url.scheme == "file"
    return bool(placed) and not url.query and not url.fragment
