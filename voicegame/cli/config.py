"""`voicegame config`"""

import argparse
import sys
from pathlib import Path

import yaml

from voicegame.cli.options import add_config, settings_from, table_for
from voicegame.engine.catalogue import check_files, settings_notes
from voicegame.engine.table import Table
from voicegame.errors import UserError
from voicegame.speech.asr.model import load_model
from voicegame.speech.tts.piper import what_is_missing
from voicegame.store import paths
from voicegame.store.atomic import cannot_write, write_atomically
from voicegame.store.config.about import about
from voicegame.store.config.layers import is_there, own_config, read_settings, settings_type
from voicegame.store.config.setter import set_setting
from voicegame.store.config.settings import Settings
from voicegame.store.state.family_file import with_help_in_force


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action")
    actions.add_parser("show", help="print the settings in force (the default)")
    actions.add_parser("init", help="write a config of your own to edit")
    set_ = actions.add_parser("set", help="change one setting, and keep the config's comments")
    set_.add_argument("key", metavar="KEY", help="such as speed or players.Sam.blind")
    set_.add_argument("value", nargs="+", metavar="VALUE", help="as it is typed in the file")
    add_config(parser)
    for action in actions.choices.values():
        # With a default, this would undo a --config that came before the action.
        action.add_argument("--config", type=Path, metavar="FILE", default=argparse.SUPPRESS)


def run(arguments: argparse.Namespace) -> int:
    if arguments.action == "set":
        _set(arguments.key, arguments.value, arguments.config)
    elif arguments.action == "init":
        _init(arguments.config or own_config())
    else:
        settings = settings_from(arguments)
        check_files(table_for(settings))
        print(as_yaml(with_help_in_force(settings)), end="")
    return 0


def _set(key: str, words: list[str], config: Path | None) -> None:
    edit = set_setting(key, " ".join(words), config, check_setting)
    for warning in (*edit.warnings, *_notes(edit.key, config)):
        print(f"voicegame: {warning}", file=sys.stderr)
    counts = about(settings_type()(), edit.key).counts
    print(f"Wrote `{edit.line}` in {edit.path}. It counts {counts}.")


def _notes(key: str, config: Path | None) -> list[str]:
    """What will not work as it is now set."""
    try:
        settings = read_settings(config)[0]
    except UserError as error:  # in the other config
        return [str(error)]
    missing = key == "voice" and settings.voice == "piper" and what_is_missing()
    notes = settings_notes(Table(settings, knows=lambda _: True))
    return [missing] if missing else notes if key in ("secret", "earpiece") else []


def _init(path: Path) -> None:
    if is_there(path):
        raise UserError(f"{path} is there already. Edit it, or move it away first.")
    try:
        write_atomically(path, paths.bundled("config.yaml").read_bytes())
    except OSError as error:
        raise cannot_write(path, error) from None
    print(f"Wrote {path}. Edit it with any text editor.")


def check_setting(key: str, settings: Settings) -> None:
    if key == "model":
        load_model(settings.model)
    elif isinstance(getattr(settings, key), Path):
        check_files(table_for(settings))


def as_yaml(settings: Settings) -> str:
    return yaml.safe_dump(settings.as_written(), sort_keys=False, allow_unicode=True)
