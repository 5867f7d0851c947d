"""The houses of a case's city, with all the missions of the project that are set in it."""

import os
from collections.abc import Iterator

from casewright.errors import CaseError, CasewrightError
from casewright.games.chicago.checks.city import can_be_drawn
from casewright.games.chicago.houses import CityHouses
from casewright.games.chicago.resolved import City, Mission
from casewright.source.project import FileRefused, Project
from casewright.workflow.compilation import Compilation
from casewright.workflow.discovery import neighbours, with_subfolders


def city_houses(compilation: Compilation, despite_errors: bool = False) -> CityHouses:
    """Takes a city or a mission. Its errors matter only if they leave the map in doubt.

    With `despite_errors`, a value that could not be read matters only in a district.
    """
    case = compilation.resolved
    if case is None:
        raise CaseError(compilation.diagnostics)
    if not isinstance(case, City | Mission):
        raise CasewrightError(f"A {case.kind} case has no addresses. Name a city or a mission.")
    city = case.city if isinstance(case, Mission) else case
    letters = set(city.letters)
    unread = compilation.loaded.state.damaged
    in_doubt = any("districts" in path or not despite_errors for path in unread)
    if in_doubt or not can_be_drawn(city) or len(letters) < len(city.letters):
        raise CaseError(compilation.diagnostics)
    own = [case] if isinstance(case, Mission) else []
    return CityHouses(city, [*own, *_other_missions(compilation, city)])


def _other_missions(compilation: Compilation, city: City) -> Iterator[Mission]:
    if city.own_file is None:
        return
    root, files = compilation.candidate.root, compilation.candidate.files
    city_file = files.resolve(root / city.own_file)
    for other in neighbours(root, with_subfolders(root) | with_subfolders(city_file.parent)):
        try:
            # Without its zero bytes, a name in UTF-16 is found too.
            content = Project(other.root, files).read(other.file).replace(b"\0", b"")
        except FileRefused:
            continue
        if other.file == compilation.candidate.file or os.fsencode(city_file.name) not in content:
            continue
        case = Compilation.of(other.file, files).resolved
        its_city = case.city.own_file if isinstance(case, Mission) else None
        if (
            isinstance(case, Mission)
            and its_city
            and files.resolve(other.root / its_city) == city_file
        ):
            yield case
