"""Pairing what the microphone hears with what the speaker was given, across two clocks."""

from collections import deque
from collections.abc import Sequence

import numpy as np

from voicegame.audio.messages import BLOCK_FRAMES, BLOCK_S, HEARING_RATE, QUIET, Pcm

_REMEMBERED_TICKS = 40
_SLACK_FRAMES = 48  # each shift upsets the echo canceller, so timing noise is ignored
_JUMP_FRAMES = 240  # a larger error means that audio has been lost
_TICKS_A_SLIP = 4  # shifting one frame in 1280 is faster than any real drift


class StreamClock:
    """Estimates when a stream began, from the times at which its ticks arrive."""

    def __init__(self) -> None:
        self.ticks = 0
        self._starts_s: deque[float] = deque(maxlen=_REMEMBERED_TICKS)

    def tick(self, time_s: float) -> None:
        self._starts_s.append(time_s - self.ticks * BLOCK_S)
        self.ticks += 1

    @property
    def start_s(self) -> float:
        """When tick 0 was due. Ticks can be late but never early, so take the earliest."""
        return min(self._starts_s)


class Alignment:
    """Finds the speaker's audio that was playing during each tick of the microphone."""

    def __init__(self) -> None:
        self._speaker, self._microphone = StreamClock(), StreamClock()
        self._played: deque[Pcm] = deque(maxlen=_REMEMBERED_TICKS)
        self._shift_frames = 0  # from a microphone frame's number to the speaker's

    def played(self, block: Pcm, time_s: float) -> None:
        self._speaker.tick(time_s)
        self._played.append(block)

    def heard(self, time_s: float, coming: Sequence[Pcm]) -> Pcm:
        """What goes with the microphone's next tick. The speaker will take `coming` next."""
        start = self._microphone.ticks * BLOCK_FRAMES
        self._microphone.tick(time_s)
        if not self._played:
            return QUIET
        self._follow_the_clocks()
        number, skipped = divmod(start + self._shift_frames, BLOCK_FRAMES)
        first, second = self._block(number, coming), self._block(number + 1, coming)
        if first is QUIET and second is QUIET:
            return QUIET
        return np.concatenate([first[skipped:], second[:skipped]])

    def _follow_the_clocks(self) -> None:
        # The microphone's tick began one tick before it arrived.
        wanted = round((self._microphone.start_s - BLOCK_S - self._speaker.start_s) * HEARING_RATE)
        error = wanted - self._shift_frames
        if abs(error) > _JUMP_FRAMES or self._microphone.ticks < _REMEMBERED_TICKS:
            self._shift_frames = wanted
        elif abs(error) > _SLACK_FRAMES and self._microphone.ticks % _TICKS_A_SLIP == 0:
            self._shift_frames += 1 if error > 0 else -1

    def _block(self, number: int, coming: Sequence[Pcm]) -> Pcm:
        ahead = number - self._speaker.ticks
        if ahead >= 0:
            return coming[ahead] if ahead < len(coming) else QUIET
        return self._played[ahead] if -ahead <= len(self._played) else QUIET
