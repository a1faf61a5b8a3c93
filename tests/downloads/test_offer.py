import os
import pty
import select
import sys

import pytest

from tests.downloads.conftest import publish_empty_piper
from voicegame.cli import play
from voicegame.cli.main import main
from voicegame.speech.asr.model import fetched_model_dir
from voicegame.store.config.layers import load_settings
from voicegame.system.downloads import offer, sources
from voicegame.system.downloads.offer import offer_voice
from voicegame.system.downloads.progress import progress

pytestmark = pytest.mark.usefixtures("wheels")


def offered():
    return offer_voice(load_settings(), None)


@pytest.fixture
def typed(monkeypatch):
    """Types on a real terminal, which is standard input."""
    keyboard, terminal = pty.openpty()
    with os.fdopen(terminal) as stdin:
        monkeypatch.setattr(sys, "stdin", stdin)
        yield lambda text: os.write(keyboard, text.encode())
    os.close(keyboard)


def test_a_yes_fetches_the_voice_alone_and_that_very_game_uses_it(
    server, wheels, model_zip, typed, capsys, monkeypatch
):
    server.offer("OFFICIAL_MODEL", model_zip)
    publish_empty_piper(wheels)
    played = []

    def note_what_plays(port, model, *_):
        played.append((port.settings.voice, model().kind))
        return True

    monkeypatch.setattr(play, "_on_a_terminal", lambda: True)
    monkeypatch.setattr(play, "_play_aloud", note_what_plays)
    typed("\n")
    assert main(["play"]) == main(["play"]) == 0
    assert played == [("piper", "starter")] * 2
    assert not fetched_model_dir().exists()
    said = capsys.readouterr()
    question, _ = said.err.split("[Y/n]")
    assert all(fact in question for fact in ("MB, from public-domain", "MB, GPL-3.0"))
    assert "model" not in question
    assert said.out == ""


def test_a_voice_that_fails_is_offered_again(server, typed, capsys):
    server.offer("VOICE", b"a voice", 404)
    typed(" Yes \n")
    assert offered().voice == load_settings().voice == "espeak"
    assert "plain voice for now" in capsys.readouterr().err
    typed("n\n")
    offered()
    assert "[Y/n]" in capsys.readouterr().err


def test_a_no_is_remembered(server, typed, capsys):
    typed("N\n")
    offered()
    assert "[Y/n]" in capsys.readouterr().err
    offered()
    assert capsys.readouterr().err == ""
    assert server.asked == []


@pytest.mark.parametrize("keys", ["", "\x04", "what?\n"])
def test_no_answer_plays_on_and_never_waits_again(server, typed, capsys, monkeypatch, keys):
    monkeypatch.setattr(offer, "WAIT_S", 0.2)
    typed(keys)
    offered()
    assert "[Y/n]" in capsys.readouterr().err
    offered()
    (reminder,) = capsys.readouterr().err.splitlines()
    assert "voicegame models fetch --voice" in reminder
    assert server.asked == []


def test_no_network_is_one_line_and_the_offer_stands(server, typed, capsys):
    server.stop()
    for _ in range(2):
        typed("y\n")
        offered()
        lines = capsys.readouterr().err.split("[Y/n] ")[1].splitlines()
        assert [line.startswith("No network") for line in lines] == [True]


@pytest.mark.parametrize(
    ("no_color", "plain", "redrawn"), [("", False, True), ("1", False, False), ("", True, False)]
)
def test_the_bar_is_redrawn_only_where_that_suits(monkeypatch, no_color, plain, redrawn):
    monkeypatch.setenv("NO_COLOR", no_color)
    monkeypatch.setenv("TERM", "xterm")
    screen, terminal = pty.openpty()
    shown = b""
    with os.fdopen(terminal, "w") as stderr, monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", stderr)
        with progress(sources.VOICE, plain) as advance:
            advance(sources.VOICE.size_bytes)
        print("end", file=stderr, flush=True)
        while b"end" not in shown and select.select([screen], [], [], 10)[0]:
            shown += os.read(screen, 4096)
    os.close(screen)
    assert b"100%" in shown
    assert (b"\r" in shown.replace(b"\r\n", b"\n")) == redrawn
