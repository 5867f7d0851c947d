"""Running the studio's server, which listens on the loopback address only."""

import asyncio
import errno
import socket
from collections.abc import Callable
from pathlib import Path
from urllib.parse import quote

import uvicorn

from casewright.errors import CasewrightError
from casewright.studio.app import make_app
from casewright.studio.workspace import Workspace

_LOOPBACK = "127.0.0.1"
_USUAL_PORTS = range(8420, 8440)


class _Server(uvicorn.Server):
    def __init__(self, workspace: Workspace) -> None:
        config = uvicorn.Config(
            make_app(workspace), log_level="error", ws="none", lifespan="off", proxy_headers=False
        )
        config.timeout_graceful_shutdown = 3
        super().__init__(config)
        self._workspace = workspace
        self._working: asyncio.Task[None] | None = None

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._working = asyncio.create_task(self._workspace.run())

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # The browsers' streams end first, or the server would wait for them.
        self._workspace.close()
        if self._working:
            await self._working
        await super().shutdown(sockets)


def serve(
    path: Path,
    port: int | None,
    ready: Callable[[str], None],
    read_only: bool = False,
    budget: int | None = None,
) -> None:
    """Calls `ready` with the studio's address, and runs until it is interrupted."""
    workspace = Workspace(path, read_only, budget)
    with _listen(port) as listening:
        case = f"#{quote(workspace.first, safe='', errors='replace')}" if workspace.first else ""
        ready(f"http://{_LOOPBACK}:{listening.getsockname()[1]}/{case}")
        asyncio.run(_Server(workspace).serve([listening]))


def _listen(port: int | None) -> socket.socket:
    """Listens on the given port, or else on the first free one."""
    for each in (*_USUAL_PORTS, 0) if port is None else (port,):
        try:
            return socket.create_server((_LOOPBACK, each))
        except OSError as error:
            fault = error
    reason = "is in use" if fault.errno == errno.EADDRINUSE else "is not open to you"
    raise CasewrightError(f"Port {each} {reason}. Leave out --port to take a free one.")
