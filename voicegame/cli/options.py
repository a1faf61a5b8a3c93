"""Options that several commands share."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from voicegame.settings.schema import Settings
from voicegame.settings.store import changed, load_settings


def add_config(parser: ArgumentParser) -> None:
    parser.add_argument("--config", type=Path, metavar="FILE", help="read the settings from FILE")


def add_model(parser: ArgumentParser) -> None:
    parser.add_argument("--model", type=Path, metavar="DIR", help="use the Vosk model in DIR")


def settings_from(arguments: Namespace) -> Settings:
    """The settings in force, with `--config` and `--model` where the command has them."""
    settings = load_settings(getattr(arguments, "config", None))
    model = getattr(arguments, "model", None)
    return changed(settings, model=model) if model else settings
