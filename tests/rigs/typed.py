"""Typed play in the test's own process."""

import random
import re
from functools import cache

from voicegame.engine.inputs import Answer
from voicegame.engine.outputs import Solution
from voicegame.engine.request import Request
from voicegame.frontends.port import Port
from voicegame.frontends.terminal.typed import TypedSession
from voicegame.speech.asr.model import load_model
from voicegame.store.config.layers import settings_type

Settings = settings_type()


@cache
def starter():
    return load_model(None)


class Transcript:
    """Events as `--json` gives them."""

    def __init__(self):
        self.events = []
        self.outputs = []

    def record(self, happened):
        self.events.append(happened.as_json())

    @property
    def game(self):
        """The game inside the engine, which no front end may see."""
        return self.port._engine._flow.game

    @property
    def solution(self):
        return next(each for each in reversed(self.outputs) if isinstance(each, Solution)).answer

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
    def __init__(self, game=None, players=None, seed=1, *, request=None, disk=None, **options):
        super().__init__()
        devices = {key: options.pop(key) for key in ("wands", "can_draw") if key in options}
        if "names" in options:
            options["players"] = options.pop("names")
        request = request or Request(game, players, seed)
        self.port = Port(Settings(**options), starter().knows, request, disk)
        self.port.subscribers.append(self.outputs.append)
        self.port.set_devices(earpiece=True, **devices)
        self.session = TypedSession(self.port, self.record)
        self.session.send("start")

    @property
    def now(self):
        return self.game.rules.now

    @property
    def best(self):
        return self.ask["choices"][self.solution]

    def type(self, *lines):
        """What is said aloud in reply to the last line."""
        for line in lines:
            since = len(self.events)
            self.session.type(line)
        return self.aloud(since)

    def mumble(self, answer, decoded=""):
        """Give `answer` by voice, unsurely."""
        self.session.send(Answer(answer, "voice", sure=False, decoded=decoded))

    def fall_silent(self, times=1):
        since = len(self.events)
        for _ in range(times):
            self.session.send("silence")
        return self.aloud(since)

    def answer(self, rng, skill=0.6):
        wise = self.solution in self.ask["choices"] and rng.random() < skill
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


def lights_in(text):
    """How many fireflies `text` places."""
    return len(re.findall(r"firefly is|(?:Red|Blue|Yellow|Green) at the", text))


def mentions(text, word):
    return bool(re.search(rf"\b{re.escape(word)}s?\b", text, re.IGNORECASE))
