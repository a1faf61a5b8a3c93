"""What a game must provide, and what all games share: start, save, resume, undo and seats."""

import copy
import inspect
from abc import abstractmethod
from collections.abc import Callable, Collection, Generator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from itertools import zip_longest
from pathlib import Path
from typing import Any, ClassVar, Generic, Protocol, Self, TypeVar

from pydantic import TypeAdapter

from voicegame.audio.sounds import Sound
from voicegame.engine.announcements import SHARED_EVENTS, Announcements
from voicegame.engine.chance import Chance
from voicegame.engine.events import (
    Event,
    Joined,
    LastRound,
    Left,
    Over,
    Resumed,
    Skipped,
    Started,
    Undone,
    Vocabulary,
)
from voicegame.engine.narration import Narration
from voicegame.engine.outputs import Output
from voicegame.engine.phrases.phrasebook import Phrasebook
from voicegame.engine.question import Choice, Cue, Line, Question, Snapshot, Stroke
from voicegame.engine.roster import ROUNDS_TO_COUNT, Roster
from voicegame.engine.rulebook import OVER, Position, Rulebook
from voicegame.engine.scene import Reply, Scene
from voicegame.engine.story import Bookmark, Storyteller
from voicegame.engine.strokes import Drawings, parse_drawings
from voicegame.engine.table import Seat, Table, robot_name
from voicegame.engine.undo import UndoHistory
from voicegame.engine.words import Words
from voicegame.store.config.settings import Settings
from voicegame.store.data import read_data
from voicegame.store.document import Section

LONG_BREAK_S = 600
# Opens a reply that will show something hidden, so that there is time to change one's mind.
SUSPENSE = Line(sound="suspense", fact=True, neutral=True, repeatable=False)
_MEMBERS: dict[str, type] = {
    "NAME": str,
    "SEATS": Sequence,
    "WORDS": Path,
    "EVENTS": Collection,
    "STATE": type,
    "SOUNDS": Mapping,
    "ORDER": int,
}


class HasPosition(Protocol):
    """A game's whole state: the rules' position, and whatever else it saves."""

    @property
    def position(self) -> Position: ...


S = TypeVar("S", bound=HasPosition)
T = TypeVar("T")
Asking = Generator[Question | Output, str, T]  # yields what to say or ask; is sent each answer
_HOSTING = "voicegame.hosting"  # in a save, beside the fields of the game's state
_DRAWING = "voicegame.drawing"
_Hosting = tuple[Roster, Bookmark | None]
_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


@dataclass(frozen=True)
class Plan:
    """How a new game is to be played."""

    seats: list[Seat]
    seed: int
    options: dict[str, str] = field(default_factory=dict)  # empty for the printed rules
    memory: dict[str, Any] = field(default_factory=dict)  # see Game.memory
    is_seeded: bool = True  # if so, the dice and cards must not depend on the memory


