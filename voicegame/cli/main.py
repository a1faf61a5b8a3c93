"""The `voicegame` command."""

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from voicegame.errors import UserError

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
    "config": "show the settings, or make a config of your own",
    "service": "start the game at boot",
}


class _Parser(argparse.ArgumentParser):
    """An argument parser whose errors are one line, like every other mistake."""

    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message}. See `{self.prog} --help`.")


def main(argv: Sequence[str] | None = None) -> int:
    # numpy's idle worker threads would cost memory and CPU, and nothing here needs them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A service often has no locale, and ASCII would spoil a name like Zoë.
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        return _run(sys.argv[1:] if argv is None else argv)
    except UserError as error:
        print(f"voicegame: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Otherwise Python complains again as it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


def _run(argv: Sequence[str]) -> int:
    parser = _Parser(prog="voicegame", description="Offline voice games for children.")
    commands = parser.add_subparsers(metavar="COMMAND")
    for name, summary in COMMANDS.items():
        options = commands.add_parser(name, help=summary, description=summary.capitalize() + ".")
        if argv and argv[0] == name:  # loading only this one keeps the start quick
            module = importlib.import_module(f"voicegame.cli.{name}")
            module.add_arguments(options)
            options.set_defaults(run=module.run)
    arguments = parser.parse_args(argv)
    if "run" not in arguments:
        parser.print_help()
        return 0
    status: int = arguments.run(arguments)
    return status
