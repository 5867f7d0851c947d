"""One zip with all that a table of players needs."""

import io
import zipfile
from collections.abc import Mapping
from dataclasses import replace

from casewright.exports.job import ExportJob
from casewright.printing.options import PrintOptions

# The earliest time that a zip can hold, and a plain file that everyone may read, as on Unix.
_NO_TIME = (1980, 1, 1, 0, 0, 0)
_UNIX, _READABLE = 3, 0o100644 << 16


def player_zip(job: ExportJob) -> bytes:
    files = print_files(job, job.options())
    if job.case.player:
        files["play.html"] = job.case.player
    return zipped({f"{job.name}/{name}": data for name, data in files.items()})


def print_files(job: ExportJob, options: PrintOptions) -> dict[str, bytes]:
    """Returns the case's PDFs, and those that it needs from others, such as its city's."""
    files = job.print(job.printables(options), options).files
    for name in job.case.companions:
        other = replace(job, case=job.case.companion(name))
        its = other.options(product=False)
        missing = [each for each in other.printables(its) if each.name not in files]
        files |= other.print(missing, its).files
    return files


def zipped(files: Mapping[str, bytes]) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in sorted(files.items()):
            entry = zipfile.ZipInfo(name, _NO_TIME)
            entry.create_system, entry.external_attr = _UNIX, _READABLE
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return content.getvalue()
