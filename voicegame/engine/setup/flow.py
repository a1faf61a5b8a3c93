"""The order of scenes, from waking to goodbye."""

import math
import secrets
from collections.abc import Callable, Generator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from voicegame.engine.catalogue import GameType, games
from voicegame.engine.game import LONG_BREAK_S, Asking, Game, Plan
from voicegame.engine.narration import Narration
from voicegame.engine.outputs import Save
from voicegame.engine.phrases.commands import YES_NO
from voicegame.engine.phrases.phrasebook import PHRASEBOOK
from voicegame.engine.question import Question
from voicegame.engine.request import Request
from voicegame.engine.scene import Scene
from voicegame.engine.setup.interview import Interview
from voicegame.engine.setup.reunion import Reunion
from voicegame.engine.setup.setup import SetUp, after_a_game, game_choices
from voicegame.engine.table import Table
from voicegame.errors import UserError
from voicegame.store.state.family import Family
from voicegame.store.state.saves import SavedGame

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
        self._narration = Narration(table)
        self._saved_at_s = -math.inf

    def offer(self, saved: SavedGame) -> None:
        """Take a save from an earlier run, having checked that it opens."""
        if saved.game not in games():
            cure = "Install that game again, or leave out --resume to start a new one."
            raise UserError(f"The saved game is {saved.game}, which is not installed. {cure}")
        games()[saved.game].restore(self.table, saved.state)
        if self.request.game not in (None, saved.game):
            raise UserError(f"The saved game is {saved.game}. Use --resume with no game named.")
        self.table.unfinished = saved

    def save(self, game: Game[Any] | None) -> Save:
        told, self._saved_at_s = dict(self.table.told), self.table.now.seconds
        self.table.unfinished = SavedGame(game.NAME, game.saved(), told) if game else None
        return Save(self.table.unfinished)

    def forget_family(self) -> None:
        self.table.forget_family()
        self.game = None

    def scenes(self) -> Scenes[None]:
        resume = self.request.resume
        while True:
            with suppress(StoppedError):
                if self.request.shelf:
                    yield from self._talk(self._sleep)
                    if self.table.family is None:
                        self.table.told.clear()  # whoever wakes it may be new to the games
                at_once, resume = resume, False
                yield from self._play(at_once)
            if not self.request.shelf:
                return

    def _play(self, resume: bool) -> Scenes[None]:
        request = self.request
        saved = self.table.unfinished if resume or not request.game else None
        wanted: str | None = None  # `yes` for the last game, or a game's name
        while True:
            with suppress(NewGameError):
                offered, saved, game = saved, None, None
                if offered:
                    game, wanted = yield from self._offer_unfinished(offered, resume)
                chosen, wanted = wanted, None
                self.game = game = game or (yield from self._new_game(chosen))
                yield game
                family = self.table.family
                if (request.game or request.resume) and not request.shelf:
                    if family and family.seated:
                        yield from self._talk(partial(self._note_the_end, game, family))
                    return
                ask_again = partial(self._ask_again, game, family)
                if not (wanted := (yield from self._talk(ask_again, game))):
                    return

    def _offer_unfinished(
        self, saved: SavedGame, at_once: bool
    ) -> Scenes[tuple[Game[Any] | None, str | None]]:
        """The game if they go on with it, or else the name of any that they asked for."""
        game = games()[saved.game].restore(self.table, saved.state)
        game.needs_reminder = self.table.now.seconds - self._saved_at_s >= LONG_BREAK_S
        self.table.told.update(saved.told)
        answer = "yes" if at_once else (yield from self._talk(partial(self._ask_to_resume, game)))
        if answer in ("yes", game.NAME):
            return game, None
        return None, None if answer == "no" else answer

    def _new_game(self, wanted: str | None) -> Scenes[Game[Any]]:
        seed = self.request.seed
        if seed is None:
            seed = secrets.randbelow(10**9)
        else:
            self.request = replace(self.request, seed=seed + 1)
        game, plan = yield from self._talk(partial(self._set_up, seed, wanted, self.table.family))
        self.table.unfinished = None
        return game.new(self.table, plan)

    def _set_up(
        self, seed: int, wanted: str | None, family: Family | None
    ) -> Asking[tuple[GameType, Plan]]:
        if family is None:
            return SetUp(self.table, self.request).ask(seed)
        return Reunion(self.table, self.request, family).set_up(seed, wanted)

    def _talk(self, script: Callable[[], Asking[T]], after: Scene | None = None) -> Scenes[T]:
        interview = Interview(script, self._narration, after)
        yield interview
        return interview.result

    def _sleep(self) -> Asking[None]:
        prompt = () if self.is_quiet_hour() else tuple(self._narration.talk("sleep", "sleep"))
        wake = (PHRASEBOOK.choice("let's play"),)
        yield Question("wake", prompt, wake, patience_s=None, takes_commands=False)
        while self.is_quiet_hour():
            yield Question("wake", (), wake, patience_s=None, takes_commands=False)
        yield from self._narration.talk("awake", "wake")

    def _note_the_end(self, game: Game[Any], family: Family) -> Asking[str | None]:
        return Reunion(self.table, self.request, family).after(game, may_play_on=False)

    def _ask_again(self, game: Game[Any], family: Family | None) -> Asking[str | None]:
        if family is not None:
            reunion = Reunion(self.table, self.request, family)
            return (yield from reunion.after(game, may_play_on=not self.is_quiet_hour()))
        if self.is_quiet_hour():
            return None
        prompt = tuple(self._narration.talk("again"))
        choices = tuple(after_a_game(choice) for choice in YES_NO)
        if (yield Question("again", prompt, choices, patience_s=12, best="yes")) == "yes":
            return "yes"
        yield from self._narration.talk("goodbye")
        return None

    def _ask_to_resume(self, game: Game[Any]) -> Asking[str]:
        name = game.phrasebook.choice(game.NAME).spoken
        prompt = tuple(self._narration.talk("resume", game=name))
        named = () if self.table.family is None else game_choices(self.table)
        return (yield Question("resume", prompt, YES_NO, asides=named, patience_s=12, best="yes"))

    def is_quiet_hour(self) -> bool:
        return self.request.shelf and self.table.settings.is_quiet_hour(self.table.now.time_of_day)
