"""Finds the installed games by their entry points."""

import logging
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any

from pydantic import ValidationInfo, model_validator

from voicegame.store.document import Section
from voicegame.store.values import warn

log = logging.getLogger(__name__)


class _Unclaimed(Section):
    """Stands in for the settings of a skipped game, whose keys cannot be known."""

    @model_validator(mode="before")
    @classmethod
    def _pass_over_unknown_keys(cls, given: object, info: ValidationInfo) -> object:
        if not isinstance(given, dict):
            return given
        for key in (key for key in given if key not in cls.model_fields):
            warn(info, "no such key, unless it is the skipped game's. It is ignored", key)
        return {key: value for key, value in given.items() if key in cls.model_fields}


@cache
def installed_games() -> tuple[Any, ...]:
    """The `Game` classes. Settings and sounds need them too, below the engine that types them.

    One that is broken is left out with a warning, so that the others can still be played.
    """
    games: dict[str, Any] = {}
    for point in _entry_points():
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


def why_missing(name: str) -> tuple[str, str]:
    """The cause and the cure, for a game that is not among those that loaded."""
    if any(point.name == name for point in _entry_points()):
        return "cannot be loaded", "Mend or update that game to go on with it"
    return "is not installed", "Install that game again to go on with it"


def settings_sections() -> list[type[Section]]:
    """The games' own keys of the config."""
    games = installed_games()
    sections = list(dict.fromkeys(game.SETTINGS for game in games if game.SETTINGS))
    is_one_skipped = len(games) < len({point.value for point in _entry_points()})
    return [*sections, _Unclaimed] if is_one_skipped else sections


@cache
def _entry_points() -> list[EntryPoint]:
    """Our own come first, so that a plug-in cannot take one's name."""
    return sorted(entry_points(group="voicegame.games"), key=_is_plug_in)


def _is_plug_in(point: EntryPoint) -> bool:
    return not point.module.startswith("voicegame.")


def _load(point: EntryPoint) -> Any:
    game = point.load()
    if not (isinstance(game, type) and hasattr(game, "validate")):
        raise TypeError(f"{point.value} is not a subclass of voicegame.api.Game")
    if _is_plug_in(point):  # the tests check our own, which keeps the start quick
        game.validate()
    return game
