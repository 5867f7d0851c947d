"""Links ES modules into one script, since a single offline page cannot load files.

Each module runs in a scope of its own, after those that it imports. The linker reads the forms
that the players use, and refuses the others: named imports, and `export` before a `function`,
`class` or `const`.
"""

import re
from graphlib import TopologicalSorter
from pathlib import Path

SHELL = Path(__file__).parent / "shell"

# The same prefix stands under "imports" in package.json, for Biome and tsc.
_SHELL_PREFIX = "#shell/"
_IMPORT = re.compile(r'^import \{([^}]*)\} from "([^"]+)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async function|function|class|const) ([\w$]+))", re.MULTILINE)
_OTHER_FORM = re.compile(r"^(?:import|export)\b.*", re.MULTILINE)


def link(entry: Path) -> str:
    """Return one script that does what importing `entry` would."""
    sources: dict[Path, str] = {}
    imports: dict[Path, list[Path]] = {}
    waiting = [entry.resolve()]
    while waiting:
        file = waiting.pop()
        if file not in sources:
            sources[file] = file.read_text(encoding="utf-8")
            imports[file] = [_resolve(path, file) for _, path in _IMPORT.findall(sources[file])]
            waiting += imports[file]
    order = TopologicalSorter(imports).static_order()
    names = {file: f"module${index}" for index, file in enumerate(order)}
    return "".join(_scoped(file, sources[file], names) for file in names)


def _resolve(path: str, importer: Path) -> Path:
    folder = SHELL if path.startswith(_SHELL_PREFIX) else importer.parent
    return (folder / path.removeprefix(_SHELL_PREFIX)).resolve()


def _scoped(file: Path, source: str, names: dict[Path, str]) -> str:
    def binding(match: re.Match[str]) -> str:
        members = re.sub(r"\s+as\s+", ": ", match[1])
        return f"const {{{members}}} = {names[_resolve(match[2], file)]};\n"

    exported = ", ".join(name for _, name in _EXPORT.findall(source))
    body = _EXPORT.sub(r"\1", _IMPORT.sub(binding, source))
    if other := _OTHER_FORM.search(body):
        raise ValueError(f"{file.name}: the linker does not read `{other[0]}`.")
    return (
        f"// {file.name}\nconst {names[file]} = (() => {{\n{body}return {{ {exported} }};\n}})();\n"
    )
