"""`voicegame doctor`"""

import argparse
import logging
import sys
from pathlib import Path

from voicegame.audio.device.protocol import ROLES
from voicegame.audio.device.supervisor import device_names
from voicegame.cli.options import add_config, add_model, settings_from
from voicegame.errors import UserError
from voicegame.store.config.layers import changed, remember
from voicegame.system.doctor import devices
from voicegame.system.doctor.checks import run_checks
from voicegame.system.lock import only_copy

_ALSO = {"speaker": "default", "microphone": "default or off", "earpiece": "off"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    for role in ROLES:
        help_ = f"use and remember this {role}: part of its name, or {_ALSO[role]}"
        parser.add_argument(f"--{role}", metavar="NAME", help=help_)
    add_config(parser)
    add_model(parser)


def run(arguments: argparse.Namespace) -> int:
    settings = settings_from(arguments)
    # Whatever else is wrong is told as a finding, so warnings need not reach the terminal too.
    logging.getLogger("voicegame").addHandler(logging.NullHandler())
    with only_copy():
        names = device_names()
        typed = {role: part for role in ROLES if (part := getattr(arguments, role)) is not None}
        chosen = {role: devices.full_name(role, part, names) for role, part in typed.items()}
        devices.show(names)
        if not typed and sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
            chosen = devices.ask(names, settings)
        if changes := {str(role): name for role, name in chosen.items()}:
            _save(arguments.config, **changes)
        works = run_checks(
            changed(settings, **changes),
            names.get("speaker", []),
            lambda name: _save(arguments.config, speaker=name),
        )
        return 0 if works else 1


def _save(config: Path | None, **changes: str | None) -> None:
    try:
        remember(config, **changes)
    except OSError as error:
        cure = "Make room on the disk, or put the name in the config."
        raise UserError(f"The choice cannot be saved: {error.strerror}. {cure}") from None
    print(f"Saved the {' and the '.join(changes)}.")
