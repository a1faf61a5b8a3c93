"""Rendered sentences on disk, kept up to a size. The least recently used go first."""

import contextlib
import hashlib
import os
import zlib
from pathlib import Path

from voicegame.audio.samples import Samples, from_pcm, to_pcm

_FORMAT = b"VGS1"  # then a CRC-32 of the rest, which is 16-bit PCM
RECEIPT = ".done"  # ends the name of a file that says a whole batch of clips is here


class DiskCache:
    """A folder of clips. If it is full, read-only or damaged, they are rendered again."""

    def __init__(self, folder: Path, limit_bytes: int) -> None:
        self._folder = folder
        self._limit_bytes = limit_bytes
        self._room_bytes = 0  # the first `put` finds out

    @property
    def is_empty(self) -> bool:
        return not any(self._folder.glob("*.pcm"))

    def keep(self, key: str) -> bool:
        """Count a clip as just used, without reading it. False if it is not there."""
        with contextlib.suppress(OSError):
            os.utime(self._path(key))
        return os.access(self._path(key), os.R_OK)

    def get(self, key: str) -> Samples | None:
        try:
            content = self._path(key).read_bytes()
        except OSError:
            return None
        if content[:8] != _header(content[8:]):
            return None
        self.keep(key)
        return from_pcm(content[8:])

    def put(self, key: str, clip: Samples) -> bool:
        """False if it could not be written."""
        pcm = to_pcm(clip).tobytes()
        content = _header(pcm) + pcm
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            if self._room_bytes < len(content):
                self._make_room(max(len(content), self._limit_bytes // 10))
            self._room_bytes -= len(content)
            self._path(key).write_bytes(content)  # the checksum catches a file cut short
        except OSError:
            with contextlib.suppress(OSError):
                self._path(key).unlink()
            return False
        return True

    def _path(self, key: str) -> Path:
        return self._folder / f"{hashlib.sha256(key.encode()).hexdigest()[:32]}.pcm"

    def _make_room(self, wanted_bytes: int) -> None:
        files = {path: path.stat() for path in self._folder.glob("*.pcm")}
        self._room_bytes = self._limit_bytes - sum(stat.st_size for stat in files.values())
        if self._room_bytes < wanted_bytes:
            for receipt in self._folder.glob(f"*{RECEIPT}"):
                receipt.unlink()
        for path in sorted(files, key=lambda path: files[path].st_mtime_ns):
            if self._room_bytes >= wanted_bytes:
                break
            path.unlink()
            self._room_bytes += files[path].st_size


def _header(pcm: bytes) -> bytes:
    return _FORMAT + zlib.crc32(pcm).to_bytes(4, "little")
