"""Pausing the garbage collector, which would walk a large growing tree again and again."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused() -> Iterator[None]:
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@contextmanager
def long_lived() -> Iterator[None]:
    """Surrounds a large import, whose objects then count as old without having been searched."""
    with collector_paused():
        yield
        # Thawing would also release what a host program has frozen.
        if not gc.get_freeze_count():
            gc.freeze()
            gc.unfreeze()
