"""How much audio an output is given ahead of its time."""

from voicegame.audio.device.protocol import LEAST_RESERVE
from voicegame.audio.messages import BLOCK_S

MOST_RESERVE = 12  # ticks
_MARGIN = 2.0
_HALF_LIFE_S = 20.0


class Reserve:
    """Grows with the longest recent delay in answering the driver.

    A large one rides out a slow computer's stalls, but makes the narrator slower to stop.
    """

    def __init__(self) -> None:
        self._worst_s = self._noted_s = 0.0

    @property
    def ticks(self) -> int:
        return LEAST_RESERVE + int(self._worst_s * _MARGIN / BLOCK_S)

    def note(self, asked_s: float, answered_s: float) -> None:
        faded_s = self._worst_s * 0.5 ** ((answered_s - self._noted_s) / _HALF_LIFE_S)
        longest_s = (MOST_RESERVE - LEAST_RESERVE) * BLOCK_S / _MARGIN
        self._worst_s, self._noted_s = (
            min(longest_s, max(faded_s, answered_s - asked_s)),
            answered_s,
        )
