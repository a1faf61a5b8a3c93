"""What every game's rules share: a `transitions` machine over plain data, which emits events."""

import logging
from collections.abc import Mapping
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from transitions import Machine

from voicegame.engine.events import Event, Over

OVER = "over"
ANY, SAME = "*", "="  # as a move's source, and as its destination

# It warns of every helper method that `model_override` leaves out.
logging.getLogger("transitions").setLevel(logging.ERROR)


class IllegalMoveError(Exception):
    """The rules do not allow that now."""


class Position(Protocol):
    """What the plain data of every game's rules holds."""

    phase: str
    players: list[str]
    turn: int


P = TypeVar("P", bound=Position)


class Rulebook(Generic[P]):
    """One game's rules. A trigger takes the first of its transitions whose conditions hold."""

    TRANSITIONS: ClassVar[list[dict[str, Any]]]

    def __init__(self, position: P) -> None:
        self.now = position
        self.turns_passed = 0
        self._events: list[Event] = []
        Machine(
            self,
            states=list(dict.fromkeys(m["dest"] for m in self.TRANSITIONS if m["dest"] != SAME)),
            transitions=self.TRANSITIONS,
            initial=position.phase,
            model_attribute="phase",
            auto_transitions=False,
            queued=True,
            model_override=True,
        )

    @property
    def phase(self) -> str:
        return self.now.phase

    @phase.setter
    def phase(self, phase: str) -> None:
        self.now.phase = phase

    @property
    def player(self) -> str:
        return self.now.players[self.now.turn]

    @property
    def next_player(self) -> str:
        return self.now.players[(self.now.turn + 1) % len(self.now.players)]

    def take_events(self) -> list[Event]:
        events, self._events = self._events, []
        return events

    def emit(self, happened: Event) -> None:
        self._events.append(happened)

    def pass_turn(self, *_: object) -> None:
        self.turns_passed += 1
        self.now.turn = (self.now.turn + 1) % len(self.now.players)

    def declare_winners(self, scores: Mapping[str, int]) -> None:
        most = max(scores.values())
        winners = [name for name, score in scores.items() if score == most]
        self.emit(Over(dict(scores), winners))


def require(allowed: bool, reason: str) -> None:
    if not allowed:
        raise IllegalMoveError(reason)


def move(trigger: str, source: str, dest: str, **callbacks: str | list[str]) -> dict[str, Any]:
    """A transition. Its `conditions` and `unless` change nothing, and `before` does the work."""
    return {"trigger": trigger, "source": source, "dest": dest, **callbacks}
