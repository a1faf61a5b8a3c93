"""Spoken play on the audio clock, in the test's own process."""

from contextlib import contextmanager

from tests.rigs.typed import Settings, Transcript, starter
from voicegame.engine.inputs import WandMove
from voicegame.engine.request import Request
from voicegame.frontends.script.players import Players
from voicegame.frontends.script.room import open_room


class Spoken(Transcript):
    def say(self, text):
        """Say `text` in turn, and give the reply's words."""
        self.room.wait_for_turn()
        self.room.wait(1.3)
        since = len(self.events)
        self.room.say(text)
        self.room.wait(1.5, until=lambda: self.all("heard", since))
        self.room.wait_for_turn()
        return self.aloud(since)

    def wand(self, gesture, **detail):
        self.session.handle(WandMove(gesture, **detail))

    def until(self, condition, seconds=120):
        self.room.wait(seconds, until=condition)
        assert condition()

    def until_said(self, words):
        since = len(self.events)
        self.until(lambda: any(words in say["text"] for say in self.all("say", since)))


@contextmanager
def spoken(game="firefly", players=2, seed=1, out=None, echo=0.0, **options):
    play = Spoken()
    if "names" in options:
        options["players"] = options.pop("names")
    request = Request(game, players, seed)
    with open_room(Settings(**options), request, starter(), play.record, out) as room:
        play.room, play.session, play.port = room, room.session, room.session.port
        play.port.subscribers.append(play.outputs.append)
        play.players = Players(room, seed)
        room.echo = echo
        play.session.start()
        yield play
