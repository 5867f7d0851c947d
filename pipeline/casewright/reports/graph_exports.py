"""A graph as Graphviz DOT and as a Mermaid flowchart."""

from collections.abc import Iterable

from casewright.reports.graph import EdgeStyle, Graph, Node, NodeStyle
from casewright.reports.wording import shortened

_ROUTE = "#b3261e"
_FREE = "#2b6f3a"
_FILLS: dict[NodeStyle, str] = {
    "plain": "#ffffff",
    "given": "#dcebdd",
    "offered": "#dfe9f7",
    "handout": "#f3e8d0",
    "aside": "#eeeeee",
    "unreachable": "#fbe3e0",
}
_DOT_EDGES: dict[EdgeStyle, str] = {
    "paid": "",
    "framed": ", style=dashed",
    "free": f', color="{_FREE}", penwidth=2',
    "needed": ", style=dotted, arrowhead=dot",
}
_LOOKS: dict[EdgeStyle, str] = {
    "paid": "solid",
    "framed": "broken",
    "free": "green",
    "needed": "round head",
}
_MERMAID_EDGES: dict[EdgeStyle, str] = {
    "paid": "-->",
    "framed": "-.->",
    "free": "==>",
    "needed": "-.-o",
}


def _lines(node: Node) -> list[str]:
    marks = [f"step {node.step}"] * bool(node.step) + [node.tag] * bool(node.tag)
    marks += [f"Q{number}" for number in node.questions]
    return [
        line for line in (f"{node.key} {shortened(node.title)}".strip(), ", ".join(marks)) if line
    ]


def _dot_text(lines: Iterable[str]) -> str:
    # Graphviz reads HTML entities even in plain labels.
    signs = str.maketrans({"\\": "\\\\", '"': '\\"', "&": "&amp;"})
    return '"' + "\\n".join(line.translate(signs) for line in lines) + '"'


def _mermaid_text(lines: Iterable[str]) -> str:
    def escaped(line: str) -> str:
        return "".join(
            sign if sign.isalnum() or sign in " ,.–…" else f"#{ord(sign)};" for sign in line
        )

    # Mermaid takes any line with "direction TB" in it for a command, quoted or not.
    return '"' + "<br>".join(map(escaped, lines)).replace("direction ", "direction#32;") + '"'


def _key(graph: Graph) -> list[str]:
    """Explains the line styles in words, for formats that have no drawn legend."""
    used = {edge.style for edge in graph.edges}
    return [f"{look} = {graph.legend[style]}" for style, look in _LOOKS.items() if style in used]


def as_dot(graph: Graph, title: str) -> str:
    lines = [
        "digraph {",
        f'  graph [rankdir=LR, labelloc=t, fontname="sans-serif", '
        f"label={_dot_text([shortened(title, 200), *_key(graph)])}];",
        '  node [shape=box, style="rounded,filled", fontname="sans-serif"];',
        '  edge [fontname="sans-serif", fontsize=10];',
    ]
    marked = f', color="{_ROUTE}", penwidth=2.5'
    for node in graph.nodes:
        look = f'fillcolor="{_FILLS[node.style]}"' + marked * node.on_route
        lines.append(f"  {_dot_text([node.key])} [label={_dot_text(_lines(node))}, {look}];")
    for edge in graph.edges:
        look = _DOT_EDGES[edge.style] + marked * (edge.on_route and edge.style != "free")
        ends = f"{_dot_text([edge.source])} -> {_dot_text([edge.target])}"
        lines.append(f"  {ends} [label={_dot_text([edge.label])}{look}];")
    return "\n".join([*lines, "}", ""])


def as_mermaid(graph: Graph) -> str:
    ids = {node.key: f"n{index}" for index, node in enumerate(graph.nodes, 1)}
    lines = ["flowchart LR", *(f"  %% {line}" for line in _key(graph))]
    lines += [
        f"  {ids[node.key]}[{_mermaid_text(_lines(node))}]:::{node.style}" for node in graph.nodes
    ]
    for edge in graph.edges:
        label = f"|{_mermaid_text([edge.label])}|" if edge.label else ""
        lines.append(f"  {ids[edge.source]} {_MERMAID_EDGES[edge.style]}{label} {ids[edge.target]}")
    lines += [
        f"  classDef {style} fill:{fill},stroke:#777,color:#000" for style, fill in _FILLS.items()
    ]
    marked = f"stroke:{_ROUTE},stroke-width:3px"
    if nodes := [ids[node.key] for node in graph.nodes if node.on_route]:
        lines += [f"  classDef route {marked}", f"  class {','.join(nodes)} route"]
    free = [at for at, edge in enumerate(graph.edges) if edge.style == "free"]
    route = [at for at, edge in enumerate(graph.edges) if edge.on_route and edge.style != "free"]
    for edges, look in ((free, f"stroke:{_FREE}"), (route, marked)):
        if edges:
            lines.append(f"  linkStyle {','.join(map(str, edges))} {look}")
    return "\n".join([*lines, ""])
