"""The language server, spoken to as an editor does. One server serves all tests."""

import asyncio
import sys

import pytest
import pytest_lsp
from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pytest_lsp import ClientServerConfig, LanguageClient, client_capabilities

from tests.support.cases import write

pytestmark = pytest.mark.asyncio(loop_scope="module")

DECK = """\
kind: crime-story
title: The Prize Marrow
timeline: {start: "09:00", end: "10:30", step: 15}
cards:
  - id: tent
    text: The 🥒 is hollow. See card [[heap]].
    leads:
      - {text: Search the compost, card: heap, minutes: 15}
  - id: heap
    title: Compost
    text: No seeds.
solution:
  questions:
    - {ask: Who?, answer: Edna, evidence: [heap]}
"""
CITY = """\
kind: chicago-city
title: Lakeside
districts: [{letter: N, name: Northside, houses: 12}]
directory: people.csv
"""
PEOPLE = 'notes,name,address\n"two\nlines",Opal Finch,N3\n,Hotel Marlin,N7\n'
MISSION = """\
kind: chicago-mission
number: 1
title: The Lost Parrot
city: ../city.yaml
time_crunch: {day: Tuesday, division: 2}
intro: The parrot of [[Opal Finch]] is gone. Poor Opal Finch.
articles:
  - {address: N3, who: Opal Finch, text: It is in the wash.}
questions:
  - {ask: Where?, answer: In the wash, points: 5, evidence: [N3]}
"""


@pytest_lsp.fixture(
    scope="module", config=ClientServerConfig([sys.executable, "-m", "casewright", "lsp"])
)
async def client(lsp_client: LanguageClient):
    capabilities = client_capabilities("visual-studio-code")
    await lsp_client.initialize_session(types.InitializeParams(capabilities))
    yield
    await lsp_client.shutdown_session()
    assert await lsp_client._server.wait() == 0


class Editor:
    def __init__(self, client, root):
        self.client, self.root, self.texts = client, root, {}

    def uri(self, name):
        return (self.root / name).as_uri()

    def type(self, name, text):
        """Shows a file with this text, which is not saved."""
        self.client.diagnostics.clear()
        if name in self.texts:
            document = types.VersionedTextDocumentIdentifier(2, self.uri(name))
            change = types.TextDocumentContentChangeWholeDocument(text)
            self.client.text_document_did_change(
                types.DidChangeTextDocumentParams(document, [change])
            )
        else:
            item = types.TextDocumentItem(self.uri(name), "yaml", 1, text)
            self.client.text_document_did_open(types.DidOpenTextDocumentParams(item))
        self.texts[name] = text

    def close(self, name):
        document = types.TextDocumentIdentifier(self.uri(name))
        self.client.text_document_did_close(types.DidCloseTextDocumentParams(document))
        del self.texts[name]

    async def problems(self, name):
        async with asyncio.timeout(60):
            while self.uri(name) not in self.client.diagnostics:
                await asyncio.sleep(0.01)
        return list(self.client.diagnostics[self.uri(name)])

    def at(self, name, words):
        """The place after these words, in UTF-16 units."""
        before = self.texts[name][: self.texts[name].index(words) + len(words)]
        units = len(before.rpartition("\n")[2].encode("utf-16-le")) // 2
        return {
            "text_document": types.TextDocumentIdentifier(self.uri(name)),
            "position": types.Position(before.count("\n"), units),
        }

    async def offers(self, name, text):
        """The completions at the ^ in this text."""
        self.type(name, text.replace("^", ""))
        params = types.CompletionParams(**self.at(name, text.partition("^")[0]))
        found = await self.client.text_document_completion_async(params)
        return [item.text_edit.new_text for item in found.items]

    def offset(self, text, position):
        lines = text.split("\n")
        start = lines[position.line].encode("utf-16-le")[: 2 * position.character]
        return sum(len(line) + 1 for line in lines[: position.line]) + len(
            start.decode("utf-16-le")
        )

    def text(self, uri):
        name = uri.removeprefix(self.root.as_uri() + "/")
        return name, self.texts.get(name) or (self.root / name).read_text(encoding="utf-8")

    def marked(self, uri, marked):
        name, text = self.text(uri)
        return name, text[self.offset(text, marked.start) : self.offset(text, marked.end)]

    def applied(self, edit):
        changed = {}
        for uri, changes in edit.changes.items():
            name, text = self.text(uri)
            for each in sorted(changes, key=lambda each: each.range.start, reverse=True):
                start, end = (self.offset(text, at) for at in (each.range.start, each.range.end))
                text = text[:start] + each.new_text + text[end:]
            changed[name] = text
        return changed


