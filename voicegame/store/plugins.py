"""Finds the installed games by their entry points."""

import logging
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any

log = logging.getLogger(__name__)


@cache
def installed_games() -> tuple[Any, ...]:
    """The `Game` classes. Settings and sounds need them too, below the engine that types them.

    One that is broken is left out with a warning, so that the others can still be played.
    """
    games: dict[str, Any] = {}
    for point in sorted(entry_points(group="voicegame.games"), key=_is_plug_in):
        try:
            game = _load(point)
            if games.setdefault(game.NAME, game) is not game:
                raise ValueError(f"another game is called `{game.NAME}`")
        except (Exception, SystemExit) as error:  # a plug-in's import can raise anything
            log.warning(
                "The game %s is skipped, as it cannot be loaded (%s: %s). Update or uninstall %s.",
                point.name,
                type(error).__name__,
                " ".join(str(error).split()),
                f"the package {point.dist.name}" if point.dist else "its package",
            )
    return tuple(sorted(games.values(), key=lambda game: (game.ORDER, game.NAME)))


def _is_plug_in(point: EntryPoint) -> bool:
    return not point.module.startswith("voicegame.")


def _load(point: EntryPoint) -> Any:
    game = point.load()
    if not (isinstance(game, type) and hasattr(game, "validate")):
        raise TypeError(f"{point.value} is not a subclass of voicegame.api.Game")
    if _is_plug_in(point):  # the tests check our own, which keeps the start quick
        game.validate()
    return game
