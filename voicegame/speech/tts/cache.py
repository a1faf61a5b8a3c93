"""Rendered sentences, kept up to a size. The least recently used go first."""

import contextlib
import hashlib
import os
import threading
import zlib
from collections import OrderedDict
from collections.abc import Hashable
from pathlib import Path

from voicegame.audio.samples import Samples, from_pcm, to_pcm

_FORMAT = b"VGS1"  # then a CRC-32 of the rest, which is 16-bit PCM


class MemoryCache:
    def __init__(self, limit_bytes: int) -> None:
        self._limit_bytes = limit_bytes
        self._bytes = 0
        self._clips: OrderedDict[Hashable, bytes] = OrderedDict()
        self._lock = threading.Lock()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._clips

    def get(self, key: Hashable) -> Samples | None:
        with self._lock:
            if key not in self._clips:
                return None
            self._clips.move_to_end(key)
            return from_pcm(self._clips[key])

    def put(self, key: Hashable, clip: Samples) -> None:
        with self._lock:
            self._bytes -= len(self._clips.pop(key, b""))
            self._clips[key] = to_pcm(clip).tobytes()
            self._bytes += len(self._clips[key])
            while self._bytes > self._limit_bytes and len(self._clips) > 1:
                self._bytes -= len(self._clips.popitem(last=False)[1])


class DiskCache:
    """A full, read-only or damaged folder only means that sentences are rendered again."""

    def __init__(self, folder: Path, limit_bytes: int) -> None:
        self._folder = folder
        self._limit_bytes = limit_bytes
        self._room_bytes = 0  # the first `put` finds out

    def get(self, key: str) -> Samples | None:
        try:
            content = self._path(key).read_bytes()
        except OSError:
            return None
        if content[:8] != _header(content[8:]):
            return None
        with contextlib.suppress(OSError):
            os.utime(self._path(key))
        return from_pcm(content[8:])

    def put(self, key: str, clip: Samples) -> None:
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

    def _path(self, key: str) -> Path:
        return self._folder / f"{hashlib.sha256(key.encode()).hexdigest()[:32]}.pcm"

    def _make_room(self, wanted_bytes: int) -> None:
        files = {path: path.stat() for path in self._folder.glob("*.pcm")}
        self._room_bytes = self._limit_bytes - sum(stat.st_size for stat in files.values())
        for path in sorted(files, key=lambda path: files[path].st_mtime_ns):
            if self._room_bytes >= wanted_bytes:
                break
            path.unlink()
            self._room_bytes += files[path].st_size


def _header(pcm: bytes) -> bytes:
    return _FORMAT + zlib.crc32(pcm).to_bytes(4, "little")
