"""The studio's addresses. None of them opens a path that a request names."""

import json
from collections.abc import AsyncIterator
from contextlib import aclosing
from pathlib import Path
from urllib.parse import quote

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from casewright.studio.edit_routes import edit_routes
from casewright.studio.open_case import OpenCase
from casewright.studio.pictures import WIDTHS, page_picture
from casewright.studio.responses import HEADERS, found
from casewright.studio.workspace import LIST, Workspace

_PAGE = Path(__file__).parent / "page"
_MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_OWN_POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'"


def make_app(workspace: Workspace) -> Starlette:
    own_files = {file.name: file for file in _PAGE.iterdir()}

    def case_of(request: Request) -> OpenCase:
        return found(workspace.cases.get(request.path_params["case"]))

    async def made(request: Request, stage: str) -> OpenCase:
        """Waits for the latest save, so that no link leads to an older file or to none."""
        case = case_of(request)
        async with aclosing(workspace.states(request.path_params["case"])) as states:
            async for state in states:
                if stage not in state["case"]["busy"]:
                    break
        return case

    async def own_file(request: Request) -> Response:
        file = found(own_files.get(request.path_params.get("name", "index.html")))
        headers = HEADERS | {"Content-Security-Policy": _OWN_POLICY}
        return Response(file.read_bytes(), 200, headers, _MEDIA_TYPES.get(file.suffix))

    async def events(request: Request) -> Response:
        async def stream() -> AsyncIterator[str]:
            yield "retry: 1000\n\n"
            async for state in workspace.states(request.query_params.get("case", LIST)):
                yield f"data: {json.dumps(state)}\n\n"

        return StreamingResponse(stream(), 200, HEADERS, "text/event-stream")

    async def html(request: Request) -> Response:
        name = request.path_params["name"]
        # The studio's own frames name the version that they know to be there.
        case = case_of(request) if request.url.query else await made(request, name)
        return Response(found(case.html.get(name)), 200, HEADERS, "text/html")

    async def pdf(request: Request) -> Response:
        case, name = request.path_params["case"], f"{request.path_params['name']}.pdf"
        file = found((await made(request, "pages")).pdfs.get(name))
        mark = "TEXT-CUT-OFF-" if file.cuts_text else ""
        saved_as = quote(f"{case}-{mark}{name}", safe="")
        headers = HEADERS | {"Content-Disposition": f"attachment; filename*=UTF-8''{saved_as}"}
        return Response(file.content, 200, headers, "application/pdf")

    async def picture(request: Request) -> Response:
        key, width = request.path_params["key"], request.path_params["width"]
        matches = (
            (each.content, index)
            for each in case_of(request).pdfs.values()
            for index, page in enumerate(each.pages)
            if page.key == key and width in WIDTHS
        )
        content = await run_in_threadpool(page_picture, *found(next(matches, None)), width)
        headers = HEADERS | {"Cache-Control": "private, max-age=3600, immutable"}
        return Response(content, 200, headers, "image/jpeg")

    routes = [
        Route("/", own_file),
        Route("/studio/{name}", own_file),
        Route("/events", events),
        Route("/cases/{case}/{name}.html", html),
        Route("/cases/{case}/{name}.pdf", pdf),
        Route("/cases/{case}/pages/{width:int}/{key}.jpg", picture),
        *edit_routes(workspace),
    ]
    # A web site whose name is made to point at this computer sends that name, and is refused.
    hosts = Middleware(TrustedHostMiddleware, ["127.0.0.1", "localhost"], www_redirect=False)
    return Starlette(routes=routes, middleware=[hosts])
