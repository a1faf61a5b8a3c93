"""What is kept between runs: the unfinished game, the family, and settings changed by voice."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pydantic import JsonValue

from voicegame.errors import UserError
from voicegame.store import paths
from voicegame.store.config.layers import remember
from voicegame.store.state.family import Family, FamilyFile, forget_family
from voicegame.store.state.saves import SavedGame, Saves

log = logging.getLogger(__name__)


class Disk:
    """The family's files. A failure to write them becomes a notice, and play goes on."""

    def __init__(self, config: Path | None) -> None:
        self._config = config
        self._notices: list[str] = []
        self._has_failed = False
        self.saves = Saves(paths.state_dir(), self._notices.append)
        self.family = FamilyFile(self._notices.append)

    def save(self, game: SavedGame | None) -> None:
        with self._playing_on():
            if game:
                self.saves.save(game)
            else:
                self.saves.discard()

    def keep_family(self, family: Family | None) -> None:
        with self._playing_on():
            if family:
                self.family.save(family)
            else:
                forget_family()

    def remember(self, changes: dict[str, JsonValue]) -> None:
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
