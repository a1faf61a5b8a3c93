"""Typed play in the test's own process."""

import random
import re
from functools import cache

from voicegame.engine.setup import Request
from voicegame.engine.table import Table
from voicegame.engine.visit import Visit
from voicegame.frontends.storage import Storage
from voicegame.frontends.terminal.typed import TypedSession
from voicegame.speech.asr.model import load_model
from voicegame.store.settings import Settings


@cache
def starter():
    return load_model(None)


class Transcript:
    """Events as `--json` gives them."""

    def __init__(self):
        self.events = []

    def record(self, happened):
        self.events.append(happened.as_json())

    def all(self, kind, since=0):
        return [event for event in self.events[since:] if event["type"] == kind]

    def last(self, kind):
        return next(event for event in reversed(self.events) if event["type"] == kind)

    @property
    def ask(self):
        return self.last("ask")

    def aloud(self, since=0):
        return " ".join(say["text"] for say in self.all("say", since) if "secret" not in say)


class Typed(Transcript):
    def __init__(self, game=None, players=None, seed=1, *, request=None, storage=None, **options):
        super().__init__()
        devices = {key: options.pop(key) for key in ("wands", "can_draw") if key in options}
        if "names" in options:
            options["players"] = options.pop("names")
        self.table = Table(Settings(**options), starter().knows, has_earpiece=True, **devices)
        request = request or Request(game, players, seed)
        self.session = TypedSession(Visit(self.table, request, storage or Storage()), self.record)
        self.host = self.session.host
        self.session.start()

    @property
    def now(self):
        return self.host.scene.rules.now

    @property
    def best(self):
        return self.ask["choices"][self.host.floor.question.best]

    def type(self, *lines):
        """What is said aloud in reply to the last line."""
        for line in lines:
            since = len(self.events)
            self.session.type(line)
        return self.aloud(since)

    def answer(self, rng, skill=0.6):
        wise = self.host.floor.question.best and rng.random() < skill
        return self.type(self.best if wise else rng.choice(list(self.ask["choices"].values())))

    def play_until(self, reached, skill=0.6, seed=0):
        rng = random.Random(seed)
        for _ in range(3000):
            if reached():
                return
            self.answer(rng, skill)
        raise AssertionError("the game did not get there")

    def play_out(self, **how):
        self.play_until(lambda: self.all("over"), **how)


def mentions(text, word):
    return bool(re.search(rf"\b{re.escape(word)}s?\b", text, re.IGNORECASE))
