"""The `voicegame` command."""

import argparse
import errno
import importlib
import io
import logging
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NoReturn

from voicegame import __version__
from voicegame.errors import UserError
from voicegame.system.memory import loading_for_good, use_less_memory

INTERRUPTED, PIPE_CLOSED = 130, 141  # as a shell reports SIGINT and SIGPIPE
COMMANDS = {
    "play": "play by microphone and speaker",
    "demo": "have scripted players speak a whole game into a WAV file",
    "script": "run a scripted audio test",
    "hear": "show what the listener makes of recordings",
    "guess": "guess the pictures in a file of drawings",
    "doctor": "check that play will work, and choose devices",
    "models": "list or fetch the speech model and the warm voice",
    "wand": "pair or test a wand",
    "print": "write the magic board, spell book and corner mats as a PDF",
    "config": "show or change the settings",
    "family": "list, name or forget the players that the speaker remembers",
    "service": "start the game at boot",
}


class _Parser(argparse.ArgumentParser):
    """An argument parser whose errors are one line, like every other mistake."""

    def print_help(self, file: object = None) -> None:
        print(self.format_help(), end="")  # argparse itself would hide a failure to write

    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message}. See `{self.prog} --help`.")


def main(argv: Sequence[str] | None = None, on_loaded: Callable[[], object] = bool) -> int:
    """Run a command and give its exit status. `on_loaded` is called just before it begins."""
    use_less_memory()
    argv = sys.argv[1:] if argv is None else argv
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A service often has no locale, and ASCII would spoil a name like Zoë.
            stream.reconfigure(encoding="utf-8", errors="replace")
    if logging.lastResort:
        logging.lastResort.setFormatter(logging.Formatter("voicegame: %(message)s"))
    try:
        try:
            return _run(argv, on_loaded)
        finally:
            if sys.stdout:
                sys.stdout.flush()  # here a failure can still change the status
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        return PIPE_CLOSED
    except UserError as error:
        return _complain(str(error), argv)
    except OSError as error:
        return _complain(_system_fault(error), argv)
    except Exception as error:
        _keep_failure(error, argv)
        raise


def _keep_failure(cause: str | Exception, argv: Sequence[str]) -> None:
    if argv and argv[0] == "play":  # the one command that runs with nobody watching
        from voicegame.system.logs import log_failure

        log_failure(cause)


def _system_fault(error: OSError) -> str:
    cause = error.strerror or str(error)
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return f"Cannot write {error.filename or 'the output'}: {cause}. Make room on the disk."
    if error.filename:
        return f"Cannot use {error.filename}: {cause}. Check who owns it, and its permissions."
    return f"The system reports: {cause}. Check where the output goes, or run `voicegame doctor`."


def _complain(message: str, argv: Sequence[str]) -> int:
    _keep_failure(message, argv)
    if sys.stderr:
        with suppress(OSError):
            print(f"voicegame: {message}", file=sys.stderr)
    return 2


def _run(argv: Sequence[str], on_loaded: Callable[[], object]) -> int:
    parser = _Parser(prog="voicegame", description="Offline voice games for children.")
    parser.add_argument("--version", action="store_true", help="show the version and exit")
    commands = parser.add_subparsers(metavar="COMMAND")
    for name, summary in COMMANDS.items():
        options = commands.add_parser(name, help=summary, description=summary.capitalize() + ".")
        if argv and argv[0] == name:  # loading only this one keeps the start quick
            with loading_for_good():
                module = importlib.import_module(f"voicegame.cli.{name}")
                module.add_arguments(options)
            options.set_defaults(run=module.run)
    arguments = parser.parse_args(argv)
    if arguments.version:
        print(f"voicegame {__version__}")
        return 0
    if "run" not in arguments:
        parser.print_help()
        return 0
    on_loaded()
    status: int = arguments.run(arguments)
    return status
