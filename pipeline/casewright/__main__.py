"""The `casewright` process, also as `python -m casewright`."""

import gc
import os
import signal
import sys

from casewright.cli import main
from casewright.workers.stopping import never_drop_a_stop

_OBJECTS_BETWEEN_COLLECTIONS = 100_000


def run() -> int:
    # Most of what a short run allocates is imported code, which the collector searches in vain,
    # again and again, and once more on the way out.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    # Or pydantic reads the metadata of every installed package, to look for plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    # Leaving by an exception stops the workers and removes temporary files.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    never_drop_a_stop()
    try:
        return main()
    finally:
        gc.freeze()


if __name__ == "__main__":
    raise SystemExit(run())
