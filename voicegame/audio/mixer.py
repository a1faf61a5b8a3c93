"""The queue of clips that the speaker and the earpiece play."""

import threading
from collections import deque
from collections.abc import Callable

import numpy as np

from voicegame.audio.samples import RATE, Samples

DUCKED_GAIN = 0.25
_FADE_FRAMES = round(0.015 * RATE)  # any cut shorter than this clicks


class Mixer:
    """A queue of clips, played one after another. Time passes only as `read` is called."""

    def __init__(self) -> None:
        self.on_play: Callable[[], None] = lambda: None  # wakes whatever reads it
        self._lock = threading.Lock()
        self._queue: deque[tuple[Samples, bool]] = deque()  # what is left of each, and if private
        self._mid_clip = False
        self._gain = self._wanted_gain = 1.0

    @property
    def busy(self) -> bool:
        return bool(self._queue)

    def play(self, clip: Samples, private: bool = False) -> None:
        """Queue a mono or stereo clip. A private one never reaches the speaker."""
        if len(clip):
            with self._lock:
                self._queue.append((clip[:, None] if clip.ndim == 1 else clip, private))
            self.on_play()

    def stop(self) -> None:
        """Fade out what is playing, and drop the rest."""
        with self._lock:
            if not self._mid_clip:
                self._queue.clear()
                return
            clip, private = self._queue[0]
            tail = clip[:_FADE_FRAMES]
            fade = np.linspace(1, 0, len(tail), dtype=np.float32)[:, None]
            self._queue = deque([(tail * fade, private)])

    def duck(self, on: bool) -> None:
        self._wanted_gain = DUCKED_GAIN if on else 1.0

    def read(self, frames: int) -> tuple[Samples, Samples]:
        """The next stereo frames for the speaker and the earpiece."""
        with self._lock:
            if not self._queue:
                self._gain = self._wanted_gain
            outputs = np.zeros((2, frames, 2), np.float32)
            filled = 0
            while self._queue and filled < frames:
                clip, private = self._queue[0]
                piece, rest = clip[: frames - filled], clip[frames - filled :]
                outputs[int(private), filled : filled + len(piece)] = piece
                filled += len(piece)
                self._mid_clip = len(rest) > 0
                if self._mid_clip:
                    self._queue[0] = rest, private
                else:
                    self._queue.popleft()
            self._apply_gain(outputs)
        return outputs[0], outputs[1]

    def _apply_gain(self, outputs: Samples) -> None:
        start, self._gain = self._gain, self._wanted_gain
        if start != self._gain:
            outputs *= np.linspace(start, self._gain, outputs.shape[1], dtype=np.float32)[:, None]
        elif start != 1:
            outputs *= start
