"""A page as the speaker and the microphone, for a computer with no sound card."""

import asyncio
import time
from concurrent.futures import Future

import numpy as np

from voicegame.audio.device.card import Card
from voicegame.audio.messages import BLOCK_FRAMES, BLOCK_S, QUIET, Block, Pcm
from voicegame.audio.playback.mixer import Mixer
from voicegame.audio.samples import RATE, to_pcm
from voicegame.frontends.screen.page import Page
from voicegame.frontends.screen.server import Server

MICROPHONE_LOST_S = 0.5
MAX_BACKLOG = 500  # blocks that the game has not taken yet
_FRAMES = round(RATE * BLOCK_S)
_AT_HEARING_RATE = np.linspace(0, _FRAMES, BLOCK_FRAMES, endpoint=False)


class BrowserCard:
    """Stands in for the sound card. The page's microphone is its clock, or else a timer is.

    On the shelf the real card is still awaited, and it takes over if it comes.
    """

    def __init__(self, server: Server, mixer: Mixer, real: Card, starting: Future[None]) -> None:
        self.page: Page | None = None  # the one that asked last
        self._mixer = mixer
        self._inbox = server.inbox
        self._real = real
        self._starting = starting
        self._heard_at_s = -MICROPHONE_LOST_S
        server.on_microphone = self._hear
        asyncio.run_coroutine_threadsafe(self._keep_time(), server.loop)

    @property
    def stands_in(self) -> bool:
        return not self._starting.done() or self._starting.exception() is not None

    @property
    def seems_muted(self) -> bool:
        return self._real.seems_muted

    @property
    def has_microphone(self) -> bool:
        if not self.stands_in:
            return self._real.has_microphone
        return time.monotonic() - self._heard_at_s < MICROPHONE_LOST_S

    def allow_rest(self, allowed: bool) -> None:
        self._real.allow_rest(allowed)

    def check(self) -> None:
        """A page that goes is no fault: the captions carry on."""
        if not self.stands_in:
            self._real.check()

    def _hear(self, page: Page, pcm: bytes) -> None:
        if self.stands_in and page is self.page and len(pcm) % (2 * BLOCK_FRAMES) == 0:
            self._heard_at_s = time.monotonic()
            for block in np.frombuffer(pcm, "<i2").reshape(-1, BLOCK_FRAMES):
                self._tick(block)

    async def _keep_time(self) -> None:
        due_s = time.monotonic()
        while self.stands_in:
            due_s = max(due_s + BLOCK_S, time.monotonic() - MICROPHONE_LOST_S)
            await asyncio.sleep(due_s - time.monotonic())
            if not self.has_microphone:
                self._tick(QUIET)

    def _tick(self, microphone: Pcm) -> None:
        if self._inbox.qsize() > MAX_BACKLOG:
            return
        stereo, played = self._mixer.read(_FRAMES)[0], QUIET
        if (page := self.page) and stereo.any():
            page.play(to_pcm(stereo).tobytes())
            mono = np.interp(_AT_HEARING_RATE, np.arange(_FRAMES), stereo.mean(axis=1))
            played = to_pcm(mono.astype(np.float32))
        self._inbox.put(Block(microphone, played))
