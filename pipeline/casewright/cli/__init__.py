"""The command line."""

import os
import sys
from collections.abc import Sequence

from casewright.cli import console
from casewright.cli.parser import make_parser
from casewright.errors import CaseError, CasewrightError

FAILED, CANNOT_RUN, INTERRUPTED = 1, 2, 130


def main(words: Sequence[str] | None = None) -> int:
    console.prepare()
    words = sys.argv[1:] if words is None else words
    arguments = make_parser().parse_args([*words[1:], "--help"] if "help" in words[:1] else words)
    try:
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except CaseError as error:
        console.show_diagnostics(error.diagnostics, getattr(arguments, "format", "text"))
        return FAILED
    except CasewrightError as error:
        console.complain(str(error))
        return CANNOT_RUN
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has gone, as with `| head`. Python would complain again while exiting.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return CANNOT_RUN
    except Exception as error:
        if os.environ.get("CASEWRIGHT_DEBUG"):
            raise
        console.complain(
            f"Something went wrong inside Casewright ({type(error).__name__}: {error}).\n"
            "Your files are unchanged. Please report it; CASEWRIGHT_DEBUG=1 shows the details."
        )
        return CANNOT_RUN
    return status
