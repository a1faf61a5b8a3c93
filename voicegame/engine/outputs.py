"""What the engine tells front ends, besides lines and events. Each names its audience."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from pydantic import JsonValue

from voicegame.engine.audience import EVERYONE, REFEREE
from voicegame.engine.events import Chapter, Event
from voicegame.engine.question import Choice, Line, Question, Snapshot
from voicegame.store.config.settings import Settings
from voicegame.store.state.family import Family
from voicegame.store.state.saves import SavedGame

if TYPE_CHECKING:
    from voicegame.engine.jar import NamedFirefly


@dataclass(frozen=True)
class Ask:
    """An answer is awaited anew. The question is stripped of whatever depends on a secret."""

    audience = EVERYONE
    number: int
    question: Question
    commands: tuple[Choice, ...] = ()
    about: str | None = None  # at a `confirm`, the answer that a yes would give
    previous: tuple[Choice, ...] = ()  # just answered by voice; to listen for briefly as well

    @property
    def understood(self) -> tuple[Choice, ...]:
        """Everything that can be said now. Where two share a phrase, the earlier has it."""
        return (*self.question.answers, *self.commands)

    @property
    def heard_early(self) -> tuple[Choice, ...]:
        """What can be said while facts are still being told."""
        return (*(self.question.asides if self.question.on_repeat else ()), *self.commands)


@dataclass(frozen=True)
class Hush:
    """Drop the talk. With `cut_facts`, a fact being told stops too, and starts again."""

    audience = EVERYONE
    cut_facts: bool = False
    drop_facts: bool = False  # they are no longer true


@dataclass(frozen=True)
class Wait:
    """How long a silence must last before the engine is told of it. None is for ever."""

    audience = EVERYONE
    seconds: float | None


@dataclass(frozen=True)
class Finished:
    """Play has ended, and no more input is wanted."""

    audience = EVERYONE


@dataclass(frozen=True)
class Solution:
    """The right answer to a new question, if it has one, for scripted players."""

    audience = REFEREE
    answer: str | None


@dataclass(frozen=True)
class Upcoming:
    """Lines that may be said next, for a slow voice to render ahead."""

    audience = REFEREE
    lines: list[Line]


@dataclass(frozen=True)
class Save:
    """A request to keep the unfinished game or, with None, to discard it."""

    audience = REFEREE
    game: SavedGame | None


@dataclass(frozen=True)
class Remember:
    """A request to keep the family."""

    audience = REFEREE
    family: Family


@dataclass(frozen=True)
class Erase:
    """A request to remove the family and the unfinished game. The engine waits for `Erased`."""

    audience = REFEREE


@dataclass(frozen=True)
class SettingsChanged:
    """The settings now in force, and a request to remember the changes."""

    audience = REFEREE
    settings: Settings
    changes: dict[str, JsonValue]
    is_undo: bool = False  # then what was stored before is stored again, which a flag may overrule


@dataclass(frozen=True)
class Problem:
    """Something that a parent must mend, with its cause and cure, for the log."""

    audience = REFEREE
    message: str


@dataclass(frozen=True, kw_only=True)
class View(Snapshot):
    """What one viewer may see now."""

    ask: Ask
    game: str | None = None  # None before the first game
    seated: tuple[str, ...] = ()  # in a set-up, those who have sat down so far
    has_deaf_player: bool = False
    chapter: Chapter | None = None
    jar: int = 0  # how many fireflies the family has
    named_fireflies: "tuple[NamedFirefly, ...]" = ()


Stored = Save | Remember | SettingsChanged  # on disk before any other output is passed on
ForReferee = Solution | Upcoming | Stored | Erase | Problem
Output = Line | Event | Ask | Hush | Wait | Finished | ForReferee
