"""Checking that the speaker can be heard, and looking for one that can."""

import re
from collections.abc import Sequence

import numpy as np

from voicegame.audio.device.driver.choice import plain
from voicegame.audio.messages import BLOCK_S
from voicegame.audio.samples import RATE
from voicegame.store.config.layers import changed
from voicegame.store.config.settings import Settings
from voicegame.system.doctor.probe import BEEP_HZ, COLOURS, AudioProbe

_BEEPS = (1, 0, 1, 1, 0, 0, 1, 0, 0, 0, 1, 1, 1, 0, 1, 0)  # uneven, so that one delay fits best
_STEP_BLOCKS = 5
_LONGEST_DELAY_S = 0.7
_LEAST_CORRELATION = 0.65
_ANSWER_S = 6.0
# ALSA's other names for the default, or for a card that is also listed under its own.
_ALIAS = re.compile(
    r"(sys)?default|pulse|pipewire|dmix|front|rear|side|center_lfe|surround\d+|iec958|spdif|hdmi"
    r"|lavrate|samplerate|speex(rate)?|upmix|vdownmix|jack|oss"
)


def hears_itself(probe: AudioProbe) -> bool:
    """Play a pattern of beeps, and look for that pattern in the microphone."""
    pattern = np.repeat(_BEEPS, _STEP_BLOCKS)
    gate = np.repeat(pattern, round(BLOCK_S * RATE))
    gate = np.convolve(gate, np.hanning(200) / 100, "same")  # without clicks
    beeps = 0.15 * gate * np.sin(2 * np.pi * BEEP_HZ * np.arange(len(gate)) / RATE)
    start = len(probe.readings)
    probe.play(beeps.astype(np.float32))
    probe.wait(_LONGEST_DELAY_S)
    levels = np.array([reading.beep for reading in probe.readings[start:]])
    windows = (levels[at : at + len(pattern)] for at in range(len(levels) - len(pattern) + 1))
    return any(
        np.ptp(each) and np.corrcoef(each, pattern)[0, 1] > _LEAST_CORRELATION for each in windows
    )


def is_heard_by_a_person(probe: AudioProbe) -> bool:
    """A speakerphone may remove its own sound. The word to say is spoken, and never printed."""
    if not probe.listener:
        return False
    print("If you can hear the speaker, say the colour that it asks for.", flush=True)
    probe.heard.clear()
    probe.listener.expect(COLOURS, turn=0)
    probe.speak("If you can hear me, say blue.")
    probe.wait(_ANSWER_S, until=lambda: probe.has_heard("blue"))
    return probe.has_heard("blue")


def find_audible(names: Sequence[str], tried: str, settings: Settings) -> str | None:
    """The first of the other outputs that the microphone hears."""
    for name in names:
        is_earpiece = settings.earpiece and plain(settings.earpiece) in plain(name)
        if name == tried or is_earpiece or _ALIAS.fullmatch(name):
            continue
        print(f"Trying the speaker {name}.", flush=True)
        with AudioProbe(changed(settings, speaker=name, earpiece=None), None) as probe:
            if probe.has_microphone and hears_itself(probe):
                return name
    return None
