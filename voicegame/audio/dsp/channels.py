"""Choosing the channel that holds the voice, for live play and recordings alike."""

import numpy as np
from numpy.typing import NDArray

from voicegame.audio.dsp.offset import OffsetFilter, Steps

_FLOOR_TICKS = 50
_STUCK_POWER = 0.01
_ONSET = 6.0  # times the power of the channel's own noise floor
_STILL_ACTIVE = 2.5
_HOLD_TICKS = 25  # a channel is not left for a later one so soon after it heard something
_USUAL_FLOOR_POWER = 30.0**2  # a working microphone in a quiet room
_CLEARLY_NEARER = 1.5  # as a natural logarithm of power: 6.5 dB


class ChannelSelector:
    """Turns each tick of a microphone into one channel with no DC offset.

    Channels are never mixed, as a mix can cancel out, or take in hiss or the speaker. It takes
    the first channel whose level rises and falls, which hiss and a stuck value do not.
    """

    def __init__(self, channels: int) -> None:
        self.channel = 0
        self._offset = OffsetFilter()
        self._powers = np.full((_FLOOR_TICKS, channels), np.inf)
        self._ticks = 0  # since every channel was last stuck
        self._held_ticks = 0
        self._has_heard = False
        self._has_room_noise = np.zeros(channels, bool)
        # An array's last channels copy the speaker: one of four, or two of six or eight.
        self._leading = np.arange(channels) < channels - channels // 3

    def __call__(self, frames: NDArray[np.int16] | Steps, speaker_quiet: bool = True) -> Steps:
        """`frames` is one tick, as frames by channels."""
        before = self.channel
        if frames.shape[1] > 1:
            channels = np.array(frames.T, np.float32, order="C")
            channels -= channels.sum(axis=1, keepdims=True) / len(frames)
            self._choose(np.einsum("cf,cf->c", channels, channels) / len(frames), speaker_quiet)
        if self.channel != before:
            self._offset = OffsetFilter()
        return self._offset(frames[:, self.channel].astype(np.float32))

    def _choose(self, power: Steps, speaker_quiet: bool) -> None:
        moving = power > _STUCK_POWER
        self._ticks = self._ticks + 1 if moving.any() else 0
        if self._ticks < 2:  # the tick in which sound begins is partly silent
            self._powers.fill(np.inf)
            return
        self._powers[self._ticks % _FLOOR_TICKS] = power
        floor = self._powers.min(axis=0) + 1
        if speaker_quiet:  # a copy of the speaker is silent now, and a microphone is not
            self._has_room_noise |= moving
        usable = moving & self._has_room_noise
        if (self._has_room_noise & self._leading).any():
            usable &= self._leading
        onsets = usable & (power > _ONSET * floor)
        active = usable & (power > _STILL_ACTIVE * floor)
        self._held_ticks = _HOLD_TICKS if active[self.channel] else self._held_ticks - 1
        if onsets.any():
            self._has_heard, first = True, int(onsets.argmax())
            if first < self.channel or self._held_ticks <= 0:
                self.channel, self._held_ticks = first, _HOLD_TICKS
        elif not self._has_heard and usable.any():
            self._guess(np.where(usable, np.abs(np.log(floor / _USUAL_FLOOR_POWER)), np.inf))

    def _guess(self, oddness: NDArray[np.float64]) -> None:
        """Until something is heard, take the channel whose noise is most like a room's."""
        if oddness[self.channel] > oddness.min() + _CLEARLY_NEARER:
            self.channel = int(oddness.argmin())
