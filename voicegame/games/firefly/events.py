"""What can happen in Firefly Dance. docs/reference.md gives the fields."""

from dataclasses import dataclass
from typing import Any

from voicegame.engine.audience import EVERYONE, REFEREE, Audience
from voicegame.engine.events import Event, Started


@dataclass(frozen=True)
class DanceStarted(Started):
    """A new game has begun, on this track."""

    track: list[str]
    gems: int


@dataclass(frozen=True)
class Placed(Event):
    """The fireflies have been shuffled, and each is lit once."""

    TYPE, PUBLIC = "placed", True
    corners: dict[str, str]


@dataclass(frozen=True)
class Practised(Event):
    """A colour was named in practice."""

    TYPE, PUBLIC = "practised", True
    corner: str
    colour: str
    right: bool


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

    @property
    def audience(self) -> Audience:
        # In name the light, the colour is the answer to the second try.
        return REFEREE if self.again else EVERYONE

    def as_json(self) -> dict[str, Any]:
        return {name: value for name, value in super().as_json().items() if name != "player"}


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
