"""Who may open a page: the keys in its address, and the code that joins a device."""

import logging
import secrets
import time
from collections import deque
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from voicegame.store import paths
from voicegame.store.atomic import write_atomically

log = logging.getLogger(__name__)
GUESSES_A_MINUTE = 5

_Key = Annotated[str, Field(pattern=r"^[\w-]{22}$")]


class Keys(BaseModel):
    """The secret part of each address. They are kept, so that a page outlasts a restart."""

    version: Literal[1] = 1
    table: _Key
    parents: _Key

    @classmethod
    def load(cls) -> "Keys":
        path = paths.state_dir() / "screen.json"
        try:
            return cls.model_validate_json(path.read_bytes())
        except (OSError, ValueError):
            keys = cls(table=secrets.token_urlsafe(16), parents=secrets.token_urlsafe(16))
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(0o600)
            write_atomically(path, keys.model_dump_json().encode())
        except OSError as error:
            log.warning("Cannot write %s: %s. The addresses will change.", path, error.strerror)
        return keys


class RateLimit:
    """A limit on how often something may happen."""

    def __init__(self, most: int, within_s: float) -> None:
        self._times: deque[float] = deque(maxlen=most)
        self._within_s = within_s

    @property
    def reached(self) -> bool:
        full = len(self._times) == self._times.maxlen
        return full and time.monotonic() - self._times[0] < self._within_s

    def count(self) -> None:
        self._times.append(time.monotonic())


def same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())


def new_code() -> str:
    return f"{secrets.randbelow(10**6):06}"