@pytest.fixture
def editor(client, project):
    files = {"deck.yaml": DECK, "city.yaml": CITY, "people.csv": PEOPLE}
    for name, text in (files | {"one/case.yaml": MISSION, "two/case.yaml": MISSION}).items():
        write(project / name, text)
    editor = Editor(client, project.resolve())
    yield editor
    for name in list(editor.texts):
        editor.close(name)


async def test_problems_follow_unsaved_text_and_a_quick_fix_mends_one(editor, client):
    editor.type("deck.yaml", DECK.replace("[[heap]]", "[[hepa]]").replace("title: C", "titel: C"))
    mention, key = await editor.problems("deck.yaml")
    assert mention.code == "unknown-mention"
    assert editor.marked(editor.uri("deck.yaml"), mention.range)[1] == "[[hepa]]"
    document = editor.at("deck.yaml", "")["text_document"]
    params = types.CodeActionParams(document, key.range, types.CodeActionContext([key]))
    [fix] = await client.text_document_code_action_async(params)
    assert editor.applied(fix.edit) == {"deck.yaml": DECK.replace("[[heap]]", "[[hepa]]")}
    editor.type("deck.yaml", DECK)
    assert await editor.problems("deck.yaml") == []


async def test_the_proof_runs_on_unsaved_text(editor):
    editor.type("deck.yaml", DECK.replace("minutes: 15", "minutes: 120"))
    assert "unsolvable" in [each.code for each in await editor.problems("deck.yaml")]


async def test_a_change_in_an_included_sheet_shows_in_its_cell_and_in_the_missions(editor):
    editor.type("people.csv", PEOPLE.replace("Opal", "Pearl").replace("N7", "N70"))
    [off_map] = await editor.problems("people.csv")
    assert editor.marked(editor.uri("people.csv"), off_map.range)[1] == "N70"
    assert "unknown-reference" in [each.code for each in await editor.problems("two/case.yaml")]
    editor.client.diagnostics.clear()
    editor.close("people.csv")
    assert await editor.problems("two/case.yaml") == []


async def test_a_translation_is_checked_as_it_is_typed(editor, cli):
    assert cli("translate", "deck.yaml", "--to", "de")[0] == 0
    name = "translations/deck.de.po"
    text = (editor.root / name).read_text(encoding="utf-8")
    editor.type(name, text.replace('[[heap]]."\nmsgstr ""', '[[heap]]."\nmsgstr "[[tent]]"'))
    assert "translation-mismatch" in [each.code for each in await editor.problems(name)]


async def test_yaml_of_other_programs_is_left_alone_but_a_broken_case_is_not(editor):
    editor.type("workflow.yml", "on: [push\n")
    assert await editor.problems("workflow.yml") == []
    editor.type("new.yaml", "kind: crime-story\ncards: [\n")
    assert "syntax" in [each.code for each in await editor.problems("new.yaml")]


@pytest.mark.parametrize(
    ("name", "old", "new", "expected"),
    [
        ("deck.yaml", "    title: Compost", "    arr^", ["arrows: "]),
        ("deck.yaml", "minutes: 15}", "minutes: 15, unt^}", ["until: "]),
        ("deck.yaml", "card: heap,", "card: ^,", ["tent", "heap"]),
        ("deck.yaml", "[heap]}", "[heap, te^]}", ["tent"]),
        ("deck.yaml", "No seeds.", "No seeds, as on [[te^", ["tent]]"]),
        ("deck.yaml", "crime-story", "bl^", ["black-stories"]),
        ("one/case.yaml", "Tuesday", "Su^", ["Sunday"]),
        ("one/case.yaml", "[[Opal Finch]]", "[[mar^]]", ["Hotel Marlin"]),
        ("one/case.yaml", "{address: N3", "{address: ^", ["N3", "N7"]),
        ("one/case.yaml", "who: Opal Finch", "who: Opal F^", ["Opal Finch"]),
        ("one/case.yaml", "[N3]", "[N^]", ["intro", "N3"]),
    ],
)
async def test_completion(editor, name, old, new, expected):
    text = (editor.root / name).read_text(encoding="utf-8")
    assert await editor.offers(name, text.replace(old, new)) == expected


