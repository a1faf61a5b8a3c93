"""What a game must provide, and what all games share: start, save, resume and undo."""

import copy
from abc import abstractmethod
from collections import deque
from collections.abc import Callable, Generator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import zip_longest
from pathlib import Path
from typing import Any, ClassVar, Generic, Protocol, Self, TypeVar

from pydantic import TypeAdapter

from voicegame.audio.sounds import Sound
from voicegame.engine.events import Event, Resumed, Undone
from voicegame.engine.outputs import Output
from voicegame.engine.question import Line, Question
from voicegame.engine.rulebook import OVER, Position, Rulebook
from voicegame.engine.scene import Reply, Scene
from voicegame.engine.table import Seat, Table
from voicegame.engine.words import Words
from voicegame.store.document import Section

UNDO_DEPTH = 20


class HasPosition(Protocol):
    """A game's whole state: the rules' position, and whatever else it saves."""

    @property
    def position(self) -> Position: ...


S = TypeVar("S", bound=HasPosition)
T = TypeVar("T")
Asking = Generator[Question | Output, str, T]  # yields what to say or ask; is sent each answer
_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


@dataclass(frozen=True)
class Plan:
    """How a new game is to be played."""

    seats: list[Seat]
    seed: int
    options: dict[str, str] = field(default_factory=dict)  # empty for the printed rules


class Game(Scene, Generic[S]):
    """A scene that puts a rulebook into words and questions. All that changes is in `state`."""

    NAME: ClassVar[str]
    SEATS: ClassVar[range]  # how many people can play
    WORDS: ClassVar[Path]
    EVENTS: ClassVar[tuple[type[Event], ...]]  # its own, which scripts can expect
    STATE: ClassVar[type]  # a dataclass, which is what a save holds
    SETTINGS: ClassVar[type[Section] | None] = None  # its own keys of the config
    SOUNDS: ClassVar[Mapping[str, Sound]] = {}
    ORDER: ClassVar[int] = 100  # games are offered from the lowest up

    def __init__(self, table: Table, state: S, resumed: bool = False) -> None:
        self.table = table
        self.words = Words(table, self.WORDS)
        self.state = state
        self.rules = self.open_rules()
        self._resumed = resumed
        self._history: deque[S] = deque(maxlen=UNDO_DEPTH)

    @classmethod
    @abstractmethod
    def new(cls, table: Table, plan: Plan) -> Self: ...

    @classmethod
    def ask_options(cls, table: Table, seats: list[Seat]) -> Asking[dict[str, str]]:
        """The game's own set-up questions."""
        yield from ()
        return {}

    @classmethod
    def every_phrase(cls, table: Table) -> list[str]:
        """Phrases that its `words.yaml` does not hold. Raises UserError for a bad file."""
        return []

    @classmethod
    def print_pages(cls, table: Table, sheet: Any) -> list[str]:
        """Draw on a `games.printing.sheet.Sheet`, and give any notes for whoever prints it."""
        return []

    @abstractmethod
    def open_rules(self) -> Rulebook[Any]:
        """The machine, on the position in `state`."""

    @abstractmethod
    def opening(self) -> list[Output]: ...

    @abstractmethod
    def ask(self) -> Question: ...

    @abstractmethod
    def play(self, reply: Reply) -> list[Output]:
        """Make the move, and every move after it that needs no answer."""

    @abstractmethod
    def narrate(self, happened: Event) -> list[Line]:
        """The words for an event. This changes no state."""

    @abstractmethod
    def standing(self) -> dict[str, Any]:
        """The game as it stands, for the referee's record."""

    def view(self, viewer: str | None) -> object:
        """A dataclass of what that player may see now or, with None, of what everyone may."""
        return None

    def observe(self, happened: Event) -> None:
        """Let the speaker's own player learn from an event."""

    def after_undo(self, undone: S) -> list[Output]:
        """Deal with whatever the answer gave away."""
        return []

    def report(self) -> list[Output]:
        """The rules' new events, each followed by its words."""
        outputs: list[Output] = []
        for happened in self.rules.take_events():
            self.observe(happened)
            outputs += [happened, *self.narrate(happened)]
        return outputs

    @classmethod
    def restore(cls, table: Table, saved: object) -> Self:
        return cls(table, _adapter(cls.STATE).validate_python(saved), resumed=True)

    def saved(self) -> Any:
        return _adapter(self.STATE).dump_python(self.state, mode="json")

    @property
    def sounds(self) -> dict[str, str]:
        return self.words.sounds

    def begin(self) -> list[Output]:
        if not self._resumed:
            return self.opening()
        return [Resumed(self._summary()), *self.tell("score"), *self.remind()]

    def question(self) -> Question | None:
        return None if self.rules.phase == OVER else self.ask()

    def answer(self, reply: Reply) -> list[Output]:
        before = copy.deepcopy(self.state)
        outputs = self.play(reply)
        if self.state.position != before.position:
            self._history.append(before)
        return outputs

    def undo(self) -> list[Output] | None:
        if not self._history:
            return None
        undone, self.state = self.state, self._history.pop()
        self.rules = self.open_rules()
        outputs = self.after_undo(undone)
        return [Undone(self._summary()), *outputs]

    def likely_lines(self, question: Question) -> list[Line]:
        replies = []
        for choice in dict.fromkeys([*question.offered, *question.choices]):
            table = replace(self.table, told=dict(self.table.told))
            trial = type(self)(table, copy.deepcopy(self.state))
            outputs = trial.play(Reply(choice.answer))
            following = trial.question()
            lines = [output for output in outputs if isinstance(output, Line) and output.text]
            replies.append([*lines, *(following.prompt if following else ())])
        # Every reply's first line is needed before any reply's second.
        return [line for lines in zip_longest(*replies) for line in lines if line]

    def _summary(self) -> dict[str, Any]:
        players = list(self.rules.now.players)
        common = {"game": self.NAME, "players": players, "player": self.rules.player}
        return {**common, "phase": self.rules.phase, **self.standing()}
