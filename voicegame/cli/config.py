"""`voicegame config`"""

import argparse
from pathlib import Path

import yaml

from voicegame.cli.options import add_config, settings_from, table_for
from voicegame.engine.catalogue import check_files
from voicegame.errors import UserError
from voicegame.store import paths
from voicegame.store.atomic import write_atomically
from voicegame.store.config import own_config
from voicegame.store.settings import Settings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "action",
        nargs="?",
        choices=["show", "init"],
        default="show",
        help="show prints the settings in force; init writes a config of your own to edit",
    )
    add_config(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.action == "init":
        _init(arguments.config or own_config())
    else:
        _show(settings_from(arguments))
    return 0


def _init(path: Path) -> None:
    if path.exists():
        raise UserError(f"{path} is there already. Edit it, or move it away first.")
    try:
        write_atomically(path, paths.bundled("config.yaml").read_bytes())
    except OSError as error:
        raise UserError(f"Cannot write {path}: {error.strerror}. Check the folder.") from None
    print(f"Wrote {path}. Edit it with any text editor.")


def _show(settings: Settings) -> None:
    check_files(table_for(settings))
    print(as_yaml(settings), end="")


def as_yaml(settings: Settings) -> str:
    shown = settings.model_dump(mode="json")
    if settings.quiet_hours:
        shown["quiet_hours"] = "-".join(f"{time:%H:%M}" for time in settings.quiet_hours)
    shown["players"] = [player.model_dump(exclude_none=True) for player in settings.players]
    return yaml.safe_dump(shown, sort_keys=False, allow_unicode=True)
