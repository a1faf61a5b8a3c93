"""The project's own tunes, most of which play under the narrator's words."""

from functools import cache
from pathlib import Path

from voicegame.audio.samples import Samples, levelled
from voicegame.audio.synthesis import BELL, FLUTE, REED, WOOD, note, together
from voicegame.store.data import read_data

_NOTE_S, _RING_S = 0.7, 0.22  # plucked, since held notes would blur the words
_TIMBRES = {"wood": WOOD, "flute": FLUTE, "bell": BELL, "reed": REED}
TUNES = read_data(Path(__file__).with_name("tunes.yaml"))


def music(name: str) -> Samples:
    """A tune, as loud as speech. It is mono, because the echo canceller has one reference."""
    tune = TUNES[name]
    beat_s = float(tune["beat_s"])
    voices = (
        (tune["melody"], beat_s, _TIMBRES[tune["timbre"]]),
        (tune["bass"], beat_s * int(tune["beats_a_bar"]), FLUTE),
    )
    plucked = cache(note)
    notes = [
        (index * step_s, plucked(int(pitch), _NOTE_S, timbre, _RING_S))
        for pitches, step_s, timbre in voices
        for index, pitch in enumerate(pitches.split() * int(tune.get("times", 1)))
        if pitch != "."
    ]
    return levelled(together(*notes))
