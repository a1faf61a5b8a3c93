"""The unfinished game on disk."""

from dataclasses import dataclass
from typing import Any

from voicegame.store.state.versioned import VersionedFile, checksum


@dataclass(frozen=True)
class SavedGame:
    """An unfinished game, as plain data."""

    game: str
    state: Any
    told: dict[str, int]  # how often each line has been said

    @property
    def checksum(self) -> int:
        return checksum(vars(self))


class SaveFile(VersionedFile):
    """`save.json`, which holds the fields of a `SavedGame`."""

    NAME, VERSION = "save", 1
