"""The order of scenes, from waking to goodbye."""

import logging
import secrets
from collections.abc import Callable, Generator
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import Any, TypeVar

from voicegame.engine.catalogue import check_files
from voicegame.engine.dialogue import Dialogue
from voicegame.engine.game import Asking, Game
from voicegame.engine.phrases.commands import YES_NO
from voicegame.engine.question import Question
from voicegame.engine.scene import Scene
from voicegame.engine.setup import Request, SetUp
from voicegame.engine.table import Table
from voicegame.engine.wording import host_words
from voicegame.engine.words import Words
from voicegame.errors import UserError
from voicegame.frontends.storage import Storage

log = logging.getLogger(__name__)
T = TypeVar("T")
Scenes = Generator[Scene, None, T]


class StoppedError(Exception):
    """Thrown into the scenes when the players stop."""


class Visit:
    def __init__(self, table: Table, request: Request, storage: Storage) -> None:
        request.check()
        check_files(table)
        self.table = table
        self.request = request
        self.storage = storage
        self._words = host_words(table)
        self._resumed = self._game_to_resume() if request.resume else None

    def scenes(self) -> Scenes[None]:
        while True:
            try:
                if self.request.shelf:
                    yield from self._talk(self._sleep)
                    self.table.told.clear()  # whoever wakes it may be new to the games
                yield from self._play()
            except StoppedError:
                pass
            if not self.request.shelf:
                return

    def _game_to_resume(self) -> Game[Any]:
        game = self.storage.load(self.table)
        if game is None:
            raise UserError("There is no unfinished game to resume. Leave out --resume to play.")
        if self.request.game not in (None, game.NAME):
            raise UserError(f"The saved game is {game.NAME}. Use --resume with no game named.")
        return game

    def _play(self) -> Scenes[None]:
        request = self.request
        game, self._resumed = self._resumed, None
        if not game and not request.game:
            game = yield from self._offer_unfinished()
        while True:
            game = game or (yield from self._new_game())
            yield game
            self.storage.discard()
            if (request.game or request.resume) and not request.shelf:
                return
            if self.is_quiet_hour() or not (yield from self._talk(self._ask_again, game)):
                return
            game = None

    def _offer_unfinished(self) -> Scenes[Game[Any] | None]:
        try:
            game = self.storage.load(self.table)
        except UserError as error:
            log.warning("%s", error)
            return None
        if game is None:
            return None
        name = Words(game.WORDS, self.table).choice(game.NAME).spoken
        return game if (yield from self._talk(partial(self._agree, "resume", game=name))) else None

    def _new_game(self) -> Scenes[Game[Any]]:
        seed = self.request.seed
        if seed is None:
            seed = secrets.randbelow(10**9)
        else:
            self.request = replace(self.request, seed=seed + 1)
        set_up = SetUp(self.table, self.request, partial(self.storage.change, self.table))
        game, plan = yield from self._talk(partial(set_up.ask, seed))
        return game.new(self.table, plan)

    def _talk(self, script: Callable[[], Asking[T]], after: Scene | None = None) -> Scenes[T]:
        dialogue = Dialogue(script, self._words, after)
        yield dialogue
        return dialogue.result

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
        return (yield Question(id, prompt, YES_NO, patience_s=12, best="yes")) == "yes"

    def is_quiet_hour(self) -> bool:
        return self.request.shelf and self.table.settings.is_quiet_hour(datetime.now().time())
