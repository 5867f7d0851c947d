"""A copy of a case whose long lists are sheets."""

from casewright.exports.job import ExportJob
from casewright.loading.spreadsheet_export import SheetFormat, export_sheets


def sheet_files(job: ExportJob, to: SheetFormat) -> dict[str, bytes]:
    files = export_sheets(job.case.loaded, to)
    # The folder has the case's name, and a case.yaml takes its name from its folder.
    return {"case.yaml": files.pop(job.case.loaded.file.name), **files}
