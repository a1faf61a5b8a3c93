"""A listener in a simulated room, with a narrator whose echo reaches it."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import soxr

from tests.rigs.acoustics import Signal, active_rms, distorted, response, to_pcm
from voicegame.audio.messages import BLOCK_FRAMES, BLOCK_S, HEARING_RATE, Block
from voicegame.audio.playback.mixer import DUCKED_GAIN
from voicegame.audio.samples import RATE, Samples
from voicegame.audio.sounds import every_sound, sound
from voicegame.speech.listener import Heard, Listener
from voicegame.speech.tts.espeak import Espeak
from voicegame.speech.vad.levels import blocks

_HISS = 15
_FFT = 8192
CHOICES = "one,two,three,four,yes,no,pond,castle,garden,waterfall"
_LINES = (  # each is an answer or a command, or ends on one
    *("{}.", "{}!", "Did you say {}?", "You can say {}.", "Tiger, it is your turn. Try {}."),
    "That was not the firefly that we are looking for, so the next player may say {}.",
)
COMMANDS = ("skip", "repeat", "help", "pause", "louder", "stop the game")


@dataclass(frozen=True)
class EchoPath:
    """What happens to a sound between the speaker and the microphone."""

    gain: float = 0.5
    delay_s: float = 0.12
    distance_m: float = 0.0  # from the speaker to the microphone; 0 has no reverberation
    distorts: bool = False
    drift: float = 0.0  # between the two devices' clocks


ROOM = EchoPath(distance_m=0.3, distorts=True)


def at_hearing_rate(samples: Samples) -> Signal:
    mono = samples if samples.ndim == 1 else samples.mean(axis=1)
    return np.asarray(soxr.resample(mono, RATE, HEARING_RATE) * 32768, float)


def narration(espeak: Espeak, seconds: float) -> Signal:
    rng = np.random.default_rng(0)
    words = [*CHOICES.split(","), *COMMANDS]
    pieces: list[Signal] = []
    while sum(map(len, pieces)) < seconds * HEARING_RATE:
        if rng.random() < 0.25:
            pieces.append(at_hearing_rate(sound(rng.choice(sorted(every_sound())))))
        line = at_hearing_rate(espeak.narrate(rng.choice(_LINES).format(rng.choice(words))))
        pieces.append(np.pad(line, (0, round(rng.choice([0.2, 0.2, 0.3, 1.0]) * HEARING_RATE))))
    return np.concatenate(pieces)


class EchoRoom:
    """Plays narration into a listener's microphone, block by block, and voices over it."""

    def __init__(self, listener: Listener, path: EchoPath, narration: Signal) -> None:
        self.listener = listener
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
        self.ducked_s += BLOCK_S * self.listener.speaking
        volume = self.narrating * (DUCKED_GAIN if self.listener.speaking else 1.0)
        played = self._narration.take(self._told + np.arange(BLOCK_FRAMES), mode="wrap")
        played *= np.linspace(self._volume, volume, BLOCK_FRAMES)
        self._told, self._volume = self._told + BLOCK_FRAMES, volume
        microphone = self._echo(played) + voice + self._rng.normal(0, _HISS, BLOCK_FRAMES)
        return self.listener.feed(Block(to_pcm(microphone), to_pcm(played)))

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
