"""The doctor's checks for the parents' page, made with the sound of the game that is running."""

from collections.abc import Iterator
from contextlib import ExitStack
from typing import Self

from voicegame.audio.device.advice import advice
from voicegame.audio.messages import Inbox
from voicegame.frontends.screen.parents.jobs import Report
from voicegame.frontends.screen.parents.sound import GameSound
from voicegame.frontends.screen.parents.words import in_plain_words, message
from voicegame.speech.asr.model import SpeechModel
from voicegame.speech.listener import Listener
from voicegame.speech.tts.speech import Speech
from voicegame.store.config.layers import changed
from voicegame.store.config.settings import Settings
from voicegame.system.doctor import installation, outputs, room
from voicegame.system.doctor.finding import Finding, note, ok, problem
from voicegame.system.doctor.probe import COLOURS, AudioProbe

_LONGEST_LINE_S = 15.0
_ANSWER_S = 8.0


class _GameProbe(AudioProbe):
    """A probe that plays through the game's mixer, and is given the game's blocks."""

    def __init__(
        self, settings: Settings, heard_by: Listener, game: GameSound, blocks: Inbox
    ) -> None:
        super().__init__(settings, heard_by)
        self._game, self._mixer, self._inbox = game, game.mixer, blocks

    @property
    def has_microphone(self) -> bool:
        return self._game.has_microphone

    def __enter__(self) -> Self:
        self.card = self._game.card
        self.speech = self._opened.enter_context(Speech(self._settings.voice, wait=True))
        self._mixer.duck(False)
        self.wait(_LONGEST_LINE_S, until=lambda: not self._mixer.has_clips)
        self._mixer.stop()
        return self


def check_room(
    model: SpeechModel, settings: Settings, game: GameSound | None, report: Report
) -> None:
    """Report each step, the words that were heard, and the findings. No audio is kept."""
    settings = changed(settings, voice="espeak")  # a Pi has no room for a second warm voice
    listener, found = Listener(model, settings.interrupting), []
    report(step=message("step sound"))
    with ExitStack() as stack:
        if game:
            blocks = stack.enter_context(game.borrowing())
            probe: AudioProbe = stack.enter_context(_GameProbe(settings, listener, game, blocks))
        else:
            probe = stack.enter_context(AudioProbe(settings, listener))
        is_a_page = bool(game and game.is_a_page)
        for verdict, text in _findings(probe, listener, settings, is_a_page, report):
            found.append((verdict, in_plain_words(text)))
            report(findings=list(found))


def _findings(
    probe: AudioProbe, listener: Listener, settings: Settings, is_a_page: bool, report: Report
) -> Iterator[Finding]:
    if not probe.card:
        yield problem(str(probe.sound_error))
        return
    for role, device in {} if is_a_page else probe.card.devices.items():
        if device.failure:
            yield problem(advice(role, device))
    probe.speak(message("say hello"), "chime")
    if probe.voice_error:
        yield problem(str(probe.voice_error))
    others = (*installation.permissions(), installation.wand())
    yield from (each for each in others if each.verdict != "OK")
    if not probe.has_microphone:
        yield note(message("no page microphone" if is_a_page else "no listening"))
        return
    is_heard = outputs.hears_itself(probe)
    yield ok(message("speaker works")) if is_heard else note(message("speaker unheard"))
    report(step=message("step quiet"))
    listener.reset_echo()  # pure beeps teach it nothing about speech
    noise = room.noise(probe)
    if not is_heard or probe.readings[-1].level:  # a microphone that heard the beeps is not muted
        yield noise
    report(step=message("step colour"))
    yield from _colour(probe, listener, report)
    if is_heard:
        if settings.interrupting and not listener.can_interrupt:
            probe.speak(message("say more"))  # the echo test needs some seconds of speech
        yield room.echo(probe, listener, settings)


def _colour(probe: AudioProbe, listener: Listener, report: Report) -> Iterator[Finding]:
    listener.expect(COLOURS, turn=1)
    readings, others = [], []
    for prompt in ("say a colour", "say it again"):
        probe.heard.clear()
        start = len(probe.readings)
        probe.speak(message(prompt))
        if not listener.can_interrupt:
            probe.heard.clear()  # the prompt names the colours, so its echo must not count
        probe.wait(1.0, until=lambda: listener.listening)
        start = start if probe.heard else len(probe.readings)
        report(listening=True)
        probe.wait(_ANSWER_S, until=lambda: any(each.answer for each in probe.heard))
        report(listening=False)
        readings += probe.readings[start:]
        if colour := next((each.answer for each in probe.heard if each.answer), None):
            report(colour=colour)
            yield ok(message("heard colour", colour=colour))
            yield room.level(readings)
            probe.speak(message("heard colour", colour=colour), "right")
            return
        others += probe.heard
    if others:
        words = others[-1].text.replace("[unk]", "\u2026").replace("~", "")
        yield problem(message("heard other", words=words or "\u2026"))
        yield room.level(readings)
    else:
        yield problem(message("heard nobody" if any(r.level for r in readings) else "heard zeros"))
    probe.speak(message("say never mind"))
