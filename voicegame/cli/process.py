"""The start and end of the `voicegame` process. Ctrl-C is set up before anything is imported."""

import os
import signal
import sys
from types import FrameType

_INTERRUPTED = 130


def run() -> int:
    interrupted = ending = False

    def interrupt(_: int, frame: FrameType | None) -> None:
        nonlocal interrupted
        # An import may swallow the exception or turn it into another, and has nothing to tidy.
        if interrupted or ending or _is_importing(frame):
            os._exit(_INTERRUPTED)
        interrupted = True
        raise KeyboardInterrupt

    def unraisable(failure: "sys.UnraisableHookArgs") -> None:
        if interrupted:  # it came in a finaliser or a callback, where Python would only print it
            os._exit(_INTERRUPTED)
        sys.__unraisablehook__(failure)

    try:
        sys.unraisablehook = unraisable
        if signal.getsignal(signal.SIGINT) != signal.SIG_IGN:
            signal.signal(signal.SIGINT, interrupt)
        from voicegame.cli.main import main

        return main()
    except BaseException:
        if interrupted:
            return _INTERRUPTED
        raise
    finally:
        ending = True  # only Python's own tidying is left
        _drop_unwritten_output()


def _is_importing(frame: FrameType | None) -> bool:
    while frame and "importlib._bootstrap" not in frame.f_code.co_filename:
        frame = frame.f_back
    return frame is not None


def _drop_unwritten_output() -> None:
    """Or Python would try it again at exit, complain, and change the status."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
