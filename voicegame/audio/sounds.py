"""Synthesised sounds: those that games share, and each game's own."""

from collections import ChainMap
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial

import numpy as np

from voicegame.audio.playback.music import TUNES, music
from voicegame.audio.samples import LEVEL, Samples, levelled
from voicegame.audio.synthesis import BELL, BRASS, FLUTE, WOOD, hiss, note, panned, together, tune
from voicegame.store.plugins import installed_games


@dataclass(frozen=True)
class Sound:
    """How to make one sound. Give each a pitch, a rhythm and a timbre of its own."""

    recipe: Callable[[], Samples]
    pan: float | list[float] = 0  # from -1 on the left to 1 on the right; a list moves
    gain: float = 1


def _fanfare() -> Samples:
    chord = tune([24, 19, 16], 0, 0.55, FLUTE, 0.3) * 0.7
    return together((0, tune([12, 16, 19], 0.13, 0.45, BRASS, 0.1)), (0.42, chord))


SHARED_SOUNDS = {
    "card": Sound(
        lambda: together((0, hiss(2500, 0.6, 0.12, 0.05)), (0.13, hiss(4200, 0.6, 0.14, 0.04)))
    ),
    "gem": Sound(lambda: tune([24, 28, 31, 36], 0.055, 0.38, FLUTE, 0.08)),
    "miss": Sound(
        lambda: together((0, note(7, 0.15, FLUTE, 0.2)), (0.14, note(4, 0.22, FLUTE, 0.15))),
        gain=0.8,
    ),
    "suspense": Sound(lambda: tune([7, 9, 11, 12], 0.085, 0.39, WOOD, 0.06), gain=0.75),
    "win": Sound(_fanfare),
    "right": Sound(lambda: tune([19, 24], 0.11, 0.38, BELL, 0.13)),
    "chime": Sound(lambda: tune([28, 24, 31], 0.2, 0.98, BELL, 0.35), gain=1.4),
    "wake": Sound(lambda: tune([12, 16, 19], 0.09, 0.38, WOOD, 0.1)),
    "sleep": Sound(lambda: tune([12, 7, 0], 0.1, 0.39, FLUTE, 0.12)),
}
_SHORTEST_TRACE_S, _LONGEST_TRACE_S = 0.6, 1.5
_TRACE_UNITS_A_SECOND = 200


def every_sound(game: str = "") -> dict[str, Sound]:
    """The sounds as that game knows them: its own, then the shared ones, then other games'."""
    own = [each.SOUNDS for each in installed_games() if game == each.NAME]
    return dict(ChainMap(*own, SHARED_SOUNDS, *(each.SOUNDS for each in installed_games())))


@cache
def sound(name: str, game: str = "") -> Samples:
    """The sound of that name in that game, or else the tune, in stereo. Do not write to it."""
    sounds = every_sound(game)
    is_tune = name in TUNES and name not in sounds
    return render(Sound(partial(music, name)) if is_tune else sounds[name])


def render(how: Sound) -> Samples:
    clip = levelled(panned(how.recipe(), how.pan), LEVEL * how.gain)
    clip.flags.writeable = False
    return clip


def trace(stroke: Sequence[tuple[float, float]]) -> Samples:
    """A stereo tone that follows `stroke`: two octaves from bottom to top, and left to right."""
    points = np.clip(np.array(stroke or ((50, 50),), float), 0, 100)
    along = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(points, axis=0).T))])
    evenly = np.linspace(0, along[-1], 200)
    x, y = (np.interp(evenly, along, axis) for axis in points.T)
    seconds = min(_LONGEST_TRACE_S, _SHORTEST_TRACE_S + along[-1] / _TRACE_UNITS_A_SECOND)
    return levelled(panned(note(24 * (1 - y / 100), seconds, FLUTE), x / 50 - 1), LEVEL * 0.8)
