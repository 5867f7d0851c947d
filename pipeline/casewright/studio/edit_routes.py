"""The addresses through which the forms read and change a case."""

import asyncio
from collections.abc import Callable

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from casewright.studio import editing, events, graph_view, preview
from casewright.studio.guards import LARGEST_PICTURE, guarded_body, guarded_json, parsed
from casewright.studio.history import Contents
from casewright.studio.open_case import OpenCase
from casewright.studio.responses import HEADERS, found
from casewright.studio.workers import Worker
from casewright.studio.workspace import Workspace
from casewright.workers.child import Job

_LONGEST_TITLE = 200


def edit_routes(workspace: Workspace) -> list[Route]:
    editor, previewer = workspace.workers.editor, workspace.workers.previewer
    # An Undo must not pick its step while a change is still being saved.
    writing = asyncio.Lock()

    def case_of(request: Request) -> OpenCase:
        case = found(workspace.cases.get(request.path_params["case"]))
        if case.language:
            raise HTTPException(404, "An edition is changed in its translation file.")
        return case

    async def source(request: Request) -> Response:
        known = request.query_params.get("known", "")
        return await _ask(editor, editing.read, case_of(request).file, known)

    async def choices(request: Request) -> Response:
        kinds, typed = request.query_params.getlist("kind"), request.query_params.get("typed", "")
        return await _ask(editor, editing.choices, case_of(request).file, kinds, typed)

    async def uses(request: Request) -> Response:
        return await _ask(editor, editing.uses, case_of(request).file, _key_path(request))

    async def look(request: Request) -> Response:
        return await _ask(editor, editing.look, case_of(request).file, _key_path(request))

    async def printed(request: Request) -> Response:
        return await _ask(previewer, preview.pictures, case_of(request).now(), _key_path(request))

    async def cold_read(request: Request) -> Response:
        return await _ask(previewer, preview.cold_read, case_of(request).now(), _key_path(request))

    async def graph(request: Request) -> Response:
        return await _ask(previewer, graph_view.drawn, case_of(request).file)

    async def unwritten(request: Request) -> Response:
        return await _ask(editor, graph_view.unwritten, case_of(request).file)

    async def graph_edits(request: Request) -> Response:
        asked = parsed(request.query_params.get("asked", ""), dict)
        return await _ask(editor, graph_view.planned, case_of(request).file, asked)

    async def change(request: Request) -> Response:
        asked, case = await guarded_json(request, workspace.token), case_of(request)

        def saved(contents: Contents) -> None:
            title = str(asked.get("title", "Change"))[:_LONGEST_TITLE]
            case.history.record(title, asked.get("path"), contents, bool(asked.get("typing")))
            case.edited()

        async with writing:
            version = str(asked.get("version"))
            return await _ask(editor, editing.change, case.file, version, asked, saved=saved)

    async def step(request: Request) -> Response:
        await guarded_json(request, workspace.token)
        case, direction = case_of(request), request.path_params["direction"]

        def saved(_: Contents) -> None:
            case.history.taken(direction)
            case.edited()

        async with writing:
            if not (steps := found(case.history.steps.get(direction))):
                raise HTTPException(422, f"There is nothing to {direction}.")
            return await _ask(editor, editing.restore, case.file, steps[-1].contents, saved=saved)

    async def picture(request: Request) -> Response:
        content = await guarded_body(request, workspace.token, LARGEST_PICTURE)
        file, name = case_of(request).file, request.query_params.get("name", "")
        return await _ask(editor, editing.add_picture, file, _key_path(request), name, content)

    async def kinds(request: Request) -> Response:
        return await _ask(editor, editing.kinds)

    async def start(request: Request) -> Response:
        asked = await guarded_json(request, workspace.token)
        if workspace.home is None:
            raise HTTPException(422, "This studio shows one case. Serve the folder above it.")
        setting = asked.get("setting") and found(workspace.cases.get(str(asked["setting"]))).file
        words = (str(asked.get(key, "")) for key in ("kind", "title", "language"))
        options = (setting or None, bool(asked.get("empty")))
        event = await _last_event(editor, editing.start, workspace.home, *words, *options)
        assert isinstance(event, events.Started)
        return JSONResponse(workspace.open(event.file), 200, HEADERS)

    return [
        Route("/kinds", kinds),
        Route("/cases", start, methods=["POST"]),
        Route("/cases/{case}/source", source),
        Route("/cases/{case}/choices", choices),
        Route("/cases/{case}/uses", uses),
        Route("/cases/{case}/look", look),
        Route("/cases/{case}/preview", printed),
        Route("/cases/{case}/cold-read", cold_read),
        Route("/cases/{case}/graph", graph),
        Route("/cases/{case}/graph/edits", graph_edits),
        Route("/cases/{case}/graph/unwritten", unwritten),
        Route("/cases/{case}/changes", change, methods=["POST"]),
        Route("/cases/{case}/history/{direction}", step, methods=["POST"]),
        Route("/cases/{case}/pictures", picture, methods=["POST"]),
    ]


def _key_path(request: Request) -> tuple[str | int, ...]:
    steps = parsed(request.query_params.get("path", ""), list)
    if not all(type(step) in (str, int) for step in steps):
        raise HTTPException(400, "This is no path of keys.")
    return tuple(steps)


async def _last_event(
    worker: Worker, job: Job, *arguments: object, saved: Callable[[Contents], None] | None = None
) -> events.Event:
    heard: list[events.Event] = []

    def take(event: events.Event) -> None:
        heard.append(event)
        if saved and isinstance(event, events.Saved):
            saved(event.contents)

    # A browser that goes away must not cut a save short.
    await asyncio.shield(worker.run(take, job, *arguments))
    match heard[-1]:
        case events.Outdated(message):
            raise HTTPException(409, message)
        case events.Failed(message):
            raise HTTPException(422, message)
    return heard[-1]


async def _ask(
    worker: Worker, job: Job, *arguments: object, saved: Callable[[Contents], None] | None = None
) -> Response:
    event = await _last_event(worker, job, *arguments, saved=saved)
    assert isinstance(event, events.Answer)
    return Response(event.json, 200, HEADERS, "application/json")
