"""The level of steady talk in the room, such as a television's."""

from collections import deque

from voicegame.speech.vad.levels import Frame, blocks

_REMEMBERED = blocks(3.0)
_NEWEST = blocks(0.3)  # these may be the start of an answer, so they do not count yet
_LEAST_SOUND = blocks(0.5)
_LEAST_SPAN = blocks(1.1)  # less than this may be the start of the player's own sentence
_LONGEST_PAUSE = blocks(1.2)  # before the newest blocks; talk that has paused longer is over
_TOP_SHARE = 0.1


class Background:
    """Tracks how loud the room's talk has lately been, so that a nearer voice stands out."""

    def __init__(self) -> None:
        self._levels = deque([0.0] * _REMEMBERED, _REMEMBERED)

    def add(self, frame: Frame) -> None:
        self._levels.appendleft(frame.level_db if frame.is_onset else 0.0)

    def forget(self, length: int, above_db: float) -> None:
        """Leave out what was louder in the last `length` blocks, because it was a player."""
        for age in range(min(length, _REMEMBERED)):
            if self._levels[age] > above_db:
                self._levels[age] = 0.0

    @property
    def level_db(self) -> float:
        """The level of its louder syllables, or 0 if there is no steady talk."""
        earlier = list(self._levels)[_NEWEST:]
        sounds = sorted(filter(None, earlier), reverse=True)
        is_steady = any(earlier[_LEAST_SPAN:]) and any(earlier[:_LONGEST_PAUSE])
        if len(sounds) < _LEAST_SOUND or not is_steady:
            return 0.0
        return sounds[int(_TOP_SHARE * len(sounds))]
