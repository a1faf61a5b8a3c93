"""The sounds of Princess Magic Fairy."""

from voicegame.audio.samples import Samples
from voicegame.audio.sounds import Sound
from voicegame.audio.synthesis import REED, hiss, note, together


def _chuckle() -> Samples:
    return together(
        *((0.16 * i, note([2 - 2 * i, -2 - 2 * i], 0.13, REED, 0.15)) for i in range(4))
    )


SOUNDS = {"goblin": Sound(_chuckle), "hush": Sound(lambda: hiss(3300, 0.7, 0.38, 0.3), gain=0.75)}
