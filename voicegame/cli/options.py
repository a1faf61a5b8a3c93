"""Options that several commands share."""

from argparse import ArgumentParser, Namespace
from functools import cache
from pathlib import Path

from voicegame.engine.table import Table
from voicegame.speech.asr.selection import model_for
from voicegame.store.config.layers import changed, load_settings
from voicegame.store.config.settings import Settings


def add_game(parser: ArgumentParser, games: list[str]) -> None:
    add = parser.add_argument
    add("game", nargs="?", type=str.lower, choices=games, help="with none, it asks by voice")
    add("--players", type=int, metavar="N", help="with a game named, start at once with N people")
    add("--seed", type=int, metavar="N", help="the same seed gives the same dice and cards")
    add_json(parser)


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print events, one JSON object a line")


def add_out(parser: ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, metavar="FILE.wav", help="write both sides as audio")


def add_config(parser: ArgumentParser) -> None:
    parser.add_argument("--config", type=Path, metavar="FILE", help="read the settings from FILE")


def add_model(parser: ArgumentParser) -> None:
    summary = "the speech model: starter, official, or the folder of another Vosk model"
    parser.add_argument("--model", type=Path, metavar="MODEL", help=summary)


def settings_from(arguments: Namespace) -> Settings:
    """The settings in force, with `--config` and `--model` where the command has them."""
    # On a shelf there is no terminal to complain to, and the parents' page can mend the file.
    lenient = getattr(arguments, "shelf", False)
    settings = load_settings(getattr(arguments, "config", None), lenient)
    model = getattr(arguments, "model", None)
    return changed(settings, model=model) if model else settings


def table_for(settings: Settings) -> Table:
    """A table whose speech model is loaded only if a file of the family's has words to check."""
    model = cache(lambda: model_for(settings))
    return Table(settings, lambda word: model().knows(word))
