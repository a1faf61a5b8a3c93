"""What every game's rules share: a `transitions` machine over plain data, which emits events."""

import logging
from collections.abc import Callable, Mapping
from dataclasses import fields
from typing import Any, ClassVar, Generic, Protocol, TypeVar, cast

from transitions import Machine

from voicegame.engine.events import Event, Joined, LastRound, Left, Over, Skipped
from voicegame.engine.roster import Roster
from voicegame.engine.table import Seat, robot_name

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


def require(allowed: bool, reason: str) -> None:
    if not allowed:
        raise IllegalMoveError(reason)


def move(trigger: str, source: str, dest: str, **callbacks: str | list[str]) -> dict[str, Any]:
    """A transition. Its `conditions` and `unless` change nothing, and `before` does the work."""
    return {"trigger": trigger, "source": source, "dest": dest, **callbacks}


# Every game's table has these rows too, but for any trigger that it has rows of its own for.
# fmt: off
SHARED_MOVES = [
    move("seat_player", ANY, SAME, before="_promise_seat"),
    move("unseat_player", ANY, SAME, conditions="_is_joining", before="_withdraw"),
    move("unseat_player", ANY, SAME, conditions="_has_the_turn",
         before="_unseat", after="drop_turn"),
    move("unseat_player", ANY, SAME, before=["_unseat", "_seat_or_unseat_robot"],
         after="mend_turn"),
    move("skip_player", ANY, SAME, before="_note_skip", after="drop_turn"),
    move("drop_turn", ANY, SAME, before="pass_turn", after="_restart_turn"),
    move("mend_turn", ANY, SAME),
    move("call_last_round", ANY, SAME, before="_note_last_round"),
    move("end_early", ANY, OVER, unless="_is_over", before="_finish_early"),
]
# fmt: on


