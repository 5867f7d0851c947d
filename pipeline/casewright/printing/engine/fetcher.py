"""Answers WeasyPrint's requests for URLs from the project's files, and never from the network."""

import base64
from functools import lru_cache
from pathlib import Path
from urllib.parse import unquote, unquote_to_bytes

from weasyprint.urls import URLFetcherResponse

from casewright.diagnostics.wording import quoted
from casewright.looks.tokens import Tokens
from casewright.printing.markup import ASSET_URL, PROJECT_URL
from casewright.printing.printable import our_file
from casewright.source.images import probe_content
from casewright.source.pictures import Prepared, Target, on_paper, prepare_picture
from casewright.source.project import FileRefused, Project

_FONT_SIGNS = (b"\0\1\0\0", b"OTTO", b"true", b"ttcf", b"wOFF", b"wOF2")
_BYTE_ORDER_MARK = b"\xef\xbb\xbf"


class Refused(Exception):
    pass


class Fetcher:
    # WeasyPrint asks for this.
    _fail_on_errors = False

    def __init__(self, project: Project, assets: Path, tokens: Tokens) -> None:
        self.project = project
        self.assets = assets
        self.tokens = tokens
        # Why each address was refused. Drawing an SVG swallows the exception.
        self.refusals: dict[str, str] = {}
        # The pictures that may be scaled down, by address. In a design, pixels can set a size.
        self.targets: dict[str, Target] = {}
        # The features of each drawing that will not print.
        self.unsupported: dict[str, tuple[str, ...]] = {}
        # The bytes at each address that was read.
        self.sizes: dict[str, int] = {}

    def __call__(self, url: str) -> URLFetcherResponse:
        try:
            (content, self.unsupported[url]), media_type = self._fetch(url)
        except (Refused, FileRefused) as refusal:
            self.refusals[url] = str(refusal)
            raise
        return URLFetcherResponse(url, content, {"Content-Type": media_type})

    fetch = __call__

    def bytes_read(self) -> int:
        return sum(list(self.sizes.values()))

    def _fetch(self, url: str) -> tuple[Prepared, str]:
        address = url.partition("#")[0].partition("?")[0]
        content, name = self._read(url, address)
        # Noted first, since preparing a large drawing counts against the job's budget too.
        self.sizes[address] = len(content)
        target = None if url.startswith(ASSET_URL) else self.targets.get(url, on_paper(None))
        return _recognised(content, name, target)

    def _read(self, url: str, address: str) -> tuple[bytes, str]:
        """Returns the content and the name that messages call it by."""
        if url.startswith("data:"):
            return _data(url), "The embedded data"
        if address.startswith(PROJECT_URL):
            name = unquote(address.removeprefix(PROJECT_URL))
            return self.project.read(name), name
        if address.startswith(ASSET_URL):
            name = unquote(address.removeprefix(ASSET_URL))
            if (file := our_file(name, self.assets, self.tokens.name)) is None:
                raise Refused(f"Casewright has no file {quoted(name)}.")
            if file.suffix in (".css", ".svg"):
                return self.tokens.filled(file.read_text(encoding="utf-8")).encode(), name
            return file.read_bytes(), name
        shown = url.replace("https://casewright.invalid", "")
        raise Refused(f"{quoted(shown)} lies outside the project, so it is not read.")


def _data(url: str) -> bytes:
    header, _, payload = url.partition(",")
    content = unquote_to_bytes(payload)
    try:
        return base64.b64decode(content + b"==") if header.endswith(";base64") else content
    except ValueError as error:
        raise Refused("The embedded data is damaged.") from error


@lru_cache(maxsize=8)
def _recognised(content: bytes, name: str, target: Target | None) -> tuple[Prepared, str]:
    """Passes only known formats: Pillow would hand some others to outside programs.

    A picture is prepared for the target. Our own have none, and need no preparing.
    """
    if name.lower().endswith(".css"):
        text = content.removeprefix(_BYTE_ORDER_MARK).lstrip()
        return Prepared(b"/**/" + text), "text/css; charset=utf-8"
    if content.startswith(_FONT_SIGNS):
        return Prepared(content), "font/sfnt"
    media_type = probe_content(content, name).media_type
    return prepare_picture(content, target) if target else Prepared(content), media_type
