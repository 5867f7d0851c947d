"""Writes pages of placed form XObjects as a PDF. Nothing in it depends on time or place."""

import hashlib
import itertools
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from casewright.printing.rendered import Bookmark, RenderedPage, digest, numbers, stream_object

_NAME = re.compile(rb"@([\w-]+)@")
_MULTIPLY = "/ExtGState<</Multiply<</BM/Multiply>>>>"


@dataclass
class Page:
    """A page of the finished file. Lengths are in points, from the bottom left."""

    width: float
    height: float
    holds: tuple[str, ...] = ()
    bleed: float = 0
    steps: list[str] = field(default_factory=list)
    bookmarks: list[Bookmark] = field(default_factory=list)
    _forms: dict[str, None] = field(default_factory=dict)

    def draw(self, form: RenderedPage, multiply: bool = False) -> None:
        self._forms[form.name] = None
        self.steps.append(f"q {'/Multiply gs ' * multiply}/X{form.name} Do Q")

    @property
    def digest(self) -> str:
        return digest(f"{numbers(self.width, self.height)} {self.steps}".encode())

    def entries(self) -> str:
        whole, bleed = numbers(0, 0, self.width, self.height), self.bleed
        entries = f"/MediaBox[{whole}]"
        if bleed:
            trim = numbers(bleed, bleed, self.width - bleed, self.height - bleed)
            entries += f"/BleedBox[{whole}]/TrimBox[{trim}]"
        forms = "".join(f"/X{name} @{name}@" for name in self._forms)
        blends = any("/Multiply" in step for step in self.steps)
        if blends:
            # Blending in CMYK, as some viewers would, puts cyan into the red inks.
            entries += "/Group<</S/Transparency/CS/DeviceRGB>>"
        return f"{entries}/Resources<</XObject<<{forms}>>{_MULTIPLY * blends}>>"


@dataclass(frozen=True)
class About:
    title: str
    author: str | None
    language: str
    # The print dialogue's preset, such as "DuplexFlipLongEdge".
    duplex: str | None = None


def write_pdf(pages: Sequence[Page], objects: Mapping[str, bytes], about: About) -> bytes:
    own: dict[str, bytes] = {}
    for index, page in enumerate(pages):
        own[f"content-{index}"] = stream_object("", "\n".join(page.steps))
        entries = f"/Type/Page/Parent @pages@{page.entries()}/Contents @content-{index}@"
        own[f"page-{index}"] = f"<<{entries}>>".encode()
    kids = " ".join(f"@page-{index}@" for index in range(len(pages)))
    own["pages"] = f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>".encode()
    outline = _outline(pages)
    preferences = "/PrintScaling/None/DisplayDocTitle true" + (
        f"/Duplex/{about.duplex}" if about.duplex else ""
    )
    own["catalog"] = (
        f"<</Type/Catalog/Pages @pages@/Lang({about.language})/ViewerPreferences<<{preferences}>>"
        f"{'/Outlines @outline-0@' if outline else ''}>>"
    ).encode()
    author = f"/Author{_text(about.author)}" if about.author else ""
    own["info"] = f"<</Title{_text(about.title)}{author}/Creator(Casewright)>>".encode()
    return _serialised({**objects, **own, **outline})


def _text(text: str) -> str:
    return f"<FEFF{text.encode('utf-16-be', 'replace').hex()}>"


def _outline(pages: Sequence[Page]) -> dict[str, bytes]:
    entries, children = ["/Type/Outlines"], [list[int]()]
    above = [(-1, 0)]
    for index, page in enumerate(pages):
        for level, label, height in page.bookmarks:
            while above[-1][0] >= level:
                above.pop()
            parent = above[-1][1]
            children[parent].append(len(entries))
            above.append((level, len(entries)))
            target = f"/Dest[@page-{index}@/XYZ 0 {numbers(height)} null]"
            entries.append(f"/Title{_text(label)}/Parent @outline-{parent}@{target}")
            children.append([])
    for parent, row in enumerate(children):
        if row:
            count = -len(row) if parent else len(row)
            entries[parent] += f"/First @outline-{row[0]}@/Last @outline-{row[-1]}@/Count {count}"
        for before, after in itertools.pairwise(row):
            entries[before] += f"/Next @outline-{after}@"
            entries[after] += f"/Prev @outline-{before}@"
    if not children[0]:
        return {}
    return {f"outline-{index}": f"<<{each}>>".encode() for index, each in enumerate(entries)}


def _serialised(objects: Mapping[str, bytes]) -> bytes:
    """Numbers and writes the objects that the catalogue leads to."""
    queue, numbered = ["catalog", "info"], {"catalog": 1, "info": 2}

    def reference(match: re.Match[bytes]) -> bytes:
        name = match[1].decode()
        if name not in numbered:
            queue.append(name)
            numbered[name] = len(queue)
        return b"%d 0 R" % numbered[name]

    file, table = bytearray(b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n"), [b"0000000000 65535 f \n"]
    for number, name in enumerate(queue, 1):
        head, gap, body = objects[name].partition(b"\nstream\n")
        table.append(b"%010d 00000 n \n" % len(file))
        file += b"%d 0 obj\n%b%b%b\nendobj\n" % (number, _NAME.sub(reference, head), gap, body)
    start, identity = len(file), hashlib.sha256(file).hexdigest()[:32].encode()
    file += b"xref\n0 %d\n%b" % (len(table), b"".join(table))
    file += b"trailer\n<</Size %d/Root 1 0 R/Info 2 0 R" % len(table)
    file += b"/ID[<%b><%b>]>>\nstartxref\n%d\n%%%%EOF\n" % (identity, identity, start)
    return bytes(file)
