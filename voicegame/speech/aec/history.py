"""The last few seconds of the microphone and the speaker."""

from collections import deque
from itertools import islice

import numpy as np

from voicegame.audio.messages import BLOCK_FRAMES, QUIET, Block, Pcm
from voicegame.speech.aec.correlation import LONGEST_DELAY_FRAMES
from voicegame.speech.vad.levels import blocks, level_db

LONGEST_DELAY = LONGEST_DELAY_FRAMES // BLOCK_FRAMES
KEPT = blocks(9.0)
_AUDIBLE_DB = 25.0


class SignalHistory:
    """The recent blocks of the microphone and the speaker, newest first."""

    def __init__(self) -> None:
        self.microphone = deque([QUIET] * KEPT, KEPT)
        self.played = deque([QUIET] * (KEPT + LONGEST_DELAY), KEPT + LONGEST_DELAY)
        self.played_db = deque([0.0] * KEPT, KEPT)
        self.since_played = KEPT  # blocks

    def add(self, block: Block) -> None:
        level = level_db(block.played) if np.count_nonzero(block.played) else 0.0
        self.microphone.appendleft(block.microphone)
        self.played.appendleft(block.played)
        self.played_db.appendleft(level)
        self.since_played = 0 if level > _AUDIBLE_DB else self.since_played + 1

    def last(self, length: int) -> tuple[Pcm, Pcm]:
        """That many blocks of the microphone, and all that was played which could be in them."""
        length = min(length, KEPT)
        microphone = list(islice(self.microphone, length))
        played = list(islice(self.played, length + LONGEST_DELAY))
        return np.concatenate(microphone[::-1]), np.concatenate(played[::-1])