class Rulebook(Generic[P]):
    """One game's rules. A trigger takes the first of its transitions whose conditions hold."""

    TRANSITIONS: ClassVar[list[dict[str, Any]]]
    ROBOT_KEEPS_COMPANY: ClassVar[bool] = False  # it plays whenever only one person does

    def __init__(self, position: P) -> None:
        self.now = position
        self.turns_passed = 0
        # The game that hosts these rules sets the next three.
        self.roster = Roster([Seat(name) for name in position.players], position.players[0])
        self.read_scores: Callable[[], Mapping[str, int]] = lambda: getattr(position, "scores", {})
        self.is_time_up = False  # if so, the last round is called when the turn ends
        self._events: list[Event] = []
        rows = self.every_move()
        self._phases = list(dict.fromkeys(row["dest"] for row in rows if row["dest"] != SAME))
        Machine(
            self,
            states=self._phases,
            transitions=rows,
            initial=position.phase,
            model_attribute="phase",
            auto_transitions=False,
            queued=True,
            model_override=True,
        )

    # The machine fills in these triggers.
    def seat_player(self, seat: Seat) -> None: ...
    def unseat_player(self, player: str) -> None: ...
    def skip_player(self, player: str) -> None: ...
    def drop_turn(self, player: str) -> None: ...  # hers is under way, and must pass
    def mend_turn(self, player: str) -> None: ...  # she has left during another's
    def call_last_round(self, is_short_handed: bool = False) -> None: ...
    def end_early(self) -> None: ...

    @classmethod
    def every_move(cls) -> list[dict[str, Any]]:
        own = {row["trigger"] for row in cls.TRANSITIONS}
        return [*cls.TRANSITIONS, *(row for row in SHARED_MOVES if row["trigger"] not in own)]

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
        return self._next_after(self.player)

    def is_playing(self, player: str) -> bool:
        return player in self.now.players and player not in self.roster.away

    def take_events(self) -> list[Event]:
        events, self._events = self._events, []
        return events

    def emit(self, happened: Event) -> None:
        self._events.append(happened)

    def pass_turn(self, *_: object) -> None:
        """Seat whoever is joining, and give the next player the turn, if there is to be one."""
        roster = self.roster
        self.turns_passed += 1
        self._seat_those_joining()
        passed = self._after(self.player)
        passed = passed[: passed.index(self.next_player) + 1]
        self.now.turn = self.now.players.index(passed[-1])
        roster.rounds += roster.first in passed
        if roster.last_round is not None and roster.rounds >= roster.last_round:
            self.end_early()
            return
        self._seat_or_unseat_robot()
        if self.is_time_up and not roster.is_bedtime:
            self.call_last_round()

    def declare_winners(self, scores: Mapping[str, int]) -> None:
        most = max(scores.values())
        winners = [name for name, score in scores.items() if score == most]
        self.emit(Over(dict(scores), winners, early=self.roster.ended_early))

    def takes_newcomers(self, *others: Any) -> bool:
        """Whether `deal_in` gives a newcomer all that a player has, here and in those objects."""
        if type(self).deal_in is not Rulebook.deal_in:
            return True
        players, holders = self.now.players, [cast(Any, self.now), *others]
        held = {each.name: getattr(it, each.name) for it in holders for each in fields(it)}
        by_name = {name for name, it in held.items() if isinstance(it, dict) and players[0] in it}
        by_seat = {n for n, it in held.items() if isinstance(it, list) and len(it) == len(players)}
        return by_name == {"scores"} and by_seat == {"players"}

    def deal_in(self, newcomer: str) -> None:
        """Give her what a player starts with."""
        cast(Any, self.now).scores[newcomer] = 0

    def brief_newcomers(self) -> None:
        """Show people who are new to the game what the others were shown at its start."""

    def _after(self, player: str) -> list[str]:
        """Every seat in turn order, from the one after hers round to her own."""
        at = self.now.players.index(player) + 1
        return [*self.now.players[at:], *self.now.players[:at]]

    def _next_after(self, player: str) -> str:
        return next(filter(self.is_playing, self._after(player)))

    def _has_the_turn(self, player: str) -> bool:
        return player == self.player

    def _is_over(self) -> bool:
        return self.phase == OVER

    def _promise_seat(self, seat: Seat) -> None:
        roster = self.roster
        require(seat.name not in roster.people, f"{seat.name} is playing already")
        roster.seats += [] if roster.seat_of(seat.name) else [seat]
        roster.joining.append(seat.name)

    def _is_joining(self, player: str) -> bool:
        return player in self.roster.joining

    def _withdraw(self, player: str) -> None:
        roster = self.roster
        roster.joining.remove(player)
        roster.seats = [s for s in roster.seats if s.name in (*self.now.players, *roster.joining)]

    def _seat_those_joining(self) -> None:
        joining, self.roster.joining = self.roster.joining, []
        has_newcomers = not set(joining) <= set(self.now.players)
        for neighbour, player in zip([self.player, *joining], joining, strict=False):
            self._seat_after(neighbour, player)
        if has_newcomers:
            self.brief_newcomers()

    def _seat_after(self, neighbour: str, player: str) -> None:
        now, roster, in_turn = self.now, self.roster, self.player
        roster.away = [name for name in roster.away if name != player]
        if player not in now.players:
            now.players.insert(now.players.index(neighbour) + 1, player)
            self.deal_in(player)
        # In a game that takes no newcomers, the seats may have to stay in their order.
        elif self.takes_newcomers() and self._next_after(neighbour) != player:
            roster.first = self._after(player)[0] if roster.first == player else roster.first
            now.players.remove(player)
            now.players.insert(now.players.index(neighbour) + 1, player)
        now.turn = now.players.index(in_turn)
        self.emit(Joined(player))

    def _unseat(self, player: str) -> None:
        require(self.is_playing(player), f"{player} is not playing")
        self.roster.away.append(player)
        self.emit(Left(player))

    def _seat_or_unseat_robot(self, *_: object) -> None:
        present, robot = self.roster.present, robot_name(self.roster.seats)
        if not self.ROBOT_KEEPS_COMPANY or self.roster.seat_of(robot):
            return
        if len(present) == 1 and not self.is_playing(robot):
            self._seat_after(present[0].name, robot)
        elif len(present) > 1 and self.is_playing(robot):
            self._unseat(robot)

    def _note_skip(self, player: str) -> None:
        require(player == self.player, f"it is not {player}'s turn")
        self.emit(Skipped(player))

    def _restart_turn(self, _: str) -> None:
        if self.roster.turn_phase in self._phases:
            self.phase = self.roster.turn_phase

    def _note_last_round(self, is_short_handed: bool = False) -> None:
        roster = self.roster
        if self.phase == OVER:
            return
        roster.is_short_handed = is_short_handed
        roster.last_round = roster.last_round or roster.rounds + 1
        at = self.now.players.index(roster.first)
        order = [*self.now.players[at:], *self.now.players[:at]]
        # The robot steps out when a lone child has company again.
        stays = (name for name in order if roster.seat_of(name) or not roster.joining)
        last = [name for name in stays if self.is_playing(name)][-1]
        self.emit(LastRound(roster.joining[-1] if roster.joining and last == self.player else last))

    def _finish_early(self) -> None:
        self.roster.ended_early = True
        self.declare_winners(self.read_scores() or dict.fromkeys(self.now.players, 0))