async def test_hover_tells_of_a_card_and_of_a_key(editor, client):
    editor.type("deck.yaml", DECK)
    card = await client.text_document_hover_async(
        types.HoverParams(**editor.at("deck.yaml", "[[h"))
    )
    assert card.contents.value == "Card 2 (heap)\n\nNo seeds."
    key = await client.text_document_hover_async(
        types.HoverParams(**editor.at("deck.yaml", "minu"))
    )
    assert key.contents.value.startswith("How long it takes")


async def test_definition_and_references_cross_files(editor, client):
    editor.type("one/case.yaml", MISSION)
    at = editor.at("one/case.yaml", "[[Op")
    found = await client.text_document_definition_async(types.DefinitionParams(**at))
    assert [editor.marked(each.uri, each.range) for each in found] == [
        ("people.csv", "Opal Finch"),
        ("one/case.yaml", "N3"),
    ]
    params = types.ReferenceParams(context=types.ReferenceContext(False), **at)
    found = await client.text_document_references_async(params)
    assert sorted(editor.marked(each.uri, each.range) for each in found) == [
        (f"{mission}/case.yaml", words)
        for mission in ("one", "two")
        for words in ("Opal Finch", "[[Opal Finch]]")
    ]


async def test_rename_reaches_the_whole_city_and_saves_nothing(editor, client):
    editor.type("one/case.yaml", "# Unsaved.\n" + MISSION)
    at = editor.at("one/case.yaml", "who: Op")
    edit = await client.text_document_rename_async(types.RenameParams(new_name="Ida Wren", **at))
    renamed = MISSION.replace("Opal Finch", "Ida Wren").replace("Poor Ida Wren", "Poor Opal Finch")
    assert editor.applied(edit) == {
        "one/case.yaml": "# Unsaved.\n" + renamed,
        "two/case.yaml": renamed,
        "people.csv": PEOPLE.replace("Opal Finch", "Ida Wren"),
    }
    assert "case.yaml:7" in client.messages[-1].message
    assert (editor.root / "people.csv").read_text(encoding="utf-8") == PEOPLE


async def test_a_rename_that_would_join_two_cards_is_refused(editor, client):
    editor.type("deck.yaml", DECK)
    params = types.RenameParams(new_name="tent", **editor.at("deck.yaml", "card: he"))
    with pytest.raises(JsonRpcException, match="has that id already"):
        await client.text_document_rename_async(params)


async def test_the_outline_lists_the_parts_in_the_order_of_the_file(editor, client):
    editor.type("deck.yaml", DECK.replace("No seeds.", ""))
    params = types.DocumentSymbolParams(editor.at("deck.yaml", "")["text_document"])
    found = await client.text_document_document_symbol_async(params)
    names = ["Timeline", "Card 1 (tent)", "Card 2 (heap)", "Question 1"]
    assert [each.name for each in found] == names


async def test_completion_goes_on_while_the_settings_are_broken(editor):
    write(editor.root / "casewright.toml", "paper =")
    assert "heap" in await editor.offers("deck.yaml", DECK.replace("card: heap", "card: he^"))


async def test_a_change_on_disk_keeps_text_that_is_open_through_a_link(editor, client):
    (editor.root / "link.yaml").symlink_to("deck.yaml")
    editor.type("link.yaml", DECK.replace("[[heap]]", "[[hepa]]"))
    await editor.problems("link.yaml")
    client.diagnostics.clear()
    change = types.FileEvent(editor.uri("deck.yaml"), types.FileChangeType.Changed)
    client.workspace_did_change_watched_files(types.DidChangeWatchedFilesParams([change]))
    assert [each.code for each in await editor.problems("link.yaml")] == ["unknown-mention"]
