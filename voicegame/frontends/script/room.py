"""Stands in for the sound card, and runs the audio clock as fast as it can."""

import wave
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import numpy as np
import soxr

from voicegame.audio.device.card import is_off
from voicegame.audio.messages import BLOCK_FRAMES, BLOCK_S, HEARING_RATE, QUIET, Block, Pcm
from voicegame.audio.playback.mixer import Mixer
from voicegame.audio.samples import RATE, Samples, to_pcm
from voicegame.engine.request import Request
from voicegame.errors import UserError
from voicegame.frontends.port import Port
from voicegame.frontends.record import Record
from voicegame.frontends.script.background import Blocks
from voicegame.frontends.speaker.spoken import SpokenSession
from voicegame.frontends.storage import Disk
from voicegame.speech.asr.model import SpeechModel
from voicegame.speech.listener import Listener
from voicegame.speech.tts.espeak import Espeak
from voicegame.speech.tts.speech import Speech
from voicegame.store.config.settings import Settings

PLAYER_VOICES = ("en-us+f3", "en-us+m3", "en-us+f2", "en-us+m2", "en-us+f4", "en-us+m7")
PLAYER_RATE = 140  # words a minute
PLAYER_GAIN = 0.6
ECHO_BLOCKS = 6
HISS = 8  # of 32768: no real microphone is silent
_OUT_FRAMES = round(RATE * BLOCK_S)
_OUT_TIMES, _IN_TIMES = (np.arange(n) / n for n in (_OUT_FRAMES, BLOCK_FRAMES))


class Room:
    """A simulated room, with the speaker, its echo and synthetic players in it."""

    def __init__(
        self,
        session: SpokenSession,
        mixer: Mixer,
        espeak: Espeak,
        write: Callable[[Samples], None] | None,
    ) -> None:
        self.session = session
        self.echo = 0.0  # how much of the speaker reaches the microphone
        self.background: Iterator[Blocks] = iter(())
        self._mixer = mixer
        self._espeak = espeak
        self._write = write
        self._rng = np.random.default_rng(0)
        self._in_the_air = deque([QUIET] * ECHO_BLOCKS)

    def step(self, sound: Pcm | None = None) -> None:
        """One tick of the audio clock, with `sound` made in the room."""
        speaker, _ = self._mixer.read(_OUT_FRAMES)
        played = to_pcm(np.interp(_IN_TIMES, _OUT_TIMES, speaker[:, 0] + speaker[:, 1]) / 2)
        self._in_the_air.append(played)
        heard = self._in_the_air.popleft() * self.echo + self._rng.normal(0, HISS, BLOCK_FRAMES)
        made = next(self.background, QUIET).astype(float) + (QUIET if sound is None else sound)
        heard += made
        if self._write:
            in_the_room = np.interp(_OUT_TIMES, _IN_TIMES, made)[:, None]
            self._write((speaker + in_the_room / 32768).clip(-1, 1))
        self.session.handle(Block(heard.clip(-32768, 32767).astype(np.int16), played))

    def play(self, blocks: Iterable[Pcm]) -> None:
        for block in blocks:
            self.step(np.pad(block, (0, BLOCK_FRAMES - len(block))))

    def say(self, text: str, voice: str = PLAYER_VOICES[0], rate: int = PLAYER_RATE) -> None:
        """Speak in a synthetic voice."""
        speech = self._espeak.render(text, voice, rate) * PLAYER_GAIN
        pcm = to_pcm(soxr.resample(speech, RATE, HEARING_RATE))
        self.play(pcm[at : at + BLOCK_FRAMES] for at in range(0, len(pcm), BLOCK_FRAMES))

    def wait(self, seconds: float, until: Callable[[], object] = bool) -> None:
        for _ in range(round(seconds / BLOCK_S)):
            if until() or self.session.finished:
                return
            self.step()

    def wait_for_turn(self) -> None:
        """Until the narrator has finished and is listening, or the game has ended."""
        while not (self.session.is_waiting or self.session.finished):
            self.step()


@contextmanager
def open_room(
    settings: Settings,
    request: Request,
    model: SpeechModel,
    record: Record,
    out: Path | None,
    disk: Disk | None = None,
) -> Iterator[Room]:
    """A session that is ready to start, with both sides written to `out`."""
    port = Port(settings, model.knows, request, disk)
    port.set_devices(earpiece=True)
    with ExitStack() as stack:
        write = stack.enter_context(_wav(out)) if out else None
        speech = stack.enter_context(Speech(settings.voice, wait=True))
        mixer = Mixer()
        deaf = is_off(settings.microphone)
        listener = None if deaf else Listener(model, settings.interrupting)
        session = SpokenSession(port, listener, speech, mixer, record)
        yield Room(session, mixer, stack.enter_context(Espeak()), write)


@contextmanager
def _wav(path: Path) -> Iterator[Callable[[Samples], None]]:
    # Only the file's own faults are blamed on it, and not those of the code that it serves.
    def write(samples: Samples) -> None:
        with _writing(path):
            wav.writeframesraw(to_pcm(samples).tobytes())

    stack = ExitStack()
    try:
        with _writing(path):
            wav = stack.enter_context(wave.open(stack.enter_context(path.open("wb")), "wb"))  # noqa: SIM115
            wav.setparams((2, 2, RATE, 0, "NONE", ""))
        yield write
    finally:
        with _writing(path):
            stack.close()


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise UserError(f"Cannot write {path}: {error.strerror}. Choose another --out.") from None
