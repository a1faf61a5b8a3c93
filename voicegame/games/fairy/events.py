"""What can happen in Princess Magic Fairy. docs/reference.md gives the fields."""

from collections.abc import Sequence
from dataclasses import dataclass

from voicegame.api import Event, Vocabulary
from voicegame.games.fairy.deck import AIR, BACK, CIRCLE, FAIRY, GOBLIN, REWARD


@dataclass(frozen=True)
class Drawn(Event):
    """A card was taken from the pile."""

    TYPE = "drawn"
    player: str
    card: str
    kind: str


@dataclass(frozen=True)
class Guessed(Event):
    """A picture was guessed or, with None, given up."""

    TYPE, PUBLIC, REVEALS = "guessed", True, True
    player: str | None
    picture: str | None
    right: bool


@dataclass(frozen=True)
class Laid(Event):
    """A card was shown to all, and put in a circle."""

    TYPE, PUBLIC = "laid", True
    card: str
    owner: str
    place: int


@dataclass(frozen=True)
class Stolen(Laid):
    """A card was laid that came from another player's circle."""

    from_: str
    from_place: int


@dataclass(frozen=True)
class Turned(Event):
    """A card was turned up after a wrong steal, and stays."""

    TYPE, PUBLIC = "turned", True
    card: str
    owner: str
    place: int


@dataclass(frozen=True)
class Removed(Event):
    """A card was shown to all, and has left the game."""

    TYPE, PUBLIC = "removed", True
    card: str


@dataclass(frozen=True)
class Clued(Event):
    """A lone child gave a clue in words, and the robot made one of its guesses."""

    TYPE, PUBLIC, REVEALS = "clued", True, True
    player: str
    clue: str
    guess: str
    right: bool
    guesses_left: int


EVENTS = (Clued, Drawn, Guessed, Stolen, Turned, Removed)


def vocabulary(pictures: Sequence[str], clues: Sequence[str], players: Sequence[str]) -> Vocabulary:
    cards, owners = (*pictures, GOBLIN), (*players, FAIRY, GOBLIN)
    return Vocabulary(
        questions=(
            *("fairy", "starter", "ready", "start", "done", "clue", "guess", "who"),
            *("steal_player", "steal_place", "steal_picture"),
        ),
        standing={
            **dict.fromkeys(("card", "kind"), str | None),
            "circles": dict[str, list[str | None]],
            "pile": int,
            "removed": list[str],
        },
        values={
            **dict.fromkeys(("card", "picture", "guess", "removed", "circles values"), cards),
            **dict.fromkeys(("owner", "from", "circles", "scores", "winners"), owners),
            **dict.fromkeys(("place", "from_place"), range(1, CIRCLE + 1)),
            "kind": (AIR, BACK, GOBLIN, REWARD),
        },
        answers=("buzz", "no cards", "empty place", "clue", *clues),
    )
