"""Between the game's audio and a device's own rate and channels."""

import numpy as np

from voicegame.audio.messages import HEARING_RATE, QUIET, Pcm
from voicegame.audio.protocol import Format
from voicegame.audio.resampler import Resampler
from voicegame.audio.samples import RATE, Samples, rounded, to_pcm


class Capture:
    """Converts a microphone's PCM to the listener's rate and one channel."""

    def __init__(self, device: Format) -> None:
        self._channels = device.channels
        self._resample = Resampler(device.rate, HEARING_RATE)
        self._power = np.zeros(device.channels)
        self._channel = 0

    def __call__(self, pcm: bytes, speaker_quiet: bool) -> Pcm:
        if pcm == bytes(len(pcm)):
            return QUIET
        frames = np.frombuffer(pcm, np.int16).reshape(-1, self._channels)
        if self._channels > 1 and speaker_quiet:  # an array's last channel may copy the speaker
            self._choose_channel(frames)
        return rounded(self._resample(frames[:, self._channel]))

    def _choose_channel(self, frames: Pcm) -> None:
        """Keep to one channel, as a mix can cancel out, but leave one that is all but dead."""
        self._power = 0.99 * self._power + np.square(frames, dtype=np.float32).sum(axis=0)
        if self._power[self._channel] < self._power.max() / 1000:
            self._channel = int(self._power.argmax())


class Playback:
    """Converts the mixer's stereo to an output's rate and channels."""

    def __init__(self, device: Format) -> None:
        self._channels = device.channels
        self._resample = Resampler(RATE, device.rate, min(2, device.channels))

    def __call__(self, stereo: Samples) -> bytes:
        pcm = to_pcm(self._resample(stereo if self._channels > 1 else stereo.mean(axis=1)))
        if self._channels > 2:
            pcm = np.pad(pcm, ((0, 0), (0, self._channels - 2)))
        return pcm.tobytes()
