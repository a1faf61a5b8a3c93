"""An ear in a simulated room, with a narrator whose echo reaches it."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import soxr

from benchmarks.room import Signal, active_rms, distorted, response, to_pcm
from voicegame.audio.messages import BLOCK_FRAMES, BLOCK_S, HEARING_RATE, Block
from voicegame.audio.mixer import DUCKED_GAIN
from voicegame.audio.samples import RATE, Samples
from voicegame.speech.ear import Ear, Heard
from voicegame.speech.vad.levels import blocks

_HISS = 15
_FFT = 8192


@dataclass(frozen=True)
class EchoPath:
    gain: float = 0.5
    delay_s: float = 0.12
    distance_m: float = 0.0  # from the speaker to the microphone; 0 has no reverberation
    distorts: bool = False
    drift: float = 0.0  # between the two devices' clocks


def at_hearing_rate(samples: Samples) -> Signal:
    mono = samples if samples.ndim == 1 else samples.mean(axis=1)
    return np.asarray(soxr.resample(mono, RATE, HEARING_RATE) * 32768, float)


class Stage:
    def __init__(self, ear: Ear, path: EchoPath, narration: Signal) -> None:
        self.ear = ear
        self.narrating = True
        self.ducked_s = 0.0
        self.now_s = 0.0
        self._narration = narration
        self._told = 0
        self._volume = 1.0
        self._rng = np.random.default_rng(0)
        self._sent = np.zeros(HEARING_RATE)
        self._air = np.zeros(_FFT)
        self.move(path)

    def move(self, path: EchoPath) -> None:
        self._path, self._delay_frames = path, path.delay_s * HEARING_RATE
        self._response = np.fft.rfft(response(self._rng, path.distance_m), _FFT)

    @property
    def echo_rms(self) -> float:
        return self._path.gain * active_rms(self._from_speaker(self._narration))

    def step(self, voice: Signal | float = 0.0) -> Heard | None:
        """One block. The narrator ducks as in play."""
        self.now_s += BLOCK_S
        self.ducked_s += BLOCK_S * self.ear.speaking
        volume = self.narrating * (DUCKED_GAIN if self.ear.speaking else 1.0)
        played = self._narration.take(self._told + np.arange(BLOCK_FRAMES), mode="wrap")
        played *= np.linspace(self._volume, volume, BLOCK_FRAMES)
        self._told, self._volume = self._told + BLOCK_FRAMES, volume
        microphone = self._echo(played) + voice + self._rng.normal(0, _HISS, BLOCK_FRAMES)
        return self.ear.feed(Block(to_pcm(microphone), to_pcm(played)))

    def wait(self, seconds: float) -> list[Heard]:
        return self._steps([0.0] * blocks(seconds))

    def say(self, voice: Signal, then_s: float = 1.5) -> list[Heard]:
        padded = np.pad(voice, (0, -len(voice) % BLOCK_FRAMES))
        return self._steps(padded.reshape(-1, BLOCK_FRAMES)) + self.wait(then_s)

    def _steps(self, voice: Iterable[Signal | float]) -> list[Heard]:
        return [heard for block in voice if (heard := self.step(block))]

    def _from_speaker(self, played: Signal) -> Signal:
        return distorted(played) if self._path.distorts else played

    def _echo(self, played: Signal) -> Signal:
        self._sent = np.concatenate([self._sent[BLOCK_FRAMES:], self._from_speaker(played)])
        self._delay_frames += self._path.drift * BLOCK_FRAMES
        whole, part = divmod(self._delay_frames, 1)
        start = len(self._sent) - BLOCK_FRAMES - int(whole)
        spectrum = np.fft.rfft(self._sent[start : start + BLOCK_FRAMES], _FFT) * self._response
        self._air += np.fft.irfft(
            spectrum * np.exp(-1j * np.linspace(0, np.pi * part, len(spectrum)))
        )
        arrived = self._air[:BLOCK_FRAMES]
        self._air = np.concatenate([self._air[BLOCK_FRAMES:], np.zeros(BLOCK_FRAMES)])
        self._air[-2 * BLOCK_FRAMES :] = 0  # what the fractional delay wrapped round
        return self._path.gain * arrived
