"""The command line."""

import errno
import os
import sys
from collections.abc import Sequence

from casewright.cli import console
from casewright.cli.parser import make_parser
from casewright.errors import CaseError, CasewrightError

FAILED, CANNOT_RUN, INTERRUPTED = 1, 2, 130
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def main(words: Sequence[str] | None = None) -> int:
    console.prepare()
    try:
        try:
            return _run(sys.argv[1:] if words is None else words)
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has gone, as with `| head`.
        console.discard(sys.stdout)
    except CasewrightError as error:
        console.complain(str(error))
    except Exception as error:
        if isinstance(error, OSError) and error.errno in _NO_ROOM:
            console.discard(sys.stdout)
            console.complain(
                f"Cannot write {error.filename or 'the output'}: {error.strerror}. "
                "Free some space, and run the command again."
            )
        elif os.environ.get("CASEWRIGHT_DEBUG"):
            raise
        else:
            console.complain(
                f"Something went wrong inside Casewright ({type(error).__name__}: {error}).\n"
                "Your files are unchanged. Please report it; CASEWRIGHT_DEBUG=1 shows the details."
            )
    return CANNOT_RUN


def _run(words: Sequence[str]) -> int:
    arguments = make_parser().parse_args([*words[1:], "--help"] if "help" in words[:1] else words)
    try:
        status: int = arguments.run(arguments)
    except CaseError as error:
        console.show_diagnostics(error.diagnostics, getattr(arguments, "format", "text"))
        return FAILED
    return status
