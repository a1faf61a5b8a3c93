"""The events that every game shares. docs/reference.md gives their fields."""

from dataclasses import asdict, dataclass
from typing import Any, ClassVar

from voicegame.engine.audience import EVERYONE, REFEREE, Audience


@dataclass(frozen=True)
class Event:
    """Something that happened. It is for the referee alone, unless its class says otherwise."""

    TYPE: ClassVar[str]
    PUBLIC: ClassVar[bool] = False
    REVEALS: ClassVar[bool] = False  # it shows something hidden, so undoing it is charged

    @property
    def audience(self) -> Audience:
        return EVERYONE if self.PUBLIC else REFEREE

    def as_json(self) -> dict[str, Any]:
        # A field named after a Python keyword ends in an underscore.
        fields = {name.rstrip("_"): value for name, value in asdict(self).items()}
        return {"type": self.TYPE, **fields}


@dataclass(frozen=True)
class Said(Event):
    """A line has begun."""

    TYPE = "say"
    text: str
    secret: bool
    scores: dict[str, int]

    def as_json(self) -> dict[str, Any]:
        return {name: value for name, value in super().as_json().items() if value}


@dataclass(frozen=True)
class Asked(Event):
    """An answer is now possible."""

    TYPE, PUBLIC = "ask", True
    id: str
    player: str | None
    choices: dict[str, str]


@dataclass(frozen=True)
class Answered(Event):
    """A player answered or, with no `answer`, said something else."""

    TYPE, PUBLIC = "heard", True
    answer: str | None
    via: str
    sure: bool


@dataclass(frozen=True)
class Offered(Event):
    """A choice is on offer to a wand or a switch."""

    TYPE, PUBLIC = "offered", True
    answer: str


@dataclass(frozen=True)
class DeviceChanged(Event):
    """A sound device stopped working or, with no `problem`, works again."""

    TYPE, PUBLIC = "fault", True
    device: str
    problem: str | None


@dataclass(frozen=True)
class Started(Event):
    """A new game has begun."""

    TYPE, PUBLIC = "started", True
    game: str
    players: list[str]


@dataclass(frozen=True)
class Undone(Event):
    """An answer was taken back, which left this state."""

    TYPE = "undone"
    state: dict[str, Any]


@dataclass(frozen=True)
class Resumed(Event):
    """A saved game goes on from this state."""

    TYPE = "resumed"
    state: dict[str, Any]


@dataclass(frozen=True)
class Over(Event):
    """The game has ended."""

    TYPE, PUBLIC = "over", True
    scores: dict[str, int]
    winners: list[str]


EVENTS = tuple(Event.__subclasses__())


@dataclass(frozen=True)
class ScreenOpened(Event):
    """The pages are being served. This comes from the front end, so no script can expect it."""

    TYPE = "screen"
    table: str
    parents: str
    join: str | None  # on the home network, where to type the code
    code: str | None

    def as_json(self) -> dict[str, Any]:
        return {name: value for name, value in super().as_json().items() if value}
