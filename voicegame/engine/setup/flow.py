"""The order of scenes, from waking to goodbye. docs/machines.md draws it."""

import math
import secrets
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any, ClassVar, Literal

from voicegame.engine import jar
from voicegame.engine.catalogue import games
from voicegame.engine.events import Over
from voicegame.engine.game import LONG_BREAK_S, Game
from voicegame.engine.machine import StateMachine
from voicegame.engine.outputs import Output, Remember, Save
from voicegame.engine.request import Request
from voicegame.engine.rulebook import ANY, move
from voicegame.engine.scene import Scene
from voicegame.engine.setup import goodnight
from voicegame.engine.setup.questions import SetupQuestions
from voicegame.engine.setup.renaming import renamed
from voicegame.engine.setup.scene import Script, SetupScene
from voicegame.engine.table import Seat, Table
from voicegame.errors import UserError
from voicegame.store.plugins import why_missing
from voicegame.store.state.family import Member, PlayedGame
from voicegame.store.state.saves import SavedGame

ASLEEP, OFFERING, SETTING_UP = "asleep", "offering_unfinished", "setting_up"
PLAYING, AFTER_GAME, FINISHED = "playing", "after_game", "finished"
Trigger = Literal["start", "go_on", "stop", "start_again"]  # `go_on` follows a scene's own end


