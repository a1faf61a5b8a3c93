"""Finds the games: every folder here lists its own in `GAMES`."""

from functools import cache
from importlib.metadata import entry_points
from typing import Any

from voicegame.engine.game import Game
from voicegame.engine.table import Table

GameType = type[Game[Any]]


@cache
def games() -> dict[str, GameType]:
    found = [point.load() for point in entry_points(group="voicegame.games")]
    return {game.NAME: game for game in sorted(found, key=lambda game: game.NAME != "firefly")}


def check_files(table: Table) -> None:
    """Refuse a bad file of the family's now, and not in the middle of a game."""
    for game in games().values():
        game.every_phrase(table)
