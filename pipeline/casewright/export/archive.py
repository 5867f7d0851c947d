"""One zip with all that a table of players needs."""

import io
import zipfile
from dataclasses import replace

from casewright.export.source import Source

# The earliest time that a zip can hold, and a plain file that everyone may read, as on Unix.
_NO_TIME = (1980, 1, 1, 0, 0, 0)
_UNIX, _READABLE = 3, 0o100644 << 16


def player_zip(source: Source) -> bytes:
    case, options = source.case, source.options()
    files = source.print(source.printables(options), options).files
    for name in case.companions:
        other = replace(source, case=case.companion(name))
        missing = [each for each in other.printables(other.options()) if each.name not in files]
        files |= other.print(missing, other.options()).files
    if case.player:
        files["play.html"] = case.player

    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in sorted(files.items()):
            entry = zipfile.ZipInfo(f"{source.name}/{name}", _NO_TIME)
            entry.create_system, entry.external_attr = _UNIX, _READABLE
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return content.getvalue()
