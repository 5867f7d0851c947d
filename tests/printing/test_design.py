"""An author's stylesheet and templates: what they can do, and what they cannot reach."""

import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from casewright.printing import sandbox
from casewright.source.project import Project
from tests.support.cases import write
from tests.support.pdf import colour_at, found, has_text, page_texts, pdf_objects, picture_of

STYLESHEET, TEMPLATES = {"stylesheet": "own.css"}, {"templates": "own"}
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 40">{}</svg>'
PRIVATE = SVG.format('<text id="t" y="20">Private</text>')


@pytest.fixture
def server():
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    with HTTPServer(("127.0.0.1", 0), Handler) as listening:
        threading.Thread(target=listening.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{listening.server_port}/a.svg", asked
        listening.shutdown()


@pytest.fixture(params=["server", "file", "climbing", "encoded", "link"])
def outside(request, server, tmp_path, tmp_path_factory):
    """An address outside the project. Afterwards, the server must not have been asked."""
    file = write(tmp_path_factory.mktemp("outside") / "private.svg", PRIVATE)
    (tmp_path / "link.svg").symlink_to(file)
    url, asked = server
    yield {
        "server": url,
        "file": file.as_uri(),
        "climbing": f"../{file.parent.name}/private.svg",
        "encoded": f"%2e%2e%2f{file.parent.name}/private.svg",
        "link": "link.svg",
    }[request.param]
    assert asked == []


def test_a_stylesheet_applies_after_ours_and_its_files_are_noted(one_card, tmp_path):
    write(tmp_path / "own.css", '@import "more/colours.css";')
    write(tmp_path / "more/colours.css", ".number { background: #00ff00 }")
    project = Project(tmp_path)
    printed = one_card(STYLESHEET, project=project)
    assert found(printed) == []
    assert colour_at(picture_of(printed.files["cards.pdf"], 0), 8.5, 8.5) == (0, 255, 0)
    assert set(project.used) == {"own.css", "more/colours.css"}


def test_gradients_patterns_and_opacity_survive_the_joining(one_card, tmp_path):
    write(tmp_path / "dot.svg", SVG.format('<rect width="90" height="40" fill="#00f"/>'))
    css = """.number { background: linear-gradient(#0f0, #0f0); opacity: 0.99 }
             .lead { background: url(dot.svg) 0 0 / 9px 4px; color: lab(50 20 20) }"""
    write(tmp_path / "own.css", css)
    picture = picture_of(one_card(STYLESHEET).files["cards.pdf"], 0)
    assert colour_at(picture, 8.5, 8.5) == pytest.approx((0, 255, 0), abs=9)
    assert colour_at(picture, 50, 71) == pytest.approx((0, 0, 255), abs=70)


@pytest.mark.parametrize("css", ["p { colour: red }", '@import "own.css";', b"\xff\xfe", None])
def test_a_faulty_stylesheet_is_reported(one_card, tmp_path, css):
    if css:
        write(tmp_path / "own.css", css)
    assert found(one_card(STYLESHEET)) == [("bad-design", ("design", "stylesheet"))]


@pytest.mark.parametrize(
    "css",
    ["p { display: none }", ".face > p { height: 1mm; overflow: hidden }", "p { font-size: 5cm }"],
)
def test_a_stylesheet_cannot_lose_text_silently(one_card, tmp_path, css):
    write(tmp_path / "own.css", css)
    assert ("text-overflow", ("cards", 0)) in [
        (rule, path[:2]) for rule, path in found(one_card(STYLESHEET))
    ]


def test_a_template_replaces_ours(one_card, tmp_path):
    write(tmp_path / "own/card.html", "Exhibit {{ card.number }} {{ prose(card.text, path) }}")
    printed = one_card(TEMPLATES, title=None, leads=[])
    assert found(printed) == []
    assert page_texts(printed.files["cards.pdf"])[0].startswith("Exhibit 1")


def test_text_that_a_template_leaves_out_is_reported(one_card, tmp_path):
    write(tmp_path / "own/card.html", "{{ card.title | upper }} {{ card.text }}")
    printed = one_card(TEMPLATES)
    assert found(printed) == [("unprinted-text", ("cards", 0, "leads", 0, "text"))]
    assert "1 other like it" in printed.findings[0].message


def test_a_conditional_arrow_that_a_template_leaves_out_is_reported(one_card, tmp_path):
    write(tmp_path / "own/card.html", "{{ card.title }} {{ card.text }}")
    printed = one_card(TEMPLATES, leads=[], arrows=[2, {"card": 5, "requires": 3}])
    assert found(printed) == [("unprinted-text", ("cards", 0, "arrows", 1))]


def test_files_that_replace_nothing_are_reported(one_card, tmp_path):
    write(tmp_path / "own/back.html", '{% include "part.html" %}')
    for name in ("part.html", "cards.html", "labels.toml", "base.css", "notes.txt"):
        write(tmp_path / "own" / name, "")
    unused = [each for each in one_card(TEMPLATES).findings if each.rule.name == "unused-template"]
    names = [each.message.split()[0] for each in unused]
    assert names == ["own/base.css", "own/cards.html", "own/labels.toml"]
    assert unused[1].hint == "Did you mean card.html?"


@pytest.mark.parametrize(
    ("html", "file"),
    [
        ('<img src="a b.svg">', "own/a b.svg"),
        ("<img src=../art/a.svg>", "art/a.svg"),
        ("<style>div::after {content: url('a.svg')}</style><div></div>", "own/a.svg"),
        ('<img src="own/a.svg">', "own/a.svg"),
    ],
)
def test_a_template_finds_a_picture_from_its_folder_or_the_root(one_card, tmp_path, html, file):
    write(tmp_path / "own/back-ground.html", html)
    write(tmp_path / file, SVG.format('<text y="20">Crest</text>'))
    printed = one_card(TEMPLATES)
    assert found(printed) == []
    assert has_text(printed.files["cards.pdf"], "Crest")


def test_a_template_that_ours_import_can_be_replaced(one_card, tmp_path):
    macro = '{% macro fingerprint(ink, weight) %}<text y="50">Whorl</text>{% endmacro %}'
    write(tmp_path / "own/figures.svg", macro)
    printed = one_card(TEMPLATES)
    assert found(printed) == []
    assert has_text(printed.files["cards.pdf"], "Whorl")


def test_a_folder_that_replaces_nothing_is_reported(one_card, tmp_path):
    write(tmp_path / "own/crad.html", "Hello")
    (finding,) = one_card(TEMPLATES).findings
    assert finding.rule.name == "bad-design" and "card.html" in finding.hint


@pytest.mark.parametrize(
    "template",
    [
        "{% if %}",
        "{{ card.nonsense }}",
        "{{ card.__class__.__mro__ }}",
        "{{ prose.__globals__ }}",
        "{{ card.parse_file('notes.txt') }}",
        "{{ card.leads.clear() }}",
        "{% include '../notes.txt' %}",
        "{{ 'a' * 10 ** 10 }}",
        "{{ 'a' | center(10 ** 10) }}",
        "{{ 'a'.ljust(10 ** 10) }}",
        "{{ '%9999999999d' % 1 }}",
        "{{ '%9999999999d' | format(1) }}",
        "{{ '{:9999999999}'.format(1) }}",
        "{{ ('a' * 10 ** 6).replace('a', 'b' * 10 ** 4) }}",
        "{{ range(10 ** 4) | join('b' * 10 ** 6) }}",
        "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
        "{% for a in range(99999) %}{{ 'a' * 99999 }}{% endfor %}",
        "{% macro m(a) %}{{ m(a ~ a) }}{% endmacro %}{{ m('a') }}",
    ],
)
def test_a_faulty_or_greedy_template_is_stopped(one_card, tmp_path, monkeypatch, template):
    monkeypatch.setattr(sandbox, "MOST_STEPS", 100_000)
    monkeypatch.setattr(sandbox, "MOST_MEMORY", 30_000_000)
    write(tmp_path / "notes.txt", "Private")
    write(tmp_path / "own/card.html", template)
    printed = one_card(TEMPLATES)
    assert found(printed) == [("bad-design", ("design", "templates"))]
    assert "MemoryError" not in printed.findings[0].message
    assert has_text(printed.files["cards.pdf"], "hollowed out")


def test_a_stylesheet_reaches_nothing_outside(one_card, tmp_path, outside):
    css = f"""@import "{outside}"; @font-face {{ font-family: A; src: url("{outside}") }}
              .face {{ background: url("{outside}") }}"""
    write(tmp_path / "own.css", css)
    printed = one_card(STYLESHEET)
    assert {rule for rule, _ in found(printed)} == {"bad-design"}
    assert not has_text(printed.files["cards.pdf"], "Private")


def test_a_template_reaches_nothing_outside(one_card, tmp_path, outside):
    html = f"""<img src="{outside}"><object data="{outside}"></object>
               <link rel="stylesheet" href="{outside}"><link rel="attachment" href="{outside}">
               <a rel="attachment" href="{outside}">A</a>"""
    write(tmp_path / "own/card.html", html)
    printed = one_card(TEMPLATES)
    pdf = printed.files["cards.pdf"]
    assert {rule for rule, _ in found(printed)} == {"bad-design", "unprinted-text"}
    assert not has_text(pdf, "Private")
    assert not any("/EmbeddedFile" in str(each) for each in pdf_objects(pdf))


def test_an_svg_reaches_nothing_outside(one_card, tmp_path, outside):
    tags = f'<use href="{outside}#t"/><image href="{outside}" width="90" height="40"/>'
    write(tmp_path / "scene.svg", SVG.format(tags))
    printed = one_card(image="scene.svg")
    assert found(printed) == [("bad-image", ("cards", 0, "image"))]
    assert not has_text(printed.files["cards.pdf"], "Private")


def test_an_svg_may_use_another_file_of_the_project(one_card, tmp_path):
    write(tmp_path / "inner.svg", PRIVATE)
    write(tmp_path / "scene.svg", SVG.format('<image href="inner.svg" width="90" height="40"/>'))
    assert has_text(one_card(image="scene.svg").files["cards.pdf"], "Private")
