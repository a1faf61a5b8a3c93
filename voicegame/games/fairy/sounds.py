"""The sounds of Princess Magic Fairy."""

from voicegame.api import REED, Samples, Sound, hiss, note, together


def _chuckle() -> Samples:
    return together(
        *((0.16 * i, note([2 - 2 * i, -2 - 2 * i], 0.13, REED, 0.15)) for i in range(4))
    )


SOUNDS = {"goblin": Sound(_chuckle), "hush": Sound(lambda: hiss(3300, 0.7, 0.38, 0.3), gain=0.75)}
