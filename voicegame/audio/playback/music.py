"""The game's own three tunes, which play under the narrator's words."""

from dataclasses import dataclass
from functools import cache

from voicegame.audio.samples import Samples, levelled
from voicegame.audio.synthesis import FLUTE, WOOD, Timbre, note, together

_NOTE_S, _RING_S = 0.7, 0.22  # plucked, since held notes would blur the words


@dataclass(frozen=True)
class Tune:
    """A melody and its bass, in semitones from middle C. A dot is a rest."""

    melody: str  # one note to a beat
    bass: str  # one note to a bar
    beat_s: float
    beats_a_bar: int
    timbre: Timbre
    times: int = 1  # how often it is played


TUNES = {
    "opening": Tune(
        "12 16 19  21 . 19  17 21 24  19 . .  16 19 24  23 21 17  14 19 23  24 . .",
        "0 -3 -7 -5  0 -7 -5 0",
        beat_s=0.25,
        beats_a_bar=3,
        timbre=WOOD,
    ),
    "ending": Tune(
        "19 19 24 .  21 21 24 .  23 21 19 23  26 . 23 .  24 19 16 19  21 17 14 19  12 16 19 24",
        "0 -7 -5 -5  0 -5 0",
        beat_s=0.2,
        beats_a_bar=4,
        timbre=WOOD,
    ),
    # Low and plain, so that children can hum along.
    "ears": Tune(
        "4 7 9 7  4 2 0 2  4 7 9 12  9 7 2 .",
        "0 -3 -7 -5",
        beat_s=0.25,
        beats_a_bar=4,
        timbre=FLUTE,
        times=5,
    ),
}


def music(name: str) -> Samples:
    """A tune, as loud as speech. It is mono, because the echo canceller has one reference."""
    tune = TUNES[name]
    voices = (
        (tune.melody, tune.beat_s, tune.timbre),
        (tune.bass, tune.beat_s * tune.beats_a_bar, FLUTE),
    )
    plucked = cache(note)
    notes = [
        (index * step_s, plucked(int(pitch), _NOTE_S, timbre, _RING_S))
        for pitches, step_s, timbre in voices
        for index, pitch in enumerate(pitches.split() * tune.times)
        if pitch != "."
    ]
    return levelled(together(*notes))
