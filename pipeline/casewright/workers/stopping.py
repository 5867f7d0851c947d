"""Stopping a process by an exception, wherever the signal finds it."""

import sys
from types import FrameType

_STOPS = (KeyboardInterrupt, SystemExit)


def never_drop_a_stop() -> None:
    """Raises a stop again that came during a finaliser, where Python prints it and carries on."""
    report = sys.unraisablehook

    def dropped(unraisable: "sys.UnraisableHookArgs") -> None:
        stop = unraisable.exc_value
        if not isinstance(stop, _STOPS):
            report(unraisable)
            return

        def raise_again(frame: FrameType, *_: object) -> None:
            if frame.f_code is not dropped.__code__:
                raise stop

        # This hook cannot raise either. A profiler runs at the next call, and ends by raising.
        sys.setprofile(raise_again)

    sys.unraisablehook = dropped
