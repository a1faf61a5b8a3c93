"""Finds the installed games by their entry points."""

from functools import cache
from importlib.metadata import entry_points
from typing import Any

from voicegame.errors import UserError


@cache
def installed_games() -> tuple[Any, ...]:
    """The `Game` classes. Settings and sounds need them too, below the engine that types them."""
    games = []
    for point in entry_points(group="voicegame.games"):
        try:
            games.append(point.load())
        except (ImportError, AttributeError) as error:
            cure = "Update the package that it came from, or uninstall that."
            raise UserError(f"The game {point.name} cannot be loaded: {error}. {cure}") from None
    return tuple(sorted(games, key=lambda game: (game.ORDER, game.NAME)))
