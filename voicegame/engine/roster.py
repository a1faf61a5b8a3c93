"""Who is in a game, who has left it, and how many rounds it has had."""

from dataclasses import dataclass, field, replace
from typing import Any

from voicegame.engine.table import Seat

ROUNDS_TO_COUNT = 2  # a game that is cut shorter earns no firefly and no chapter


@dataclass
class Roster:
    """The seats of one game. The engine saves it beside the game's own state."""

    seats: list[Seat]  # every person who has had or been promised one; never the robot
    first: str  # the seat at which each round begins
    away: list[str] = field(default_factory=list)  # they keep their seats, and what they won
    joining: list[str] = field(default_factory=list)  # seated when the turn ends
    rounds: int = 0  # whole ones so far
    last_round: int | None = None  # the game ends when `rounds` reaches this
    is_short_handed: bool = False  # that is only because too few are left
    ended_early: bool = False
    turn_phase: str = ""  # the phase in which this turn was first asked about
    offered_help: list[str] = field(default_factory=list)  # told that they can ask for it

    @property
    def people(self) -> list[str]:
        """Those who are playing, or are about to."""
        return [s.name for s in self.seats if s.name in self.joining or s.name not in self.away]

    @property
    def present(self) -> list[Seat]:
        absent = (*self.away, *self.joining)
        return [seat for seat in self.seats if seat.name not in absent]

    @property
    def is_bedtime(self) -> bool:
        """Whether a last round has been called for the sake of the time."""
        return self.last_round is not None and not self.is_short_handed

    @property
    def counts(self) -> bool:
        """Whether the finished game earns its firefly and its chapter."""
        return not self.ended_early or self.rounds >= ROUNDS_TO_COUNT

    def seat_of(self, name: str | None) -> Seat | None:
        return next((seat for seat in self.seats if seat.name == name), None)

    def set_help(self, name: str, **needs: Any) -> None:
        self.seats = [replace(seat, **needs) if seat.name == name else seat for seat in self.seats]
