"""The check that a design's files exist, which needs no PDF engine."""

from collections.abc import Iterator

from casewright.diagnostics import Finding, KeyPath
from casewright.diagnostics.lints import BAD_DESIGN
from casewright.model.base import CaseModel
from casewright.source.project import FileRefused, Project


def missing_design_files(case: CaseModel, project: Project) -> Iterator[Finding]:
    if (design := case.design) is None:
        return
    named: dict[KeyPath, str | None] = {("design", "stylesheet"): design.stylesheet}
    named |= {("design", "fonts", index): font for index, font in enumerate(design.fonts)}
    for path, name in named.items():
        try:
            if name:
                project.read(name)
        except FileRefused as refused:
            yield Finding(BAD_DESIGN, path, refused.message, refused.hint)
    if design.templates and not project.files_in(design.templates):
        message = f"There is no folder {design.templates} with templates in it."
        hint = "Check its name. A path starts from the folder of the file that holds it."
        yield Finding(BAD_DESIGN, ("design", "templates"), message, hint)
