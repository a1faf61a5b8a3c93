"""Finds the games: every folder here lists its own in `GAMES`."""

import importlib
import pkgutil
from functools import cache
from pathlib import Path
from typing import Any

from voicegame.games.game import Game
from voicegame.games.table import Table

GameType = type[Game[Any]]


@cache
def games() -> dict[str, GameType]:
    folders = [found for found in pkgutil.iter_modules([str(Path(__file__).parent)]) if found.ispkg]
    modules = [importlib.import_module(f"{__package__}.{found.name}.game") for found in folders]
    modules.sort(key=lambda module: len(module.GAMES))  # the simplest is offered first
    return {game.NAME: game for module in modules for game in module.GAMES}


def check_files(table: Table) -> None:
    """Refuse a bad file of the family's now, and not in the middle of a game."""
    for game in games().values():
        game.every_phrase(table)
