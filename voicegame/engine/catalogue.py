"""The installed games, by name."""

from typing import Any

from voicegame.engine.game import Game
from voicegame.engine.table import Table
from voicegame.store.plugins import installed_games

GameType = type[Game[Any]]


def games() -> dict[str, GameType]:
    return {game.NAME: game for game in installed_games()}


def settings_notes(table: Table) -> list[str]:
    """What the games say will not work as it is set. Games that share a note give it once."""
    return list(dict.fromkeys(n for game in games().values() for n in game.check_settings(table)))


def check_files(table: Table) -> None:
    """Refuse a bad file of the family's now, and not in the middle of a game."""
    for game in games().values():
        game.every_phrase(table)
