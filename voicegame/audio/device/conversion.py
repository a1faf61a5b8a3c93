"""Between the game's audio and a device's own rate and channels."""

import numpy as np

from voicegame.audio.device.protocol import Format
from voicegame.audio.dsp.channels import ChannelSelector
from voicegame.audio.dsp.resampler import Resampler
from voicegame.audio.messages import HEARING_RATE, QUIET, Pcm
from voicegame.audio.samples import RATE, Samples, rounded, to_pcm


class Capture:
    """Converts a microphone's PCM to the listener's rate and one channel."""

    def __init__(self, device: Format) -> None:
        self._channels = device.channels
        self._order = list(device.order) or slice(None)
        self._select = ChannelSelector(device.channels)
        self._resample = Resampler(device.rate, HEARING_RATE)

    def __call__(self, pcm: bytes, speaker_quiet: bool) -> Pcm:
        frames = np.frombuffer(pcm, np.int16).reshape(-1, self._channels)
        mono = self._select(frames[:, self._order], speaker_quiet)
        return rounded(self._resample(mono)) if np.count_nonzero(mono) else QUIET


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
