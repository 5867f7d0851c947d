"""The protocol's messages, and keeping the editor's problems up to date."""

import asyncio
import threading
from pathlib import Path

from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from casewright.diagnostics import Diagnostic
from casewright.errors import CaseError, CasewrightError
from casewright.lsp import navigation
from casewright.lsp.completion import complete
from casewright.lsp.positions import Point, Positions
from casewright.lsp.problems import as_lsp, check_case, is_undecided, quick_fixes
from casewright.lsp.workspace import OpenCase, Workspace
from casewright.source.files import DISK
from casewright.version import VERSION

# Seconds to wait for the next key before checking, and before a long proof.
_PAUSE, _LONG_PAUSE = 0.02, 0.5
_LEFTOVERS_SHOWN = 5


class Server(LanguageServer):
    def __init__(self) -> None:
        # pygls also ends lines at U+2028 and the like, which would misplace partial changes.
        super().__init__("casewright", VERSION, types.TextDocumentSyncKind.Full)
        self.cases = Workspace()
        self.uris: dict[Path, str] = {}
        self.problems: dict[Path, list[Diagnostic]] = {}
        self.is_up_to_date = True
        self.last_readable: dict[Path, OpenCase] = {}
        self._checking: asyncio.Task[None] | None = None
        self._long_proof = threading.Lock()

    def positions(self) -> Positions:
        return Positions(self.cases.files, self.workspace.position_codec, self.uris)

    def changed(self, uri: str, is_open: bool) -> None:
        if (file := _file(uri)) is None:
            return
        if is_open:
            self.uris[file] = uri
        self.cases.change(file, self.workspace.get_text_document(uri).source if is_open else None)
        self.check_soon()

    def check_soon(self) -> None:
        self.is_up_to_date = False
        if self._checking:
            self._checking.cancel()
        self._checking = asyncio.get_running_loop().create_task(self._check())

    async def _check(self) -> None:
        await asyncio.sleep(_PAUSE)
        files, cases = self.cases.files, self.cases.sharing(self.cases.unsaved)
        self.last_readable |= {case.file: case for case in cases if case.compilation.model}
        found = {case.file: check_case(case.file, files, quickly=True) for case in cases}
        hard = [file for file, each in found.items() if any(map(is_undecided, each))]
        found |= {file: [it for it in found[file] if not is_undecided(it)] for file in hard}
        self._publish(found)
        for file in hard:
            await asyncio.sleep(_LONG_PAUSE)
            found[file] = await self._prove_fully(file)
            self._publish(found)

    async def _prove_fully(self, file: Path) -> list[Diagnostic]:
        """A search cannot be stopped, so it runs in a thread that never keeps the server alive."""
        loop, files = asyncio.get_running_loop(), self.cases.files
        result: asyncio.Future[list[Diagnostic]] = loop.create_future()

        def deliver(found: list[Diagnostic]) -> None:
            if not result.cancelled():
                result.set_result(found)

        def search() -> None:
            with self._long_proof:
                if not result.cancelled():
                    loop.call_soon_threadsafe(deliver, check_case(file, files, quickly=False))

        threading.Thread(target=search, daemon=True).start()
        return await result

    def _publish(self, found: dict[Path, list[Diagnostic]]) -> None:
        now: dict[Path, list[Diagnostic]] = {file: [] for file in self.cases.unsaved}
        # A mistake in a shared city is found by each of its missions.
        for diagnostic in dict.fromkeys(each for some in found.values() for each in some):
            now.setdefault(DISK.resolve(diagnostic.file), []).append(diagnostic)
        positions = self.positions()
        for file in {**self.problems, **now}:
            problems = [as_lsp(each, positions) for each in now.get(file, ())]
            self.text_document_publish_diagnostics(
                types.PublishDiagnosticsParams(positions.uri(file), problems)
            )
        self.problems, self.is_up_to_date = now, True

    def cursor(
        self, document: types.TextDocumentIdentifier, position: types.Position
    ) -> tuple[list[OpenCase], Path, Point, Positions]:
        file, positions = _file(document.uri), self.positions()
        if file is None:
            return [], Path(), (0, 0), positions
        return self.cases.cases_of(file), file, positions.point(file, position), positions


def _file(uri: str) -> Path | None:
    """None for a text that has never been saved, and so has no project."""
    path = to_fs_path(uri)
    return DISK.resolve(Path(path)) if path else None


server = Server()


@server.feature(types.TEXT_DOCUMENT_DID_OPEN)
def _opened(params: types.DidOpenTextDocumentParams) -> None:
    server.changed(params.text_document.uri, is_open=True)


