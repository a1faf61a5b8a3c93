"""The answers that can be taken back, and the limits that keep undo from being a way to peek."""

from collections import deque
from dataclasses import dataclass
from typing import Generic, TypeVar

DEPTH = 20
TAKE_BACKS = 2  # for each player in a game
S = TypeVar("S")


@dataclass(frozen=True)
class _Step(Generic[S]):
    """One answer, by the state before it."""

    state: S
    turn: int
    shown_by: str | None  # who gave it, if it showed something hidden


class UndoHistory(Generic[S]):
    """Earlier states, and who has been charged for going back to them."""

    def __init__(self) -> None:
        self.turn = 0  # counts the turns, as they would have been with no undo
        self.charges: list[tuple[str, int]] = []  # who, and for which turn
        self._steps: deque[_Step[S]] = deque(maxlen=DEPTH)
        self._paid: set[str] = set()  # in the present run of undos, which is one take-back
        self._is_closed = False

    @property
    def last_showed(self) -> bool:
        return bool(self._steps) and self._steps[-1].shown_by is not None

    def push(self, state: S, shown_by: str | None, turns_passed: int) -> None:
        self._steps.append(_Step(state, self.turn, shown_by))
        self.turn += turns_passed
        self._paid.clear()

    def close(self) -> None:
        """Let nothing so far be taken back, as the players or the turn have changed since."""
        self._steps.clear()
        self._is_closed = True

    def keep_latest(self) -> None:
        """Let only the last answer be taken back, so that undo cannot lengthen a last round."""
        while len(self._steps) > 1:
            self._steps.popleft()

    def refusal(self, limited: bool) -> str | None:
        """The key of the line that says why the last answer must stand, if it must."""
        if not self._steps:
            return "players changed" if self._is_closed else "nothing to undo"
        step = self._steps[-1]
        if not limited or step.shown_by in (None, *self._paid):
            return None
        if (step.shown_by, step.turn) in self.charges:
            return "undone this turn"
        used = sum(player == step.shown_by for player, _ in self.charges)
        return "no undos left" if used >= TAKE_BACKS else None

    def pop(self, charged: bool) -> S:
        step = self._steps.pop()
        self.turn = step.turn
        if charged and step.shown_by is not None and step.shown_by not in self._paid:
            self._paid.add(step.shown_by)
            self.charges.append((step.shown_by, step.turn))
        return step.state
