"""The events that every game shares. docs/reference.md gives their fields."""

from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass, field
from typing import Any, ClassVar

from voicegame.engine.audience import EVERYONE, REFEREE, Audience


@dataclass(frozen=True)
class Event:
    """Something that happened. It is for the referee alone, unless its class says otherwise."""

    TYPE: ClassVar[str]
    PUBLIC: ClassVar[bool] = False
    REVEALS: ClassVar[bool] = False  # it shows something hidden, so undoing it is charged

    @property
    def is_public(self) -> bool:
        return self.PUBLIC

    @property
    def audience(self) -> Audience:
        return EVERYONE if self.is_public else REFEREE

    def as_json(self) -> dict[str, Any]:
        # A field named after a Python keyword ends in an underscore.
        fields = {name.rstrip("_"): value for name, value in asdict(self).items()}
        return {"type": self.TYPE, **fields}

    def cue(self) -> dict[str, Any] | None:
        """What a game's page is sent of it, as the narrator tells of it."""
        return self.as_json() if self.audience == EVERYONE else None


@dataclass(frozen=True)
class Vocabulary:
    """What a game's events can hold, so that a script's impossible expectation is refused."""

    questions: Collection[str]  # the ids of its questions
    standing: Mapping[str, Any]  # the type of each field of `Game.standing`
    # By field. For a mapping these are its keys, and `FIELD values` has its values.
    values: Mapping[str, Collection[object]] = field(default_factory=dict)
    answers: Collection[str] = ()  # those that are no key of its phrases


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
    topic: str | None = None  # of a remark

    def as_json(self) -> dict[str, Any]:
        return {name: v for name, v in super().as_json().items() if v or name != "topic"}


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
    early: bool = field(default=False, kw_only=True)  # a last round ended it

    def as_json(self) -> dict[str, Any]:
        fields = super().as_json()
        return {name: value for name, value in fields.items() if name != "early" or value}


@dataclass(frozen=True)
class Joined(Event):
    """A player has sat down in mid-game, or has come back."""

    TYPE, PUBLIC = "joined", True
    player: str


@dataclass(frozen=True)
class Left(Event):
    """A player has left in mid-game, and keeps what she won."""

    TYPE, PUBLIC = "left", True
    player: str


@dataclass(frozen=True)
class Skipped(Event):
    """A player's turn was dropped."""

    TYPE, PUBLIC = "skipped", True
    player: str


@dataclass(frozen=True)
class LastRound(Event):
    """The game will end after this player's turn."""

    TYPE, PUBLIC = "last_round", True
    last_player: str


@dataclass(frozen=True)
class Chapter(Event):
    """A chapter of the family's story begins."""

    TYPE, PUBLIC = "chapter", True
    number: int  # from 1
    title: str
    picture: str  # a key for whatever draws it


@dataclass(frozen=True)
class MovedIn(Event):
    """A firefly with a name has come to live in the family's jar."""

    TYPE, PUBLIC = "moved_in", True
    key: str
    name: str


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
