"""Plays the engine's lines, one after another. Talk can be skipped; facts cannot."""

from collections import deque

from voicegame.audio.playback.mixer import Mixer
from voicegame.audio.playback.music import music
from voicegame.audio.samples import RATE, silence
from voicegame.audio.sounds import sound, trace
from voicegame.engine.events import (
    Answered,
    DeviceChanged,
    Event,
    Offered,
    Resumed,
    Started,
    Undone,
)
from voicegame.engine.outputs import Hush, Output, SettingsChanged, Upcoming, Wait
from voicegame.engine.question import Cue, Line
from voicegame.frontends.record import Record, said
from voicegame.speech.tts.speech import Speech
from voicegame.speech.tts.text import with_spoken_names
from voicegame.store.config.settings import Settings

BREATH_S = 0.08
_CUES_KEPT = 60  # more than "repeat" tells again
PICTURE_S = 2.4  # the least time for a fact, where it is followed by eye alone
SOUND_ALONE_S = 0.12  # then the words begin over it
SOFT_GAIN = 0.3  # for a secret that nobody else is there to hear
WHISPER_GAIN = 0.1  # for a secret among others; docs/sound.md says why
MUSIC_GAIN = 0.4  # against the words, at full `music_volume`
_MUSIC_FADE_S, _MUSIC_CUT_S = 0.5, 0.04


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
        self._secret_so_far: list[Line] = []  # from its warning to the current line
        self._untold: dict[int, Cue] = {}  # by identity, since two swaps can be alike
        self._told: deque[Cue] = deque(maxlen=_CUES_KEPT)
        self.is_held = False  # by the mute key
        self.is_watched = False  # someone follows by the pictures alone
        self._is_mute = False  # the speaker is lost, so a secret must wait
        self._in_suspense = False  # the last line begun was neutral
        self._player_is_talking = False
        self._ears_are_covered = False  # the last tune begun was the one to hum to
        self.result_unheard = False  # since the last answer, no line has given anything away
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
    def amid_facts(self) -> bool:
        return self.facts_to_come or bool(self._current and self._current.fact)

    @property
    def untold(self) -> tuple[Cue, ...]:
        """The cues of the lines that are waiting or were cut off, unless they are repeats."""
        return tuple(self._untold.values())

    @property
    def has_secret(self) -> bool:
        """Whether a secret is being told, or is about to be."""
        return any(line and line.secret for line in (self._current, *self._waiting))

    @property
    def uses_earpiece(self) -> bool:
        return any(line and line.earpiece for line in (self._current, *self._waiting))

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
                if output.news_of:
                    self._drop_news(output.news_of)
                if output.cue and not any(output.cue is cue for cue in self._told):
                    self._untold[id(output.cue)] = output.cue
                self._waiting.append(output)
                self._has_new = True
            case Event():
                self._record(output)
                self._note(output)
            case Hush():
                self._hush(output)
            case Upcoming():
                self.prepare(output.lines)
            case SettingsChanged():
                self._settings = output.settings

    def give_way(self, on: bool) -> None:
        """Speak softly while a player talks, and keep back a result that she may be correcting."""
        self._player_is_talking = on
        # The others hum over a secret on purpose.
        self._mixer.duck(on and not (self._current and self._current.secret))

    def hold(self, on: bool) -> None:
        """Fall silent until released, and then begin the line again, so that none goes unheard."""
        self.is_held = on
        if on:
            cut = self._secret_so_far or ([self._current] if self._current else [])
            self._waiting.extendleft(reversed(cut if self._current or self.has_secret else []))
            self._stop()

    def _hush(self, hush: Hush) -> None:
        self._waiting = deque(line for line in self._waiting if line.fact and not hush.drop_facts)
        current = self._current
        if hush.drop_facts:
            self._secret_so_far.clear()
        if current and (hush.drop_facts or hush.cut_facts or not current.fact):
            if current.fact and not hush.drop_facts:
                self._waiting.extendleft(reversed(self._secret_so_far or [current]))
            self._stop()

    def _stop(self) -> None:
        self._mixer.stop()
        self._secret_so_far.clear()
        self._current, self._words_due, self._is_reply = None, False, True

    def _drop_news(self, device: str) -> None:
        self._waiting = deque(line for line in self._waiting if line.news_of != device)
        if self._current and self._current.news_of == device:
            self._stop()

    def _note(self, happened: Event) -> None:
        if isinstance(happened, Answered) and happened.answer:
            self.result_unheard = True
        elif isinstance(happened, Started | Resumed | Undone):
            self._untold.clear()
        elif isinstance(happened, DeviceChanged):
            self._drop_news(happened.device)
            if happened.device == "speaker":
                self._is_mute = bool(happened.problem)
                if self._secret_so_far:
                    self._hush(Hush(cut_facts=True))

    def _may_begin(self, line: Line) -> bool:
        if self.is_held:
            return False
        if line.warns or line.secret:
            return not self._is_mute
        return line.neutral or not (self._in_suspense and self._player_is_talking)

    def prepare(self, likely: list[Line]) -> None:
        """Render what is waiting, and then what may follow."""
        lines = [*([self._current] if self._current and self._words_due else []), *self._waiting]
        self._speech.prepare(map(self._words_of, lines + likely), self._settings.speed)

    def tick(self) -> None:
        if notice := self._speech.take_notice():
            self._waiting.appendleft(Line(notice, fact=True))
        breathe = False
        if self._current and not self._words_due and not self._mixer.has_clips:
            breathe, self._current = bool(self._current.text), None
            self._is_reply = not self._waiting
            if not self._waiting:
                self._mixer.fade_music(0, _MUSIC_CUT_S)
        if not self._current and self._waiting and self._may_begin(self._waiting[0]):
            self._begin(self._waiting.popleft(), breathe)
        if self._current and self._words_due:
            self._speak(self._current)

    def _begin(self, line: Line, breathe: bool) -> None:
        self._current, self._words_due, self._in_suspense = line, True, line.neutral
        self.result_unheard &= line.neutral
        self._secret_so_far = [*self._secret_so_far, line] if line.warns or line.secret else []
        if cue := self._untold.pop(id(line.cue), None):
            self._told.append(cue)
        settings = self._settings
        if line.text:
            self._record(said(line))
        if breathe:
            self._mixer.play(silence(BREATH_S / settings.speed))
        if line.sound and settings.sound_volume:
            clip = sound(line.sound, line.game) * settings.gain(settings.sound_volume)
            # Where sounds stand in for sight, each is heard whole.
            if line.text and not line.secret and not settings.narration_only:
                self._mixer.play_ringing(clip, SOUND_ALONE_S)
            else:
                self._mixer.play(clip)
            self._is_reply = False
        self._accompany(line)

    def _accompany(self, line: Line) -> None:
        """Keep the music under the words, and end it before an answer is awaited."""
        gain = MUSIC_GAIN * self._settings.music_volume**2 * self._voice_gain(line)
        tune = "ears" if line.warns and len(self._secret_so_far) == 1 else line.music
        if tune and gain:
            self._mixer.play_music(music(tune), gain)
            self._ears_are_covered = line.warns
        elif not self._waiting or (self._ears_are_covered and not self._secret_so_far):
            self._mixer.fade_music(0, _MUSIC_FADE_S)
        else:
            self._mixer.fade_music(gain, _MUSIC_CUT_S)

    def _speak(self, line: Line) -> None:
        settings = self._settings
        words = self._speech.get(self._words_of(line), settings.speed, urgent=self._is_reply)
        if words is None:
            return
        self._words_due = self._is_reply = False
        self._mixer.play(words * self._voice_gain(line), line.earpiece)
        if line.stroke:
            self._mixer.play(trace(line.stroke) * settings.gain(settings.sound_volume))
        short_s = PICTURE_S / settings.speed - len(words) / RATE
        if self.is_watched and line.fact and not line.secret and short_s > 0:
            self._mixer.play(silence(short_s))

    def _words_of(self, line: Line) -> str:
        return with_spoken_names(line.text, self._settings)

    def _voice_gain(self, line: Line) -> float:
        gain = self._settings.gain(self._settings.voice_volume)
        if not line.secret or line.earpiece:
            return gain
        among_others = any(told.warns for told in self._secret_so_far)
        return gain * (WHISPER_GAIN if among_others else SOFT_GAIN)
