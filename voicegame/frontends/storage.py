"""What the host keeps between runs: the unfinished game, and settings changed by voice."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pydantic import JsonValue

from voicegame.engine.game import Game
from voicegame.engine.table import Table
from voicegame.errors import UserError
from voicegame.store import paths
from voicegame.store.config import changed, remember
from voicegame.store.saves import Saves

log = logging.getLogger(__name__)


class Storage:
    """Keeps nothing, so that demos and scripts leave a family's files alone."""

    def load(self, table: Table) -> Game[Any] | None:
        return None

    def save(self, game: Game[Any]) -> None: ...

    def discard(self) -> None: ...

    def change(self, table: Table, **changes: JsonValue) -> None:
        table.settings = changed(table.settings, **changes)

    def take_notices(self) -> list[str]:
        """Keys of the host's lines about whatever has gone wrong."""
        return []


class Disk(Storage):
    def __init__(self, config: Path | None) -> None:
        self._config = config
        self._notices: list[str] = []
        self._has_failed = False
        self._saves = Saves(paths.state_dir(), self._notices.append)

    def load(self, table: Table) -> Game[Any] | None:
        return self._saves.load(table)

    def save(self, game: Game[Any]) -> None:
        with self._playing_on():
            self._saves.save(game)

    def discard(self) -> None:
        with self._playing_on():
            self._saves.discard()

    def change(self, table: Table, **changes: JsonValue) -> None:
        super().change(table, **changes)
        with self._playing_on():
            remember(self._config, **changes)

    def take_notices(self) -> list[str]:
        notices = list(dict.fromkeys(self._notices))
        self._notices.clear()
        return notices

    @contextmanager
    def _playing_on(self) -> Iterator[None]:
        try:
            yield
        except (OSError, UserError) as error:
            if not self._has_failed:
                log.warning("Cannot save (%s). Free some space, or check the folder.", error)
                self._notices.append("cannot save")
            self._has_failed = True
