"""The command line, with the cold read and its player left out of `report`."""

import runpy
from unittest.mock import patch

from casewright.reports.cold_read import ColdReader, ColdReads
from casewright.workflow.compilation import Compilation

if __name__ == "__main__":
    with (
        patch.object(ColdReader, "__post_init__", return_value=None),
        patch.object(ColdReader, "read_all", return_value=ColdReads([])),
        patch.object(Compilation, "player", None),
    ):
        runpy.run_module("casewright", run_name="__main__")
