"""The checks made by listening: noise, echo, and a player's own voice."""

import math
import statistics
import sys
from collections.abc import Iterator, Sequence

from voicegame.engine.phrases.commands import any_time_commands
from voicegame.speech.listener import Listener
from voicegame.store.config.settings import Settings
from voicegame.system.doctor.finding import Finding, note, ok, problem
from voicegame.system.doctor.probe import COLOURS, AudioProbe, Reading

_PROMPTS = ("Last of all, say red.", "Once more, please. Say red.")
_ANSWER_S = 7.0
_NOISY_DB, _FAINT_DB = -35, -60  # fainter than that, hearing has not been measured
_MOST_CLIPPED = 0.01  # of the samples of a word
_WORD_BLOCKS = 10
_GAIN_KNOB = "in the sound settings" + (", or with `alsamixer`" if sys.platform == "linux" else "")


def noise(probe: AudioProbe) -> Finding:
    probe.wait(0.4)  # for the echo to pass
    start = len(probe.readings)
    probe.wait(1.0)
    levels = [reading.level for reading in probe.readings[start:]]
    if not any(levels):
        return note("The microphone gives pure silence. Unless it filters noise, it is muted.")
    level_db = _decibels(statistics.median(levels))
    if level_db > _NOISY_DB:
        return note(
            f"The room is noisy, at {level_db} decibels. "
            f"Turn off what is near, or turn the microphone down {_GAIN_KNOB}."
        )
    return ok("The room is quiet enough.")


def echo(probe: AudioProbe, listener: Listener, settings: Settings) -> Finding:
    """The listener has been running its echo test on all that was said so far."""
    if _is_clipping([reading for reading in probe.readings if reading.speaker_on]):
        return note("The speaker overloads the microphone. Turn it down, or move them apart.")
    if listener.can_interrupt:
        return ok("The echo is handled, so players can answer while I talk.")
    if not settings.interrupting:
        return ok("Interrupting is turned off, so we take turns.")
    return note(
        "The echo test did not pass, so we take turns. "
        "Turn the speaker down, or move it away from the microphone."
    )


def say_red(probe: AudioProbe, listener: Listener) -> Iterator[Finding]:
    probe.heard.clear()
    listener.expect((*COLOURS, *any_time_commands()), turn=1)
    readings: list[Reading] = []
    for prompt in _PROMPTS:
        start = len(probe.readings)
        probe.speak(prompt)
        probe.wait(1.0, until=lambda: listener.listening)
        print(prompt, flush=True)  # only now, as one who reads it answers at once
        if not probe.has_heard("red"):  # or else it was said over the prompt
            start = len(probe.readings)
        probe.wait(_ANSWER_S, until=lambda: probe.has_heard("red"))
        readings += probe.readings[start:]
        if probe.has_heard("red"):
            yield level(readings)
            yield ok("I heard red.")
            return
    if not any(reading.level for reading in readings):
        yield problem(f"The microphone gave only silence. Unmute it {_GAIN_KNOB}.")
        return
    if _is_clipping(readings):
        yield level(readings)
    yield problem(
        f"I did not hear red. Speak nearer to the microphone, turn it up {_GAIN_KNOB}, "
        "or choose another with `--microphone NAME`."
    )


def level(readings: Sequence[Reading]) -> Finding:
    if _is_clipping(readings):
        return note(f"The microphone is clipping. Turn it down {_GAIN_KNOB}.")
    level_db = _decibels(statistics.fmean(reading.level for reading in _loudest(readings)))
    if level_db < _FAINT_DB:
        return note(f"You are faint, at {level_db} decibels. Turn the microphone up {_GAIN_KNOB}.")
    return ok("Your voice is at a good level, with no clipping.")


def _is_clipping(readings: Sequence[Reading]) -> bool:
    return sum(reading.clipped for reading in _loudest(readings)) > _MOST_CLIPPED * _WORD_BLOCKS


def _loudest(readings: Sequence[Reading]) -> list[Reading]:
    return sorted(readings, key=lambda reading: reading.level)[-_WORD_BLOCKS:]


def _decibels(level: float) -> int:
    return round(20 * math.log10(max(level, 1e-5)))
