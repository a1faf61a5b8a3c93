"""Choosing the channel that holds the voice, for live play and recordings alike."""

import numpy as np
from numpy.typing import NDArray

Steps = NDArray[np.float32]  # samples in which 1 is one step of 16-bit audio

_FLOOR_TICKS = 50
_STUCK_POWER = 0.01
_ONSET = 6.0  # times the power of the channel's own noise floor
_STILL_ACTIVE = 2.5
_HOLD_TICKS = 25  # a channel is not left for a later one so soon after it heard something
_USUAL_FLOOR_POWER = 30.0**2  # a working microphone in a quiet room
_CLEARLY_NEARER = 1.5  # as a natural logarithm of power: 6.5 dB
_LEAST_OFFSET = 100


class ChannelSelector:
    """Turns each tick of a microphone into one channel with no DC offset.

    Channels are never mixed, as a mix can cancel out, or take in hiss or the speaker. It takes
    the first channel whose level rises and falls, which hiss and a stuck value do not.
    """

    def __init__(self, channels: int) -> None:
        self.channel = 0
        self._offset = 0.0
        self._powers = np.full((_FLOOR_TICKS, channels), np.inf)
        self._ticks = 0  # since every channel was last stuck
        self._held_ticks = 0
        self._has_heard = False
        self._has_room_noise = np.zeros(channels, bool)
        # An array's last channels copy the speaker: one of four, or two of six or eight.
        self._leading = np.arange(channels) < channels - channels // 3

    def __call__(self, frames: NDArray[np.int16] | Steps, speaker_quiet: bool = True) -> Steps:
        """`frames` is one tick, as frames by channels."""
        channels = np.ascontiguousarray(frames.T, np.float32)
        means = channels.sum(axis=1) / len(frames)
        centred = channels - means[:, None]
        power = np.einsum("cf,cf->c", centred, centred) / len(frames)
        before = self.channel
        if len(channels) > 1:
            self._choose(power, speaker_quiet)
        # The offset moves only when it dwarfs the sound, so ordinary audio passes unchanged.
        mean, spread = float(means[self.channel]), float(power[self.channel]) ** 0.5
        if self.channel != before:
            self._offset = mean if abs(mean) > max(spread, _LEAST_OFFSET) else 0.0
        elif abs(mean - self._offset) > max(2 * spread, _LEAST_OFFSET) or not spread:
            self._offset = mean
        mono: Steps = channels[self.channel] - np.float32(self._offset)
        return mono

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
