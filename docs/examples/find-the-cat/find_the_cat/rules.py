"""The cat hides, and players take turns to look in one place. Each find is a point."""

from dataclasses import dataclass

from voicegame.api import OVER, Chance, Event, Rulebook, move

PLACES = ("house", "garden", "castle")
LOOKING = "looking"

TRANSITIONS = [
    move("look", LOOKING, LOOKING, unless="is_there", before=["tell", "pass_turn"]),
    move("look", LOOKING, OVER, conditions="is_last", before=["tell", "score", "finish"]),
    move("look", LOOKING, LOOKING, before=["tell", "score", "hide", "pass_turn"]),
]


@dataclass(frozen=True)
class Looked(Event):
    """A player looked in one place."""

    TYPE, PUBLIC, REVEALS = "looked", True, True
    player: str
    place: str
    found: bool


@dataclass
class Position:
    """The game as it stands."""

    players: list[str]
    scores: dict[str, int]
    rounds: int
    chance: Chance
    cat: str = ""
    phase: str = LOOKING
    turn: int = 0


class Rules(Rulebook[Position]):
    """The conditions and actions that the table names."""

    TRANSITIONS = TRANSITIONS

    def look(self, place: str) -> None:
        """The machine fills in this trigger."""

    def is_there(self, place: str) -> bool:
        return place == self.now.cat

    def is_last(self, _: str) -> bool:
        return sum(self.now.scores.values()) + 1 == self.now.rounds

    def tell(self, place: str) -> None:
        self.emit(Looked(self.player, place, self.is_there(place)))

    def score(self, _: str) -> None:
        self.now.scores[self.player] += 1

    def hide(self, *_: str) -> None:
        self.now.cat = self.now.chance.pick("cat", PLACES)

    def finish(self, _: str) -> None:
        self.declare_winners(self.now.scores)
