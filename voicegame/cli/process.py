"""The start and end of the `voicegame` process. Ctrl-C is set up before anything is imported."""

import _thread
import os
import signal
import sys
import time

_INTERRUPTED = 130
_SWITCH_S = 0.0002
_TIDYING_S = 2.0  # a command that outlasts this has not noticed Ctrl-C


def run() -> int:
    interrupted = in_command = False

    def begin_command() -> None:
        nonlocal in_command
        in_command = True

    def interrupt(*_: object) -> None:
        nonlocal interrupted
        # Only a command has anything to tidy, and an import might swallow the exception.
        if interrupted or not in_command:
            os._exit(_INTERRUPTED)
        interrupted = True
        _thread.start_new_thread(_press_again, ())  # `threading` takes locks, so is unsafe here
        raise KeyboardInterrupt

    def unraisable(failure: "sys.UnraisableHookArgs") -> None:
        if interrupted:  # it came in a finaliser or a callback, where Python would only print it
            os._exit(_INTERRUPTED)
        sys.__unraisablehook__(failure)

    try:
        sys.unraisablehook = unraisable
        if signal.getsignal(signal.SIGINT) != signal.SIG_IGN:
            signal.signal(signal.SIGINT, interrupt)
        if sys.argv[1:2] == ["play"] and {"--text", "--help", "-h"}.isdisjoint(sys.argv):
            _prepare_for_spoken_play()
        from voicegame.cli.main import main

        return main(on_loaded=begin_command)
    except BaseException:
        if interrupted:
            return _INTERRUPTED
        raise
    finally:
        in_command = False  # only Python's own tidying is left
        _drop_unwritten_output()


def _prepare_for_spoken_play() -> None:
    """The sound driver and the voice load on other cores, while this process does its imports."""
    from voicegame.audio.child import start_spare
    from voicegame.audio.device.protocol import DRIVER
    from voicegame.speech.tts.worker import ESPEAK_WORKER
    from voicegame.system.memory import use_less_memory

    use_less_memory()
    start_spare(DRIVER)
    start_spare(ESPEAK_WORKER)
    # The sound card's thread must not wait long for the game's: by default it would for 5 ms.
    # It waits after each call to numpy, so on a slow board even 1 ms makes the narrator stutter.
    sys.setswitchinterval(_SWITCH_S)


def _press_again() -> None:
    """In case a library has swallowed the first Ctrl-C."""
    time.sleep(_TIDYING_S)
    _thread.interrupt_main()


def _drop_unwritten_output() -> None:
    """Or Python would try it again at exit, complain, and change the status."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
