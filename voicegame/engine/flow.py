"""The order of scenes, from waking to goodbye."""

import math
import secrets
from collections.abc import Callable, Generator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from voicegame.engine.catalogue import games
from voicegame.engine.game import LONG_BREAK_S, Asking, Game
from voicegame.engine.interview import Interview
from voicegame.engine.outputs import Save
from voicegame.engine.phrases.commands import YES_NO, any_time_commands
from voicegame.engine.question import Choice, Question
from voicegame.engine.scene import Scene
from voicegame.engine.setup import Request, SetUp
from voicegame.engine.table import Table
from voicegame.engine.words import Words
from voicegame.errors import UserError
from voicegame.store.saves import SavedGame

T = TypeVar("T")
Scenes = Generator[Scene, None, T]


class StoppedError(Exception):
    """Thrown into the scenes when the players stop."""


class NewGameError(StoppedError):
    """Thrown into the scenes when the players want to start again."""


class SceneFlow:
    """Gives one scene after another: sleep, the set-up, a game, and the offer of another."""

    def __init__(self, table: Table, request: Request) -> None:
        request.check()
        if request.game:
            games()[request.game].every_phrase(table)
        self.table = table
        self.request = request
        self.game: Game[Any] | None = None  # the latest
        self._words = Words(table)
        self._unfinished: SavedGame | None = None
        self._saved_at_s = -math.inf

    def offer(self, saved: SavedGame) -> None:
        """Take a save from an earlier run, having checked that it opens."""
        if saved.game not in games():
            cure = "Install that game again, or leave out --resume to start a new one."
            raise UserError(f"The saved game is {saved.game}, which is not installed. {cure}")
        games()[saved.game].restore(self.table, saved.state)
        if self.request.game not in (None, saved.game):
            raise UserError(f"The saved game is {saved.game}. Use --resume with no game named.")
        self._unfinished = saved

    def save(self, game: Game[Any] | None) -> Save:
        told, self._saved_at_s = dict(self.table.told), self.table.now.seconds
        self._unfinished = SavedGame(game.NAME, game.saved(), told) if game else None
        return Save(self._unfinished)

    def scenes(self) -> Scenes[None]:
        resume = self.request.resume
        while True:
            with suppress(StoppedError):
                if self.request.shelf:
                    yield from self._talk(self._sleep)
                    self.table.told.clear()  # whoever wakes it may be new to the games
                at_once, resume = resume, False
                yield from self._play(at_once)
            if not self.request.shelf:
                return

    def _play(self, resume: bool) -> Scenes[None]:
        request = self.request
        saved = self._unfinished if resume or not request.game else None
        while True:
            with suppress(NewGameError):
                offered, saved = saved, None
                game = (yield from self._offer_unfinished(offered, resume)) if offered else None
                self.game = game = game or (yield from self._new_game())
                yield game
                if (request.game or request.resume) and not request.shelf:
                    return
                if self.is_quiet_hour() or not (yield from self._talk(self._ask_again, game)):
                    return

    def _offer_unfinished(self, saved: SavedGame, wanted: bool) -> Scenes[Game[Any] | None]:
        game = games()[saved.game].restore(self.table, saved.state)
        game.needs_reminder = self.table.now.seconds - self._saved_at_s >= LONG_BREAK_S
        self.table.told.update(saved.told)
        name = game.words.choice(game.NAME).spoken
        wanted = wanted or (yield from self._talk(partial(self._agree, "resume", game=name)))
        return game if wanted else None

    def _new_game(self) -> Scenes[Game[Any]]:
        seed = self.request.seed
        if seed is None:
            seed = secrets.randbelow(10**9)
        else:
            self.request = replace(self.request, seed=seed + 1)
        set_up = SetUp(self.table, self.request)
        game, plan = yield from self._talk(partial(set_up.ask, seed))
        return game.new(self.table, plan)

    def _talk(self, script: Callable[[], Asking[T]], after: Scene | None = None) -> Scenes[T]:
        interview = Interview(script, self._words, after)
        yield interview
        return interview.result

    def _sleep(self) -> Asking[None]:
        prompt = () if self.is_quiet_hour() else tuple(self._words.talk("sleep", "sleep"))
        wake = (self._words.choice("let's play"),)
        yield Question("wake", prompt, wake, patience_s=None, takes_commands=False)
        while self.is_quiet_hour():
            yield Question("wake", (), wake, patience_s=None, takes_commands=False)
        yield from self._words.talk("awake", "wake")

    def _ask_again(self) -> Asking[bool]:
        if not (again := (yield from self._agree("again"))):
            yield from self._words.talk("goodbye")
        return again

    def _agree(self, id: str, **values: object) -> Asking[bool]:
        prompt = tuple(self._words.talk(id, **values))
        choices = tuple(map(self._after_a_game, YES_NO)) if id == "again" else YES_NO
        return (yield Question(id, prompt, choices, patience_s=12, best="yes")) == "yes"

    def _after_a_game(self, choice: Choice) -> Choice:
        """Yes or no, with the command that comes to the same thing once a game is over."""
        name = "new game" if choice.answer == "yes" else "stop the game"
        command = next(each for each in any_time_commands() if each.answer == name)
        choice = replace(choice, phrases=choice.phrases + command.phrases)
        return self._words.widened(choice, f"again {choice.answer}")

    def is_quiet_hour(self) -> bool:
        return self.request.shelf and self.table.settings.is_quiet_hour(self.table.now.time_of_day)
