"""The unfinished game on disk, with the save before it as a spare."""

import json
import logging
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

from voicegame.errors import UserError
from voicegame.store.atomic import write_atomically
from voicegame.store.text import MAX_BYTES

log = logging.getLogger(__name__)
VERSION = 1
_DAMAGE = (ValueError, KeyError, TypeError, RecursionError)


@dataclass(frozen=True)
class SavedGame:
    """An unfinished game, as plain data."""

    game: str
    state: Any
    told: dict[str, int]  # how often each line has been said


class Saves:
    """The save files in one folder. What goes wrong with them is passed to `notify`."""

    def __init__(self, folder: Path, notify: Callable[[str], None], kind: str = "save") -> None:
        self._kind = kind
        self._notify = notify
        self._newer: Path | None = None
        for slot in count(1):
            name = kind if slot == 1 else f"{kind}-{slot}"
            self._files = (folder / f"{name}.json", folder / f"{name}.previous.json")
            if not (newer := [path for path in self._files if _is_newer(path)]):
                break
            self._newer = newer[0]
        self._checked = False
        self.holds_unfit = False  # a whole save that needs a game or a pack that has changed

    def load(self, open_game: Callable[[SavedGame], None]) -> bool:
        """Pass the latest whole save to `open_game`. A damaged one is set aside."""
        for path in self._files:
            try:
                open_game(SavedGame(**_read(path)))
                return True
            except OSError:
                continue
            except UserError:
                self.holds_unfit = True
                raise
            except _DAMAGE:
                self._set_aside(path)
        if self._newer:
            raise UserError(self._newer_message())
        return False

    def save(self, game: SavedGame) -> None:
        if not self._checked:
            self._check_before_overwriting()
        content = vars(game)
        save = {"version": VERSION, "checksum": _checksum(content), **content}
        latest, previous = self._files
        with suppress(FileNotFoundError):
            latest.replace(previous)
        write_atomically(latest, json.dumps(save).encode())

    def discard(self) -> None:
        for path in reversed(self._files):
            path.unlink(missing_ok=True)

    def _check_before_overwriting(self) -> None:
        if self.holds_unfit and self._files[0].exists():
            kept = self._files[0].rename(_free_name(self._files[0], "kept"))
            log.warning("The old save is kept as %s. Name it save.json to go on with it.", kept)
        for path in self._files:
            try:
                _read(path)
            except FileNotFoundError:
                continue
            except _DAMAGE:
                if not self._set_aside(path):
                    raise OSError(f"{path} is damaged, and cannot be moved aside") from None
        if self._newer:
            log.warning("%s", self._newer_message())
            self._notify(f"newer {self._kind}")
        self._checked = True

    def _set_aside(self, path: Path) -> bool:
        aside = _free_name(path, "damaged")
        try:
            path.rename(aside)
        except OSError:
            return False
        log.warning("The file %s was damaged. It is kept as %s.", path, aside.name)
        self._notify(f"damaged {self._kind}")
        return True

    def _newer_message(self) -> str:
        return (
            f"The file {self._newer} is from a newer release, so it is left alone. "
            "Update voicegame to go on with it."
        )


def _free_name(path: Path, reason: str) -> Path:
    names = (path.with_name(f"{path.name}.{reason}-{number}") for number in count(1))
    return next(name for name in names if not name.exists())


def _parse(path: Path) -> Any:
    with path.open("rb") as file:
        return json.loads(file.read(MAX_BYTES))


def _read(path: Path) -> dict[str, Any]:
    save = _parse(path)
    content = {key: save[key] for key in ("game", "state", "told")}
    if save["version"] != VERSION or save["checksum"] != _checksum(content):
        raise ValueError("the checksum is wrong")
    return content


def _is_newer(path: Path) -> bool:
    try:
        return bool(_parse(path)["version"] > VERSION)
    except (OSError, *_DAMAGE):
        return False


def _checksum(content: dict[str, Any]) -> int:
    return zlib.crc32(json.dumps(content, sort_keys=True).encode())
