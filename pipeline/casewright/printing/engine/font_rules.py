"""Makes Pango follow our fontconfig rules, for which WeasyPrint has no public API."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from weasyprint.text.fonts import FontConfiguration


@cache
def _bindings() -> tuple[Any, Any]:
    from weasyprint.text.ffi import ffi, fontconfig

    declarations = "FcConfig *FcConfigReference(FcConfig *); FcBool FcConfigSetCurrent(FcConfig *);"
    ffi.cdef(declarations, override=True)
    return ffi, fontconfig


@contextmanager
def as_current(fonts: FontConfiguration) -> Iterator[None]:
    """Pango 1.50 takes `serif` and the last resort from the process's rules, not from our own.

    A WeasyPrint that keeps its rules elsewhere still prints, with the process's choice for those.
    """
    try:
        (ffi, fontconfig), ours = _bindings(), fonts._config
    except (ImportError, AttributeError):
        ours = None
    if ours is None:
        yield
        return
    before = ffi.gc(fontconfig.FcConfigReference(ffi.NULL), fontconfig.FcConfigDestroy)
    fontconfig.FcConfigSetCurrent(ours)
    try:
        yield
    finally:
        fontconfig.FcConfigSetCurrent(before)
