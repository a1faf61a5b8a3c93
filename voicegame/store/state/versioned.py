"""The file format of the save and the family: JSON with a version, a checksum and a spare copy."""

import json
import logging
import zlib
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, ClassVar, TypeVar

from voicegame.errors import UserError
from voicegame.store import paths
from voicegame.store.atomic import write_atomically
from voicegame.store.text import MAX_BYTES

log = logging.getLogger(__name__)
_DAMAGE = (ValueError, KeyError, TypeError, AttributeError, RecursionError)
Content = dict[str, Any]
T = TypeVar("T")


class VersionedFile:
    """One file in the state folder. What is wrong with it is passed to `notify`, by its line."""

    NAME: ClassVar[str]
    VERSION: ClassVar[int]

    def __init__(self, notify: Callable[[str], None] = lambda _: None) -> None:
        self._folder = paths.state_dir()
        self._notify = notify
        self._newer: Path | None = None
        for slot in count(1):
            name = self.NAME if slot == 1 else f"{self.NAME}-{slot}"
            self.path = self._folder / f"{name}.json"
            self._spare = self._folder / f"{name}.previous.json"
            if not (newer := [path for path in (self.path, self._spare) if self._is_newer(path)]):
                break
            self._newer = newer[0]
        self._checked = False
        self.is_unfit = False  # it is whole, but needs a game or a pack that has changed

    def upgraded(self, version: int, content: Content) -> Content:
        """The content of any version up to `VERSION`, as that one has it."""
        return content

    def read(self, take: Callable[[Content], T]) -> T | None:
        """Pass the latest whole copy to `take`. One that is damaged is set aside."""
        for path in (self.path, self._spare):
            try:
                return take(self._content(path))
            except OSError:
                continue
            except UserError:
                self.is_unfit = True
                raise
            except _DAMAGE:
                self._set_aside(path)
        if self._newer:
            raise UserError(self._newer_message())
        return None

    def write(self, content: Content) -> None:
        if not self._checked:
            self._check_before_overwriting()
        with suppress(FileNotFoundError):
            self.path.replace(self._spare)
        whole = {"version": self.VERSION, "checksum": checksum(content), **content}
        write_atomically(self.path, json.dumps(whole).encode())

    def drop_spare(self) -> None:
        self._spare.unlink(missing_ok=True)

    def discard(self) -> None:
        self.drop_spare()
        self.path.unlink(missing_ok=True)

    def copies(self) -> list[Path]:
        """Every file of this kind: spare, set aside, half written or from a newer release."""
        return [*self._folder.glob(f"{self.NAME}*.json*"), *self._folder.glob(f".{self.NAME}*")]

    def _check_before_overwriting(self) -> None:
        if self.is_unfit and self.path.exists():
            kept = self.path.rename(_free_name(self.path, "kept"))
            log.warning("The old save is kept as %s. Name it save.json to go on with it.", kept)
        for path in (self.path, self._spare):
            try:
                self._content(path)
            except FileNotFoundError:
                continue
            except _DAMAGE:
                if not self._set_aside(path):
                    raise OSError(f"{path} is damaged, and cannot be moved aside") from None
        if self._newer:
            log.warning("%s", self._newer_message())
            self._notify(f"newer {self.NAME}")
        self._checked = True

    def _set_aside(self, path: Path) -> bool:
        aside = _free_name(path, "damaged")
        try:
            path.rename(aside)
        except OSError:
            return False
        log.warning("The file %s was damaged. It is kept as %s.", path, aside.name)
        self._notify(f"damaged {self.NAME}")
        return True

    def _content(self, path: Path) -> Content:
        content = _parse(path)
        version, stated = content.pop("version"), content.pop("checksum")
        if not 1 <= version <= self.VERSION or stated != checksum(content):
            raise ValueError("the checksum is wrong")
        return self.upgraded(version, content)

    def _is_newer(self, path: Path) -> bool:
        try:
            return bool(_parse(path)["version"] > self.VERSION)
        except (OSError, *_DAMAGE):
            return False

    def _newer_message(self) -> str:
        return (
            f"The file {self._newer} is from a newer release, so it is left alone. "
            "Update voicegame to go on with it."
        )


def checksum(content: Content) -> int:
    return zlib.crc32(json.dumps(content, sort_keys=True).encode())


def _free_name(path: Path, reason: str) -> Path:
    names = (path.with_name(f"{path.name}.{reason}-{number}") for number in count(1))
    return next(name for name in names if not name.exists())


def _parse(path: Path) -> Any:
    with path.open("rb") as file:
        return json.loads(file.read(MAX_BYTES))
