"""What one paired wand's signals mean."""

from typing import cast

from voicegame.engine.inputs import Gesture, WandMove
from voicegame.wand.gestures.debounce import BUTTON_REST_S, TAG_REST_S, Debouncer
from voicegame.wand.gestures.flicks import STEP_S, FlickDetector
from voicegame.wand.gestures.tags import TagReader
from voicegame.wand.pairing.paired import Wand
from voicegame.wand.transport import codes
from voicegame.wand.transport.device import MOVE, Signal

_TYPING_LETTERS = 6


class GestureDecoder:
    """Turns one wand's signals into moves."""

    def __init__(self, wand: Wand, index: int) -> None:
        self._wand, self._index = wand, index
        self._tags = TagReader() if wand.kind == "tag reader" else None
        self._debouncer = Debouncer(TAG_REST_S if self._tags else BUTTON_REST_S)
        self.flicks = FlickDetector(wand.flick_counts)
        self.resting: set[str] = set()  # the ends at which the device's triggers rest
        self._moved = 0j
        self._step_ends_s = 0.0
        self._letters: set[str] = set()

    @property
    def typed_on(self) -> bool:
        """Whether what was paired as a few buttons has shown itself to be a keyboard."""
        return self._wand.kind in ("switch", "buttons") and len(self._letters) >= _TYPING_LETTERS

    @property
    def busy(self) -> bool:
        """Whether time alone may still bring a gesture, so that `tick` is needed."""
        return self._tags.busy if self._tags else self._moving

    def feed(self, signal: Signal) -> list[WandMove]:
        if self._tags:
            return [move for tag in self._tags.feed(signal) for move in self._act(tag)]
        moves = self.tick(signal.at_s)
        if signal.control != MOVE:
            return moves + self._act(signal)
        if self._wand.draws:
            if not self._moving:
                self._step_ends_s = max(self._step_ends_s, signal.at_s + STEP_S)
            self._moved += complex(signal.dx, signal.dy)
        return moves

    def tick(self, now_s: float) -> list[WandMove]:
        if self._tags:
            return [move for tag in self._tags.tick(now_s) for move in self._act(tag)]
        moves = []
        while self._moving and self._step_ends_s <= now_s:
            moves += self._step()
        return moves

    @property
    def _moving(self) -> bool:
        return bool(self._moved) or self.flicks.busy

    def _step(self) -> list[WandMove]:
        moved, self._moved = self._moved, 0j
        self._step_ends_s += STEP_S
        path = [WandMove("move", self._index, dx=moved.real, dy=moved.imag)] if moved else []
        return path + [self._move(action) for action in self.flicks.step(moved)]

    def _act(self, signal: Signal) -> list[WandMove]:
        wand = self._wand
        controls = wand.controls_without(self.resting)
        action = signal.control if wand.identity.is_port else controls.get(signal.control)
        if not action and signal.control in codes.LETTER_KEYS:
            self._letters.add(signal.control)
        # By action, because one button may send two keys.
        if not action or not self._debouncer.is_new(action, signal.down, signal.at_s):
            return []
        path = self._step() if self._moved else []
        return path + [self._move(each) for each in (*self.flicks.settle(), action)]

    def _move(self, action: str) -> WandMove:
        gesture, _, corner = action.partition(" ")
        return WandMove(cast(Gesture, gesture), self._index, int(corner) - 1 if corner else None)
