"""One open table page, and what is waiting to be sent to it."""

import asyncio
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal

from aiohttp import web

from voicegame.frontends.screen.messages import Message

Json = dict[str, Any]
MAX_CUES = 100
MAX_SOUND_BLOCKS = 25


class Page:
    """A connection that keeps only the newest frame, so that a stalled page costs nothing.

    Its methods are for the server's thread.
    """

    def __init__(self, socket: web.WebSocketResponse, is_local: bool) -> None:
        self.socket = socket
        self.is_local = is_local
        self._frame: Json | None = None
        self._cues: deque[Json] = deque(maxlen=MAX_CUES)
        self._sound: deque[bytes] = deque(maxlen=MAX_SOUND_BLOCKS)
        self._has_news = asyncio.Event()

    def show(self, frame: Json, cues: list[Json]) -> None:
        self._frame = frame
        self._cues += cues
        self._has_news.set()

    def play(self, pcm: bytes) -> None:
        self._sound.append(pcm)
        self._has_news.set()

    async def keep_sending(self) -> None:
        with suppress(ConnectionError):
            while await self._has_news.wait():
                self._has_news.clear()
                await self.flush()

    async def flush(self) -> None:
        if self._frame:
            frame, self._frame = self._frame | {"cues": list(self._cues)}, None
            self._cues.clear()
            await self.socket.send_json(frame)
        while self._sound:
            await self.socket.send_bytes(self._sound.popleft())


@dataclass(frozen=True)
class FromPage:
    """What the server posts to the game's thread."""

    page: Page
    message: Message | Literal["opened", "closed"]
