"""Opening the files that a case names in place of a list or a city."""

import os
from pathlib import Path

from casewright.diagnostics import KeyPath
from casewright.diagnostics.rules import LIMIT
from casewright.loading.places import Mount
from casewright.loading.reading import Reading
from casewright.loading.shapes import Shape
from casewright.source.decoding import decode
from casewright.source.document import Unreadable
from casewright.source.limits import LARGEST_TEXT_FILE
from casewright.source.project import FileRefused, Project
from casewright.source.yaml_file import YamlDocument, read_yaml

_YAML = (".yaml", ".yml", ".json")


def open_yaml(project: Project, file: Path) -> YamlDocument:
    """Raises FileRefused and Unreadable."""
    return read_yaml(file, decode(project.read(file, LARGEST_TEXT_FILE), file))


def locate_file(reading: Reading, typed: str, path: KeyPath) -> Path:
    """The file that the value at `path` names, starting from the file that holds that value."""
    holder = reading.places.resolve(path)[0].file
    return Path(os.path.normpath(holder.parent / typed.strip().replace("\\", "/")))


def mount_file(reading: Reading, typed: str, shape: Shape, path: KeyPath) -> object:
    """The data in the file named at `path`, or None once the reason is reported."""
    file = locate_file(reading, typed, path)
    holders = (reading.places.mounts.get(path[:depth]) for depth in range(len(path)))
    if any(holder and holder.file == file for holder in holders):
        message = f"{file.name} includes itself."
        reading.report(path, message, "Name a file that holds only this part.", LIMIT)
        return None
    try:
        document = open_yaml(reading.project, file)
    except FileRefused as refused:
        reading.report(path, refused.message, refused.hint, refused.rule)
        return None
    except Unreadable as unreadable:
        reading.faults += [(path, diagnostic) for diagnostic in unreadable.diagnostics]
        return None
    reading.places.mounts[path] = Mount(file, document)
    return document.data
