"""The unfinished game on disk, with the save before it as a spare."""

import json
import logging
import zlib
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from voicegame.engine.catalogue import games
from voicegame.engine.game import Game
from voicegame.engine.table import Table
from voicegame.errors import UserError
from voicegame.store.atomic import write_atomically
from voicegame.store.text import MAX_BYTES

log = logging.getLogger(__name__)
VERSION = 1
_DAMAGE = (ValueError, KeyError, TypeError, RecursionError)


class Saves:
    def __init__(self, folder: Path, notify: Callable[[str], None]) -> None:
        self._notify = notify
        self._newer: Path | None = None
        for slot in count(1):
            name = "save" if slot == 1 else f"save-{slot}"
            self._files = (folder / f"{name}.json", folder / f"{name}.previous.json")
            if not (newer := [path for path in self._files if _is_newer(path)]):
                break
            self._newer = newer[0]
        self._checked = False

    def load(self, table: Table) -> Game[Any] | None:
        """The latest whole save. A damaged one is set aside."""
        for path in self._files:
            try:
                content = _read(path)
                game = games()[content["game"]].restore(table, content["state"])
                table.told.update(content["told"])
                return game
            except OSError:
                continue
            except _DAMAGE:
                self._set_aside(path)
        if self._newer:
            raise UserError(self._newer_message())
        return None

    def save(self, game: Game[Any]) -> None:
        if not self._checked:
            self._check_before_overwriting()
        content = {"game": game.NAME, "state": game.saved(), "told": game.table.told}
        save = {"version": VERSION, "checksum": _checksum(content), **content}
        latest, previous = self._files
        with suppress(FileNotFoundError):
            latest.replace(previous)
        write_atomically(latest, json.dumps(save).encode())

    def discard(self) -> None:
        for path in reversed(self._files):
            path.unlink(missing_ok=True)

    def _check_before_overwriting(self) -> None:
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
            self._notify("newer save")
        self._checked = True

    def _set_aside(self, path: Path) -> bool:
        names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
        aside = next(name for name in names if not name.exists())
        try:
            path.rename(aside)
        except OSError:
            return False
        log.warning("The save %s was damaged. It is kept as %s.", path, aside.name)
        self._notify("damaged save")
        return True

    def _newer_message(self) -> str:
        return (
            f"The save {self._newer} is from a newer release, so it is left alone. "
            "Update voicegame to go on with that game."
        )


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
