"""What devices post to the one queue that the game's thread reads."""

from dataclasses import dataclass
from queue import SimpleQueue
from typing import Literal

import numpy as np
from numpy.typing import NDArray

HEARING_RATE = 16_000
BLOCK_S = 0.02
BLOCK_FRAMES = round(HEARING_RATE * BLOCK_S)

Pcm = NDArray[np.int16]  # mono, at HEARING_RATE
QUIET: Pcm = np.zeros(BLOCK_FRAMES, np.int16)
QUIET.flags.writeable = False


@dataclass(frozen=True)
class Block:
    """One tick of the audio clock: what the microphone heard and the speaker was given."""

    microphone: Pcm
    played: Pcm
    made_s: float | None = None  # time.monotonic(), on a real card


@dataclass(frozen=True)
class Fault:
    """A device stopped working or, with no `problem`, works again."""

    device: Literal["microphone", "speaker", "earpiece"]
    problem: str | None  # a short sentence that can be spoken to a family


Inbox = SimpleQueue[object]  # blocks and faults from the sound card, and moves from wands
