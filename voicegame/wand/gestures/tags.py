"""A keyboard-style RFID reader's typing, as tags."""

from voicegame.wand.transport import codes
from voicegame.wand.transport.device import Signal

TAG = "tag "
_KEY_GAP_S = 0.15
_SHORTEST, _LONGEST = 6, 40


class TagReader:
    """A parser of tag numbers: keys too fast for a hand, which end at Enter or a pause."""

    def __init__(self) -> None:
        self._typed = ""
        self._last_s = 0.0

    @property
    def busy(self) -> bool:
        return bool(self._typed)

    def feed(self, signal: Signal) -> list[Signal]:
        tags = self.tick(signal.at_s)
        if signal.down and signal.control in codes.TAG_CHARACTERS:
            self._typed = self._typed[:_LONGEST] + codes.TAG_CHARACTERS[signal.control]
            self._last_s = signal.at_s
        elif signal.down and signal.control in codes.ENTER:
            tags += self._finish()
        return tags

    def tick(self, now_s: float) -> list[Signal]:
        return self._finish() if now_s - self._last_s > _KEY_GAP_S else []

    def _finish(self) -> list[Signal]:
        number, self._typed = self._typed, ""
        return [Signal(self._last_s, TAG + number)] if _SHORTEST <= len(number) <= _LONGEST else []
