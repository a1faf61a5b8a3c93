"""What can happen in Firefly Dance. docs/reference.md gives the fields."""

from dataclasses import dataclass, field
from typing import Any

from voicegame.api import Event, Started, Vocabulary
from voicegame.games.firefly.board import COLOURS, CORNERS, DIE, GEMS, TRACK


@dataclass(frozen=True)
class DanceStarted(Started):
    """A new game has begun, on this track."""

    track: list[str]
    gems: int


@dataclass(frozen=True)
class Placed(Event):
    """The fireflies are each lit once, at the start or for a newcomer."""

    TYPE, PUBLIC = "placed", True
    corners: dict[str, str]

    def cue(self) -> None:
        """A page lights each firefly only as it is told."""


@dataclass(frozen=True)
class Practised(Event):
    """A colour was named in practice."""

    TYPE, PUBLIC = "practised", True
    corner: str
    colour: str
    right: bool
    hoped: str = field(default="", compare=False)  # the colour that was named

    def as_json(self) -> dict[str, Any]:
        return {name: value for name, value in super().as_json().items() if name != "hoped"}


@dataclass(frozen=True)
class Rolled(Event):
    """The die was rolled. In name the light, `wanted` is the answer."""

    TYPE = "rolled"
    player: str
    face: int | str
    space: int
    wanted: list[str]


@dataclass(frozen=True)
class Touched(Event):
    """A firefly was touched."""

    TYPE, REVEALS = "touched", True
    corner: str
    colour: str
    right: bool
    again: bool
    player: str = ""
    hoped: str = field(default="", compare=False)  # the colour that was wanted, or named

    @property
    def is_public(self) -> bool:
        return not self.again  # in name the light, the colour is the answer to the second try

    def as_json(self) -> dict[str, Any]:
        return {n: value for n, value in super().as_json().items() if n not in ("player", "hoped")}


@dataclass(frozen=True)
class GemsWon(Event):
    """A player won gems."""

    TYPE, PUBLIC = "gems", True
    player: str
    count: int
    left: int


@dataclass(frozen=True)
class Swapped(Event):
    """Two fireflies changed places."""

    TYPE, PUBLIC = "swapped", True
    corners: list[str]


EVENTS = (Placed, Practised, Rolled, Touched, GemsWon, Swapped)
VOCABULARY = Vocabulary(
    questions=("length", "roll", "practice", "touch", "light", "swap"),
    standing={
        **dict.fromkeys(("gems", "space"), int),
        **dict.fromkeys(("wanted", "found"), list[str]),
        "corners": dict[str, str],
    },
    values={
        **dict.fromkeys(("colour", "wanted", "found", "track", "corners values"), COLOURS),
        **dict.fromkeys(("corner", "corners"), CORNERS),
        "face": DIE,
        "space": range(len(TRACK)),
        "count": range(1, max(GEMS.values()) + 1),
    },
    answers=("already lit",),
)
