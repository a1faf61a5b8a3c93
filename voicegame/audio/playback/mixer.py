"""The queue of clips that the speaker and the earpiece play, and what sounds under them."""

import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from voicegame.audio.samples import CEILING, RATE, Samples

DUCKED_GAIN = 0.25
TAIL_GAIN = 0.4  # of a sound that rings on under words
_TAIL_FADE_S = 0.1
_CUT_S = 0.015  # any cut shorter than this clicks
_FADE_FRAMES = round(_CUT_S * RATE)


@dataclass
class _Layer:
    """A clip that sounds under the queue, with a gain that glides."""

    rest: Samples
    gain: float
    wanted: float
    frames_to_wanted: int = 1

    def glide(self, wanted: float, seconds: float) -> None:
        self.wanted, self.frames_to_wanted = wanted, max(1, round(seconds * RATE))
        if not wanted:
            self.rest = self.rest[: self.frames_to_wanted]

    def add_to(self, speaker: Samples) -> None:
        piece, self.rest = self.rest[: len(speaker)], self.rest[len(speaker) :]
        along = np.minimum(1, np.arange(len(piece) + 1, dtype=np.float32) / self.frames_to_wanted)
        gains = self.gain + (self.wanted - self.gain) * along
        speaker[: len(piece)] += piece * gains[1:, None]
        self.gain = float(gains[-1])
        self.frames_to_wanted = max(1, self.frames_to_wanted - len(piece))


@dataclass
class _Queued:
    """What is left of a clip in the queue."""

    rest: Samples
    private: bool
    tail: Samples | None = None  # rings on under the next clip


class Mixer:
    """A queue of clips, played one after another. Time passes only as `read` is called."""

    def __init__(self) -> None:
        self.on_play: Callable[[], None] = lambda: None  # wakes whatever reads it
        self._lock = threading.Lock()
        self._queue: deque[_Queued] = deque()
        self._tails: list[_Layer] = []
        self._tunes: list[_Layer] = []  # all but the last are fading out
        self._mid_clip = False
        self._gain = self._wanted_gain = 1.0

    @property
    def busy(self) -> bool:
        return self.has_clips or bool(self._tunes)

    @property
    def has_clips(self) -> bool:
        """Whether anything but music is still to be heard."""
        with self._lock:
            return bool(self._queue or self._tails)

    @property
    def is_mid_clip(self) -> bool:
        """Whether the last `read` ended inside a clip, so that a gap now would be a stutter."""
        return self._mid_clip

    def play(self, clip: Samples, private: bool = False) -> None:
        """Queue a mono or stereo clip. A private one never reaches the speaker."""
        self._add(_Queued(_columns(clip), private))

    def play_ringing(self, clip: Samples, alone_s: float) -> None:
        """Queue a clip that is heard alone for `alone_s`, and then softly under the next."""
        head, tail = np.split(_columns(clip), [round(alone_s * RATE)])
        self._add(_Queued(head, False, tail))

    def play_music(self, clip: Samples, gain: float) -> None:
        """Begin a tune now, under the queue and in place of any other."""
        self.fade_music(0, _CUT_S)
        with self._lock:
            self._tunes.append(_Layer(_columns(clip), gain, gain))
        self.on_play()

    def fade_music(self, gain: float, seconds: float) -> None:
        """Take the tune to `gain`. At 0 it is over."""
        with self._lock:
            for tune in self._tunes:
                if tune.wanted or (not gain and seconds * RATE < tune.frames_to_wanted):
                    tune.glide(gain, seconds)

    def stop(self) -> None:
        """Fade out what is playing, and drop the rest."""
        with self._lock:
            for layer in (*self._tails, *self._tunes):
                layer.glide(0, _CUT_S)
            if not self._mid_clip:
                self._queue.clear()
                return
            end = self._queue[0].rest[:_FADE_FRAMES]
            fade = np.linspace(1, 0, len(end), dtype=np.float32)[:, None]
            self._queue = deque([_Queued(end * fade, self._queue[0].private)])

    def duck(self, on: bool) -> None:
        self._wanted_gain = DUCKED_GAIN if on else 1.0

    def read(self, frames: int) -> tuple[Samples, Samples]:
        """The next stereo frames for the speaker and the earpiece."""
        with self._lock:
            layers = [(layer, 0) for layer in (*self._tails, *self._tunes)]
            if not self._queue and not layers:
                self._gain = self._wanted_gain
            outputs = np.zeros((2, frames, 2), np.float32)
            filled = 0
            while self._queue and filled < frames:
                clip = self._queue[0]
                piece, clip.rest = clip.rest[: frames - filled], clip.rest[frames - filled :]
                outputs[int(clip.private), filled : filled + len(piece)] = piece
                filled += len(piece)
                self._mid_clip = len(clip.rest) > 0
                if not self._mid_clip and (tail := self._queue.popleft().tail) is not None:
                    self._tails.append(_Layer(tail, 1, TAIL_GAIN, round(_TAIL_FADE_S * RATE)))
                    layers.append((self._tails[-1], filled))
            if layers:
                self._add_layers(outputs[0], layers)
            self._apply_gain(outputs)
        return outputs[0], outputs[1]

    def _add(self, clip: _Queued) -> None:
        if len(clip.rest):
            with self._lock:
                self._queue.append(clip)
            self.on_play()

    def _add_layers(self, speaker: Samples, layers: list[tuple[_Layer, int]]) -> None:
        for layer, start in layers:
            layer.add_to(speaker[start:])
        speaker.clip(-CEILING, CEILING, out=speaker)
        self._tails = [layer for layer in self._tails if len(layer.rest)]
        self._tunes = [layer for layer in self._tunes if len(layer.rest)]

    def _apply_gain(self, outputs: Samples) -> None:
        start, self._gain = self._gain, self._wanted_gain
        if start != self._gain:
            outputs *= np.linspace(start, self._gain, outputs.shape[1], dtype=np.float32)[:, None]
        elif start != 1:
            outputs *= start


def _columns(clip: Samples) -> Samples:
    return clip[:, None] if clip.ndim == 1 else clip
