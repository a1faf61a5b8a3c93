"""What `service install` does about the screen. systemd's commands are only recorded."""

import io
import os
import pwd
import sys

import pytest
import segno

from tests.service.test_manager import computer  # noqa: F401
from voicegame.cli import service
from voicegame.cli.main import main
from voicegame.frontends.screen.access import Keys
from voicegame.store.config.layers import load_settings


@pytest.fixture(autouse=True)
def as_the_parent(monkeypatch):
    monkeypatch.setattr(service, "player_account", lambda _: pwd.getpwuid(os.geteuid()))


@pytest.mark.parametrize(("typed", "is_on"), [("\n", True), ("no\n", False), ("\x04", False)])
def test_it_offers_the_network_and_shows_the_parents_address(monkeypatch, capsys, typed, is_on):
    keys, terminal = os.openpty()
    with open(terminal) as stdin, open(keys, "w") as keyboard:  # noqa: PTH123
        print(typed, end="", file=keyboard, flush=True)
        monkeypatch.setattr(sys, "stdin", stdin)
        assert main(["service", "install"]) == 0
    shown = capsys.readouterr().out
    assert (load_settings().screen == "network") == (Keys.load().parents in shown) == is_on


def test_the_qr_code_is_of_the_printed_address(capsys):
    assert main(["service", "install", "--screen"]) == 0
    shown, code = capsys.readouterr().out, io.StringIO()
    address = next(word for word in shown.split() if word.startswith("http://"))
    segno.make(address, error="l").terminal(code, compact=True, border=2)
    assert code.getvalue() in shown and address.endswith(f":8642/parents/{Keys.load().parents}/")
