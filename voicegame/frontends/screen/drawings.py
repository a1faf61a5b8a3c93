"""What a page fetches once: each game's art and files. They do not change during play."""

import logging
from pathlib import Path

from voicegame.engine.catalogue import GameType, games
from voicegame.engine.strokes import Drawings
from voicegame.engine.table import Table
from voicegame.frontends.screen.page import Json
from voicegame.games.printing.art import art
from voicegame.store.config.settings import Settings

log = logging.getLogger(__name__)


def drawings(settings: Settings) -> Json:
    table = Table(settings, knows=lambda _: True)
    of_games = {
        name: {
            "drawings": _art_of(game, table),
            "settings": list(game.SPOKEN_SETTINGS),
            "has_script": bool(game_file(name, "page.js")),
            "has_style": bool(game_file(name, "page.css")),
        }
        for name, game in games().items()
    }
    return art() | {"games": of_games}


def game_file(game: str, name: str) -> Path | None:
    """A game's own script or styles, which lie beside its words."""
    path = games()[game].WORDS.with_name(name) if game in games() else None
    return path if path and path.is_file() else None


def _art_of(game: GameType, table: Table) -> Drawings:
    try:
        return game.art(table)
    except Exception as error:  # the other games must still be shown
        log.warning("The screen has no pictures for %s. %s", game.NAME, error)
        return {}