class Flow(StateMachine):
    """Gives one scene after another: sleep, the set-up, a game, and the offer of another."""

    TRANSITIONS: ClassVar = [
        move("start", ASLEEP, ASLEEP, conditions="is_on_shelf", before="sleep"),
        move("go_on", ASLEEP, PLAYING, conditions="resumes_at_once", before=["restore", "resume"]),
        move("go_on", ASLEEP, OFFERING, conditions="has_unfinished", before="ask_to_resume"),
        move("go_on", ASLEEP, SETTING_UP, before="set_up"),
        move("go_on", OFFERING, PLAYING, conditions="wants_unfinished", before="resume"),
        move("go_on", OFFERING, SETTING_UP, before="set_up_wanted"),
        move("go_on", SETTING_UP, AFTER_GAME, conditions="is_time_up", before="say_goodnight"),
        move("go_on", SETTING_UP, PLAYING, before="begin_game"),
        move("go_on", PLAYING, AFTER_GAME, before="end_game"),
        move("go_on", AFTER_GAME, AFTER_GAME, conditions="asks_too_late", before="say_goodnight"),
        move("go_on", AFTER_GAME, SETTING_UP, conditions="wants_another", before="set_up_wanted"),
        move("go_on", AFTER_GAME, ASLEEP, conditions="is_on_shelf", before="sleep"),
        move("go_on", AFTER_GAME, FINISHED),
        move("start_again", ANY, SETTING_UP, before="set_up"),
        move("stop", ANY, ASLEEP, conditions="is_on_shelf", before="sleep"),
        move("stop", ANY, FINISHED),
    ]
    scene: Scene
    _talk: SetupScene[Any]  # the latest scene that was no game
    _restored: Game[Any]

    def __init__(self, table: Table, request: Request) -> None:
        super().__init__()
        request.check()
        if request.game:
            games()[request.game].every_phrase(table)
        self.game: Game[Any] | None = None  # the latest
        self.request = request
        self._table = table
        self._questions = SetupQuestions(table, request)
        self._seeds = None if request.seed is None else count(request.seed)
        self._must_resume = request.resume
        self._saved_at_s = -math.inf
        self._opening: list[Output] = []
        self._result: Over | None = None  # of the latest game
        self._has_said_goodnight = False

    def advance(self, trigger: Trigger) -> list[Output] | None:
        """Leave this scene, and give the opening of the next. None if play has finished."""
        self._opening = []
        table = self._table
        if trigger == "start":
            is_quiet = table.settings.is_quiet_hour(table.now.time_of_day)
            table.bedtime.keeps_quiet_hours = self.is_on_shelf() or not is_quiet
        if trigger == "go_on" and self.is_asleep():
            table.bedtime.wake(table.now)
            if not table.keeps_family:
                table.told.clear()  # whoever wakes it may be new to the games
        # Only the shelf begins with a sleep.
        self._trigger("go_on" if trigger == "start" and not self.is_on_shelf() else trigger)
        table.playing = self.game.NAME if self.game and self.is_playing() else ""
        if table.playing:
            table.bedtime.begin_game(table.now)
        return None if self.state == FINISHED else [*self._opening, *self.scene.begin()]

    def offer(self, saved: SavedGame) -> None:
        """Take a save from an earlier run, having checked that it opens."""
        if saved.game not in games():
            cause, cure = why_missing(saved.game)
            cure += ", or leave out --resume to start a new one" * self.request.resume
            raise UserError(f"The saved game is {saved.game}, which {cause}. {cure}.")
        games()[saved.game].restore(self._table, saved.state)
        if self.request.game not in (None, saved.game):
            raise UserError(f"The saved game is {saved.game}. Use --resume with no game named.")
        self._table.unfinished = saved

    def save(self) -> list[Save]:
        """The request to save the game, if one is being played."""
        if not (self.game and self.is_playing()):
            return []
        self._saved_at_s = self._table.now.seconds
        saved = SavedGame(self.game.NAME, self.game.saved(), dict(self._table.told))
        self._table.unfinished = saved
        return [Save(saved)]

    @property
    def setup(self) -> SetupScene[Any]:
        return self._talk

    def has_seats(self) -> bool:
        return self.is_playing() or self.is_choosing_seats()

    def taken_seats(self) -> list[Seat]:
        if self.game and self.is_playing():
            return self.game.rules.roster.seats
        return list(self._talk.allowed.seats)

    def seats(self) -> list[Seat]:
        """Who is playing, once all have sat down."""
        if self.game and self.is_playing():
            return self.game.rules.roster.present
        return self.taken_seats() if self._talk.allowed.is_full else []

    def rename(self, old: str, new: str) -> list[Remember]:
        """Give a player her own name. Raises UserError if the game has another use for it."""
        table, family = self._table, self._table.family.model_copy(deep=True)
        family.members.setdefault(old, Member())
        family.rename(old, new)
        if saved := table.unfinished:
            table.unfinished = saved = renamed(saved, old, new, replace(table, family=family))
        table.family = family
        if saved and self.is_playing():
            self.scene = self.game = games()[saved.game].restore(table, saved.state)
        else:
            self._talk.rename(old, new)
        return table.remember()

    def note_result(self, outputs: list[Output]) -> None:
        self._result = next((each for each in outputs if isinstance(each, Over)), self._result)

    def note_goodnight(self) -> None:
        """The sleep that follows will not invite them to play."""
        self._has_said_goodnight = True

    def after_erasure(self, is_done: bool) -> list[Output]:
        """Forget the family if their files are gone. Give the scene's reply, if it had asked."""
        if is_done:
            self._table.forget_family()
            self.game = None
        return self._talk.after_erasure(is_done) if self.is_choosing_seats() else []

    def overrule(self, keys: Collection[str]) -> None:
        if self.is_choosing_seats():
            self._talk.overrule(keys)

    def is_asleep(self) -> bool:
        return self.state == ASLEEP

    def is_playing(self) -> bool:
        return self.state == PLAYING

    def is_choosing_seats(self) -> bool:
        return self.state in (SETTING_UP, AFTER_GAME)

    def is_on_shelf(self) -> bool:
        return self.request.shelf

    def resumes_at_once(self) -> bool:
        return self._must_resume and self._table.unfinished is not None

    def has_unfinished(self) -> bool:
        return not self.request.game and self._table.unfinished is not None

    def wants_unfinished(self) -> bool:
        return self._talk.result in ("yes", self._restored.NAME)

    def wants_another(self) -> bool:
        return self._talk.result is not None

    def is_time_up(self) -> bool:
        return self._table.is_time_up

    def asks_too_late(self) -> bool:
        return self.wants_another() and self.is_time_up()

    def sleep(self) -> None:
        table = self._table
        is_late, self._has_said_goodnight = self._has_said_goodnight or self.is_time_up(), False
        table.bedtime.sleep(table.now)
        self._begin(partial(goodnight.rest, table) if is_late else self._questions.wake)

    def say_goodnight(self) -> None:
        self.note_goodnight()
        self._begin(partial(goodnight.say, self._table), self.game)

    def restore(self) -> None:
        saved = self._table.unfinished
        assert saved
        self._restored = games()[saved.game].restore(self._table, saved.state)
        self._restored.needs_reminder = self._table.now.seconds - self._saved_at_s >= LONG_BREAK_S
        self._table.told.update(saved.told)
        self._must_resume = False

    def ask_to_resume(self) -> None:
        self.restore()
        self._begin(partial(self._questions.resume, self._restored))

    def resume(self) -> None:
        self.scene = self.game = self._restored

    def set_up(self, wanted: str | None = None) -> None:
        seed = next(self._seeds) if self._seeds else secrets.randbelow(10**9)
        self._must_resume = False
        self._begin(partial(self._questions.set_up, seed, wanted))

    def set_up_wanted(self) -> None:
        self.set_up(self._talk.result)

    def begin_game(self) -> None:
        game, plan = self._talk.result
        self.scene = self.game = game.from_plan(self._table, plan)

    def end_game(self) -> None:
        table, request, game = self._table, self.request, self.game
        assert game
        is_last = bool(request.game or request.resume) and not request.shelf
        if table.keeps_family and (table.family.seated or not is_last):
            self._opening = [*self._reward(game), *table.remember()]
        # The save goes last, so that a kill in between loses neither the game nor its firefly.
        self._opening.append(Save(None))
        table.unfinished = None
        if game.rules.roster.is_bedtime or self.is_time_up():
            self.say_goodnight()
        else:
            self._begin(partial(self._questions.again, type(game), not is_last), game)

    def _reward(self, game: Game[Any]) -> list[Output]:
        """Note the finished game in the family, and give the news of its firefly."""
        table, family, key = self._table, self._table.family, game.memory_key()
        if over := self._result:
            family.note_result(PlayedGame(game=game.NAME, scores=over.scores, winners=over.winners))
        if not game.rules.roster.counts:
            family.finished_save = table.unfinished.checksum if table.unfinished else None
            return []
        family.finish_game(key, game.memory(family.memories.get(key, {})), table.unfinished)
        game.storyteller.finish_chapter()
        return [*jar.welcome(table)]

    def _begin(self, script: Callable[[], Script[Any]], after: Scene | None = None) -> None:
        self.scene = self._talk = SetupScene(self._table, script, after)