class Game(Scene, Generic[S]):
    """A scene that puts a rulebook into words and questions. All that changes is in `state`."""

    NAME: ClassVar[str]
    SEATS: ClassVar[range]  # how many people can play
    WORDS: ClassVar[Path]
    EVENTS: ClassVar[tuple[type[Event], ...]]  # its own, which scripts can expect
    STATE: ClassVar[type]  # a dataclass, which is what a save holds
    SETTINGS: ClassVar[type[Section] | None] = None  # its own keys of the config
    SOUNDS: ClassVar[Mapping[str, Sound]] = {}
    SPOKEN_SETTINGS: ClassVar[Mapping[str, dict[str, str]]] = {}  # by the key of their words
    VITAL_WORDS: ClassVar[Collection[str]] = ()  # it cannot be played if these cannot be heard
    ORDER: ClassVar[int] = 100  # games are offered from the lowest up

    def __init__(self, table: Table, state: S, resumed: bool = False) -> None:
        self.table = table
        self.narration = Narration(table, self.WORDS, self._has_little_one)
        self.phrasebook = Phrasebook(self.WORDS)
        self.state = state
        self.rules = self.open_rules()
        self._host(Roster(self.original_seats(), self.rules.now.players[0]))
        self._bookmark: Bookmark | None = None
        self._resumed = resumed
        self._history = UndoHistory[tuple[S, int]]()  # each state with its count of rounds
        self.needs_reminder = True  # as it is resumed; a quick stop would be a way to peek
        self.drawing: tuple[Stroke, ...] = ()  # a finger's, until something comes of it
        self.untold: tuple[Cue, ...] = ()  # for `after_undo`: what nobody has been told of yet
        self._before: Snapshot | None = None  # the table before the events not yet reported

    @cached_property
    def words(self) -> Words:
        """`narration` and `phrasebook` as one, for games written before they were parted."""
        return Words(self.table, self.WORDS)

    @classmethod
    @abstractmethod
    def new(cls, table: Table, plan: Plan) -> Self: ...

    @classmethod
    def from_plan(cls, table: Table, plan: Plan) -> Self:
        """A new game, with its seats and its chapter."""
        game = cls.new(table, plan)
        game._host(Roster(list(plan.seats), game.rules.player))
        game._bookmark = Bookmark.of(table, cls.memory_key())
        return game

    @classmethod
    def ask_options(cls, table: Table, seats: list[Seat]) -> Asking[dict[str, str]]:
        """The game's own set-up questions."""
        yield from ()
        return {}

    @classmethod
    def early_options(cls, table: Table) -> tuple[Choice, ...]:
        """Answers to `ask_options` that can be given at the first question of the set-up."""
        return ()

    @classmethod
    def every_phrase(cls, table: Table) -> list[str]:
        """Phrases that its `words.yaml` does not hold. Raises UserError for a bad file."""
        return []

    @classmethod
    def print_pages(cls, table: Table, sheet: Any) -> list[str]:
        """Draw on a `games.printing.sheet.Sheet`, and give any notes for whoever prints it."""
        return []

    @classmethod
    def art(cls, table: Table) -> Drawings:
        """Its drawings for the screen. Unless it says otherwise, they are in its `art.yaml`."""
        path = cls.WORDS.with_name("art.yaml")
        return parse_drawings(read_data(path)) if path.exists() else {}

    @classmethod
    def check_settings(cls, table: Table) -> list[str]:
        """Notes for a parent on what will not work as it is set, each with its cure."""
        return []

    @classmethod
    def vocabulary(cls, table: Table, players: Sequence[str]) -> Vocabulary | None:
        """What its events can hold. With None, a script can expect any value."""
        return None

    @classmethod
    def guess_drawing(cls, strokes: Sequence[Stroke]) -> list[str]:
        """For `voicegame guess`, what the drawing may show, the likeliest first."""
        return []

    @classmethod
    def validate(cls) -> None:
        """Raise an error for whatever would break the config or the set-up, which games share."""
        if inspect.isabstract(cls):
            raise TypeError(f"{cls.__name__} lacks {', '.join(sorted(cls.__abstractmethods__))}")
        for name, kind in _MEMBERS.items():
            if not isinstance(getattr(cls, name, None), kind):
                raise TypeError(f"{cls.__name__}.{name} must be a {kind.__name__}")
        if not all(hasattr(kind, "TYPE") for kind in cls.EVENTS):
            raise TypeError(f"{cls.__name__}.EVENTS must hold event classes, each with a TYPE")
        if cls.SETTINGS and (taken := set(dict(cls.SETTINGS())) & set(Settings.model_fields)):
            raise ValueError(f"its setting `{min(taken)}` has the name of a shared one")
        for key in (cls.NAME, *cls.SPOKEN_SETTINGS):
            Phrasebook(cls.WORDS).choice(key)
        cls.early_options(Table(Settings(), knows=lambda _: True))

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
        """A dataclass of what that player may see now or, with None, of what everyone may.

        If the view of the player in turn has a `secret_card`, a page shows that while it is held.
        """
        return None

    def view_after(self, before: Any, happened: Event) -> object:
        """The view once that event has been told, where one move has several events."""
        return self.view(None)

    def snapshot(self, viewer: str | None = None) -> Snapshot:
        rules, roster = self.rules, self.rules.roster
        return Snapshot(
            tuple(rules.now.players),
            rules.player,
            self.view(viewer),
            tuple(roster.away),
            tuple(roster.joining),
            roster.last_round is not None,
            self.drawing,
        )

    def in_step(self, outputs: Sequence[Output], view: Snapshot | None = None) -> list[Output]:
        """Give these lines the view to show with them, which is the present one by default."""
        view = view or self.snapshot()
        return [replace(each, view=view) if isinstance(each, Line) else each for each in outputs]

    def shuffle_hidden(self, chance: Chance) -> None:
        """For `check_game`, change whatever the players may not see now, and nothing else."""

    @classmethod
    def memory_key(cls) -> str:
        """Games in one folder share a memory."""
        return cls.WORDS.parent.name

    def memory(self, before: dict[str, Any]) -> dict[str, Any]:
        """At the end, the JSON to keep for this family's next game."""
        return before

    def observe(self, happened: Event) -> None:
        """Learn from an event, for the speaker's own player or for the ending."""

    def after_undo(self, undone: S) -> list[Output]:
        """Deal with whatever the answer gave away."""
        return []

    def original_seats(self) -> list[Seat]:
        """The people in a save that has no roster."""
        names = self.rules.now.players
        return [Seat(name, (name.lower(),)) for name in names if name != robot_name([])]

    def follow_roster(self) -> None:
        """Bring the state into line with `rules.roster`, as a turn passes or someone leaves."""

    def after_seating(self) -> list[Output]:
        """After a change of players or a dropped turn, make every move that needs no answer."""
        rules = self.rules
        while rules.phase != OVER and not rules.roster.seat_of(rules.player):
            rules.drop_turn(rules.player)  # a robot of the game's own, which only `play` can move
        outputs = self.report()
        if rules.turns_passed and rules.phase != OVER:
            outputs += [line for line in self.tell("what am i looking for") if line.secret]
        return outputs

    def story_progress(self) -> float:
        """How far the game has got, from 0 to 1, for the middles of its story."""
        return 0

    def story_values(self) -> dict[str, object]:
        """What fills the `{names}` in its story."""
        return {}

    def may_tell(self, text: str) -> bool:
        """Whether this line of the story is safe to say before the game is over."""
        return True

    def report(self) -> list[Output]:
        """The rules' new events, each followed by its words."""
        rules, outputs = self.rules, list[Output]()
        events, announce = rules.take_events(), Announcements(self.table, rules)
        if rules.turns_passed or any(isinstance(each, Left) for each in events):
            self.follow_roster()
        if not events:
            return []
        self.drawing = ()
        now = self.snapshot()
        view, self._before = self._before or now, now
        for happened in events:
            if isinstance(happened, SHARED_EVENTS):
                view = now
                outputs += self.in_step([happened, *announce.on(happened)], view)
                continue
            self.observe(happened)
            lines: list[Output] = [*self.narrate(happened)]
            if isinstance(happened, Started):
                lines = [*self.storyteller.opening(), *lines]
            elif isinstance(happened, Over):
                lines = [*announce.on(happened), *lines, *self.storyteller.ending()]
            view = replace(view, board=self.view_after(view.board, happened))
            outputs += self.in_step([happened, *lines], view)
        if rules.phase != OVER:
            outputs += self.storyteller.middle()
        return outputs

    def rearrange(self, change: Callable[[Rulebook[Any]], object]) -> list[Output]:
        """Make one of the moves that all games share, and play on to the next question."""
        rules, roster = self.rules, self.rules.roster
        rules.turns_passed, rules.is_time_up, before = 0, self.table.is_time_up, roster.people
        self._before = None
        change(rules)
        outputs: list[Output] = []
        if rules.phase != OVER and len(roster.people) < self.SEATS[0]:
            if len(roster.people) == 1:
                rules.end_early()
            elif roster.last_round is None:
                rules.call_last_round(is_short_handed=True)
        elif rules.phase != OVER and roster.is_short_handed:
            roster.last_round, roster.is_short_handed = None, False
            outputs += self.narration.fact("enough players")
        outputs += self.after_seating()
        self._history.turn += rules.turns_passed
        if roster.people != before:
            self._history.close()
        return self._after_move(outputs)

    @property
    def storyteller(self) -> Storyteller:
        return Storyteller(self, self._bookmark)

    @classmethod
    def restore(cls, table: Table, saved: Any) -> Self:
        game = cls(table, _adapter(cls.STATE).validate_python(saved), resumed=True)
        game._history.turn, charges = saved.get("take_backs", (0, []))
        game._history.charges = [(player, turn) for player, turn in charges]
        game.drawing = _adapter(tuple[Stroke, ...]).validate_python(saved.get(_DRAWING, ()))
        if _HOSTING in saved:
            roster, game._bookmark = _adapter(_Hosting).validate_python(saved[_HOSTING])
            game._host(roster)
        else:
            game.rules.roster.rounds = ROUNDS_TO_COUNT  # unknown, so she has the benefit
        return game

    def saved(self) -> Any:
        state, history = _adapter(self.STATE).dump_python(self.state, mode="json"), self._history
        hosting = self.rules.roster, self._bookmark
        state[_HOSTING] = _adapter(_Hosting).dump_python(hosting, mode="json")
        if self.drawing:
            state[_DRAWING] = _adapter(tuple[Stroke, ...]).dump_python(self.drawing, mode="json")
        return state | (
            {"take_backs": [history.turn, history.charges[:]]} if history.charges else {}
        )

    @property
    def limits_undo(self) -> bool:
        return self.table.settings.undo != "always"

    @property
    def sounds(self) -> dict[str, str]:
        return self.narration.sounds

    def begin(self) -> list[Output]:
        announce = Announcements(self.table, self.rules)
        if not self._resumed:
            outputs = [*announce.needs(self.rules.roster.present), *self.opening()]
            self.rules.roster.turn_phase = self.rules.phase
            return outputs
        reminder = self.remind() if self.needs_reminder else self.tell("what am i looking for")
        news = [*announce.needs(self.rules.roster.present), *announce.standing()]
        story = self.storyteller.recap() if self.needs_reminder else []
        return [Resumed(self._summary()), *story, *self.tell("score"), *news, *reminder]

    def question(self) -> Question | None:
        return None if self.rules.phase == OVER else self.ask()

    def answer(self, reply: Reply) -> list[Output]:
        before, rules = copy.deepcopy(self.state), self.rules
        player, rounds = rules.player, rules.roster.rounds
        rules.turns_passed, rules.is_time_up = 0, self.table.is_time_up
        self._before = self.snapshot()
        outputs = self.play(reply)
        if rules.phase != OVER and not rules.turns_passed and rules.player != player:
            outputs += self._follow_own_turn(before.position.turn)
        first = next((output for output in outputs if isinstance(output, Event)), None)
        # A group's guess names no player, and is charged to the group.
        shown_by = (getattr(first, "player", player) or "") if first and first.REVEALS else None
        if self.state.position != before.position:
            self._history.push((before, rounds), shown_by, rules.turns_passed)
        outputs = self._after_move(outputs)
        return outputs if shown_by is None else [SUSPENSE, *outputs]

    def after_miss(self, kind: str) -> list[Line]:
        return self.narration.talk(kind)

    def why_no_undo(self) -> str | None:
        return self._history.refusal(self.limits_undo)

    def undo(self) -> list[Output]:
        undone = self._go_back(charged=self.limits_undo)
        outputs = self.after_undo(undone)
        return [Undone(self._summary()), *outputs]

    def can_correct(self, result_unheard: bool) -> bool:
        has_answer = not self._history.refusal(limited=False)
        return has_answer and (result_unheard or not self._history.last_showed)

    def correct(self) -> list[Output]:
        self._go_back(charged=False)
        # The news of a last round may have been among the lines that are dropped.
        return [Undone(self._summary()), *Announcements(self.table, self.rules).last_round()]

    def _go_back(self, charged: bool) -> S:
        undone, roster = self.state, self.rules.roster
        self.state, roster.rounds = self._history.pop(charged)
        self.rules, self.drawing, self._before = self.open_rules(), (), None
        self._host(roster)
        return undone

    def _host(self, roster: Roster) -> None:
        self.rules.roster = roster
        self.rules.read_scores = lambda: self.standing().get("scores", {})

    def _has_little_one(self) -> bool:
        return any(seat.little_one for seat in self.rules.roster.present)

    def _follow_own_turn(self, before: int) -> list[Output]:
        """Keep to the roster in a game whose rules move the turn without `pass_turn`."""
        rules = self.rules
        if rules.now.turn == (before + 1) % len(rules.now.players):
            rules.now.turn = before
        elif rules.is_playing(rules.player):
            return []
        rules.pass_turn()
        return self.report()

    def _after_move(self, outputs: list[Output]) -> list[Output]:
        rules = self.rules
        viewed = [at for at, each in enumerate(outputs, 1) if isinstance(each, Line) and each.view]
        told = max(viewed, default=0)
        outputs = [*outputs[:told], *self.in_step(outputs[told:])]
        if any(isinstance(output, Joined | Left | Skipped) for output in outputs):
            self._history.close()
        if any(isinstance(output, LastRound) for output in outputs):
            self._history.keep_latest()
        if not rules.turns_passed or rules.phase == OVER:
            return outputs
        rules.roster.turn_phase = rules.phase
        if not (self.table.keeps_family and self.narration.has("easier")):
            return outputs
        return [*outputs, *Announcements(self.table, rules).offer_of_help()]

    def likely_lines(self, question: Question) -> list[Line]:
        replies = []
        for choice in dict.fromkeys([*question.offered, *question.choices]):
            table = replace(self.table, told=dict(self.table.told), drafted={})
            trial = type(self)(table, copy.deepcopy(self.state))
            roster, trial._bookmark = copy.deepcopy((self.rules.roster, self._bookmark))
            trial._host(roster)
            outputs = trial.play(Reply(choice.answer))
            following = trial.question()
            lines = [output for output in outputs if isinstance(output, Line) and output.text]
            replies.append([*lines, *(following.prompt if following else ())])
        # Every reply's first line is needed before any reply's second.
        return [line for lines in zip_longest(*replies) for line in lines if line]

    def _summary(self) -> dict[str, Any]:
        players = list(self.rules.now.players)
        common: dict[str, Any] = {
            "game": self.NAME,
            "players": players,
            "player": self.rules.player,
        }
        common |= {"away": list(away)} if (away := self.rules.roster.away) else {}
        return {**common, "phase": self.rules.phase, **self.standing()}