@server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
def _changed(params: types.DidChangeTextDocumentParams) -> None:
    server.changed(params.text_document.uri, is_open=True)


@server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
def _closed(params: types.DidCloseTextDocumentParams) -> None:
    server.changed(params.text_document.uri, is_open=False)


@server.feature(types.TEXT_DOCUMENT_DID_SAVE)
def _saved(params: types.DidSaveTextDocumentParams) -> None:
    server.changed(params.text_document.uri, is_open=True)


@server.feature(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)
def _changed_on_disk(params: types.DidChangeWatchedFilesParams) -> None:
    for change in params.changes:
        file = _file(change.uri)
        # The editor may have it open under another spelling, as through a link.
        if file in server.cases.unsaved:
            server.changed(server.uris[file], is_open=True)
        else:
            server.changed(change.uri, is_open=False)


@server.feature(types.TEXT_DOCUMENT_COMPLETION, types.CompletionOptions(trigger_characters=["["]))
def _complete(params: types.CompletionParams) -> types.CompletionList:
    cases, file, at, positions = server.cursor(params.text_document, params.position)
    case = cases[0] if cases else None
    readable = case and (case if case.symbols else server.last_readable.get(case.file))
    return complete(case, readable.symbols if readable else None, file, at, positions)


@server.feature(types.TEXT_DOCUMENT_HOVER)
def _hover(params: types.HoverParams) -> types.Hover | None:
    return navigation.hover(*server.cursor(params.text_document, params.position))


@server.feature(types.TEXT_DOCUMENT_DEFINITION)
def _definition(params: types.DefinitionParams) -> list[types.Location]:
    name = navigation.name_at(*server.cursor(params.text_document, params.position))
    return navigation.definitions(name, server.positions()) if name else []


@server.feature(types.TEXT_DOCUMENT_REFERENCES)
def _references(params: types.ReferenceParams) -> list[types.Location]:
    name = navigation.name_at(*server.cursor(params.text_document, params.position))
    whole = params.context.include_declaration
    return navigation.references(name, server.cases, whole, server.positions()) if name else []


@server.feature(types.TEXT_DOCUMENT_PREPARE_RENAME)
def _prepare_rename(params: types.PrepareRenameParams) -> types.PrepareRenamePlaceholder | None:
    name = navigation.name_at(*server.cursor(params.text_document, params.position))
    if name is None:
        return None
    return types.PrepareRenamePlaceholder(server.positions().range(name.span), name.spelt)


@server.feature(types.TEXT_DOCUMENT_RENAME)
def _rename(params: types.RenameParams) -> types.WorkspaceEdit | None:
    name = navigation.name_at(*server.cursor(params.text_document, params.position))
    if name is None:
        return None
    try:
        renaming = navigation.rename(name, params.new_name, server.cases)
    except CasewrightError as error:
        reason = "Mend the errors in this case first." if isinstance(error, CaseError) else error
        raise JsonRpcException(str(reason), types.LSPErrorCodes.RequestFailed) from None
    if left := renaming.leftovers:
        places = (f"{each.span.file.name}:{each.span.line}" for each in left[:_LEFTOVERS_SHOWN])
        more = " and more" * (len(left) > _LEFTOVERS_SHOWN)
        message = f"Plain prose still has the old words in {', '.join(places)}{more}."
        server.window_show_message(types.ShowMessageParams(types.MessageType.Info, message))
    return server.positions().edit(renaming.plan.splices)


@server.feature(
    types.TEXT_DOCUMENT_CODE_ACTION,
    types.CodeActionOptions(code_action_kinds=[types.CodeActionKind.QuickFix]),
)
def _code_actions(params: types.CodeActionParams) -> list[types.CodeAction]:
    cases, file, start, positions = server.cursor(params.text_document, params.range.start)
    # The published problems may be of an earlier text, in which their splices would do harm.
    known = server.problems.get(file, []) if server.is_up_to_date else _found_now(cases, file)
    return list(quick_fixes(known, start, positions.point(file, params.range.end), positions))


def _found_now(cases: list[OpenCase], file: Path) -> list[Diagnostic]:
    found = (
        each for case in cases for each in check_case(case.file, server.cases.files, quickly=True)
    )
    return [each for each in dict.fromkeys(found) if DISK.resolve(each.file) == file]


@server.feature(types.TEXT_DOCUMENT_DOCUMENT_SYMBOL)
def _outline(params: types.DocumentSymbolParams) -> list[types.DocumentSymbol]:
    cases, file, _, positions = server.cursor(params.text_document, types.Position(0, 0))
    return navigation.outline(cases, file, positions)
