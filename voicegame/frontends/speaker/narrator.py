"""Plays the engine's lines, one after another. Talk can be skipped; facts cannot."""

from collections import deque

from voicegame.audio.mixer import Mixer
from voicegame.audio.samples import silence
from voicegame.audio.sounds import sound, trace
from voicegame.engine.events import Event, Offered, Resumed, Started
from voicegame.engine.outputs import Hush, Output, SettingsChanged, Upcoming, Wait
from voicegame.engine.question import Line
from voicegame.frontends.record import Record, said
from voicegame.speech.tts.speech import Speech
from voicegame.store.settings import Settings

BREATH_S = 0.2
WHISPER_GAIN = 0.3


class Narrator:
    """A queue of lines, which it turns into sound for the mixer."""

    def __init__(self, settings: Settings, speech: Speech, mixer: Mixer, record: Record) -> None:
        self._settings = settings
        self._speech = speech
        self._mixer = mixer
        self._record = record
        self._waiting: deque[Line] = deque()
        self._current: Line | None = None
        self._words_due = False  # the current line's sound has gone out, but not its words
        self._has_new = False  # lines have been queued since the last were prepared
        self._is_reply = True  # nothing has been played since the last answer

    @property
    def busy(self) -> bool:
        return bool(self._current or self._waiting)

    @property
    def facts_to_come(self) -> bool:
        """Whether an answer would be too early. The last fact itself can be answered over."""
        return any(line.fact for line in self._waiting)

    @property
    def slow(self) -> bool:
        return self._speech.slow

    def take(self, output: Output) -> None:
        # A Wait ends each reply, and the others begin a new part of one.
        if self._has_new and isinstance(output, Wait | Started | Resumed | Offered):
            self._has_new = False
            self.tick()
            self.prepare([])
        match output:
            case Line():
                self._waiting.append(output)
                self._has_new = True
            case Event():
                self._record(output)
            case Hush():
                self.hush(output.cut_facts)
            case Upcoming():
                self.prepare(output.lines)
            case SettingsChanged():
                self._settings = output.settings

    def hush(self, cut_facts: bool = False) -> None:
        self._waiting = deque(line for line in self._waiting if line.fact)
        if self._current and (cut_facts or not self._current.fact):
            if self._current.fact:
                self._waiting.appendleft(self._current)
            self._mixer.stop()
            self._current, self._words_due, self._is_reply = None, False, True

    def duck(self, on: bool) -> None:
        # The others hum over a secret on purpose.
        self._mixer.duck(on and not (self._current and self._current.secret))

    def prepare(self, likely: list[Line]) -> None:
        """Render what is waiting, and then what may follow."""
        lines = [*([self._current] if self._current and self._words_due else []), *self._waiting]
        self._speech.prepare((line.text for line in lines + likely), self._settings.speed)

    def tick(self) -> None:
        if notice := self._speech.take_notice():
            self._waiting.appendleft(Line(notice, fact=True))
        breathe = False
        if self._current and not self._words_due and not self._mixer.busy:
            breathe, self._current = bool(self._current.text), None
            self._is_reply = not self._waiting
        if not self._current and self._waiting:
            self._begin(self._waiting.popleft(), breathe)
        if self._current and self._words_due:
            self._speak(self._current)

    def _begin(self, line: Line, breathe: bool) -> None:
        self._current, self._words_due = line, True
        settings = self._settings
        if line.text:
            self._record(said(line))
        if breathe:
            self._mixer.play(silence(BREATH_S / settings.speed))
        if line.sound and settings.sound_volume:
            self._mixer.play(sound(line.sound) * self._gain(settings.sound_volume))
            self._is_reply = False

    def _speak(self, line: Line) -> None:
        settings = self._settings
        words = self._speech.get(line.text, settings.speed, urgent=self._is_reply)
        if words is None:
            return
        self._words_due = self._is_reply = False
        softness = WHISPER_GAIN if line.secret and not line.earpiece else 1
        self._mixer.play(words * (softness * self._gain(settings.voice_volume)), line.earpiece)
        if line.stroke:
            self._mixer.play(trace(line.stroke) * self._gain(settings.sound_volume))

    def _gain(self, volume: float) -> float:
        # Squaring makes even steps of the setting sound roughly even.
        return (volume * self._settings.top_volume) ** 2
