"""Typed play with the screen on, in the test's own process, and its parents' page."""

import json
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

from tests.rigs.table_page import TIMEOUT_S, post
from tests.rigs.typed import Typed, starter
from voicegame.cli.screen import open_screen
from voicegame.engine.request import Request
from voicegame.frontends.storage import Disk
from voicegame.store.config.layers import load_settings, own_config


def write_config(text):
    own_config().parent.mkdir(parents=True, exist_ok=True)
    own_config().write_text(text, "utf-8")


def state_of(address):
    with build_opener(ProxyHandler({})).open(address + "state", timeout=TIMEOUT_S) as reply:
        return json.load(reply)


class Hosted:
    """Use as a context manager. The game takes what the page has sent only in `catch_up`."""

    def __init__(self, **flags):
        settings = load_settings().as_written() | flags
        settings["names"] = load_settings().players
        del settings["players"]
        self.game = Typed(request=Request(seed=1), disk=Disk(None), **settings)
        self.port = self.game.port
        self.screen = open_screen(self.port, None, starter, self.game.record)
        self.address = self.screen.parents.address

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.screen.close()

    def catch_up(self):
        while not self.screen.inbox.empty():
            for each in self.screen.take(self.screen.inbox.get()) or ():
                self.game.session.send(each)

    def play_out(self, *set_up):
        self.game.type(*set_up)
        self.game.play_out(skill=1)

    def post(self, route, **form):
        reply = post(self.address + route, **form)
        self.catch_up()
        return reply

    def get(self, route, **form):
        """The reply as bytes. With a form, it is posted."""
        sent = urlencode(form).encode() or None
        with build_opener(ProxyHandler({})).open(self.address + route, sent, TIMEOUT_S) as reply:
            return reply.read()

    def state(self):
        return state_of(self.address)

    def values(self):
        return {each["key"]: each["value"] for each in self.state()["settings"]}

    def cards(self, detail):
        return {card["name"]: card[detail] for card in self.state()["players"]}
