"""A case as the editing worker holds it, for as long as its files stay the same."""

import hashlib
from collections.abc import Sequence
from dataclasses import asdict
from functools import cached_property
from pathlib import Path
from typing import Any

from casewright.errors import CasewrightError
from casewright.loading.shapes import Shape, shape_of
from casewright.model.names import Ref
from casewright.reports.views import GraphView, View
from casewright.source.project import Project
from casewright.studio.forms import shape_data, typed_values
from casewright.symbols import Symbol, Symbols
from casewright.workflow.compilation import Compilation

_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")


class Editable:
    def __init__(self, file: Path) -> None:
        self.file = file
        self.case = Compilation.of(file)
        self.loaded = self.case.loaded
        used = self.case.project.used
        self._digests = {name: used[name] for name in used if not name.lower().endswith(_PICTURES)}
        # A write names this, to say which text of the files it was meant for.
        self.version = hashlib.sha256(ascii(self._digests).encode()).hexdigest()[:16]

    def is_current(self) -> bool:
        return Project(self.case.project.root).still_has(self._digests)

    @cached_property
    def shape(self) -> Shape:
        if self.loaded.model is None:
            raise CasewrightError(f"{self.file.name} cannot be read. See Problems for the reason.")
        return shape_of(self.case.game.model)

    @cached_property
    def values(self) -> dict[str, Any]:
        return typed_values(self.loaded, self.shape)

    @cached_property
    def symbols(self) -> Symbols:
        assert self.case.resolved is not None
        return Symbols(self.case.resolved, self.loaded.state.damaged)

    def lacks_address(self, symbol: Symbol) -> bool:
        """Whether its address is a stand-in, which all such entries share."""
        return (*symbol.path, "address") in self.loaded.state.damaged

    @cached_property
    def views(self) -> Sequence[View]:
        return self.case.game.views(self.case.resolved) if self.case.resolved else ()

    @cached_property
    def _first_listed(self) -> dict[Ref, Symbol]:
        names = [each for each in self.symbols if each.ref.kind == "name"]
        return {each.address: each for each in reversed(names) if each.address}

    def resident(self, symbol: Symbol) -> str | None:
        """Whom the directory lists at an article's address."""
        listed = self._first_listed.get(symbol.ref)
        if listed is None or self.lacks_address(symbol):
            return None
        return listed.written(listed.ref, alone=False)

    def as_data(self) -> dict[str, Any]:
        """Returns all that the forms need. Directory names may be many, so they are asked for."""
        if self.loaded.model is None:
            return {"version": self.version, "kind": self.loaded.kind, "shape": None}
        return {
            "version": self.version,
            "kind": self.loaded.kind,
            "shape": shape_data(self.shape),
            "values": self.values,
            "link_kinds": self.symbols.link_kinds,
            "symbols": [self._symbol(each) for each in self.symbols if each.ref.kind != "name"],
            "views": {
                each.name: {} if isinstance(each, GraphView) else asdict(each)
                for each in self.views
            },
        }

    def _symbol(self, symbol: Symbol) -> dict[str, Any]:
        return {
            "path": symbol.path,
            "kind": symbol.ref.kind,
            "label": symbol.label,
            "resident": self.resident(symbol),
            "number": getattr(symbol.entry, "number", None),
            "written": symbol.written(symbol.ref, alone=True),
            "spellings": [
                symbol.written(ref, alone) for ref in symbol.names for alone in (True, False)
            ],
        }


_held: dict[Path, Editable] = {}


def editable(file: Path) -> Editable:
    """Returns the case as it is on disk, and reads it again only after a change."""
    if file not in _held or not _held[file].is_current():
        _held.clear()
        _held[file] = Editable(file)
    return _held[file]
