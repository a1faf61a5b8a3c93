import os
import pty
import select
import sys

import pytest

from voicegame.speech.asr.model import fetched_model_dir, load_model
from voicegame.system.downloads import offer, sources
from voicegame.system.downloads.offer import offer_official_model
from voicegame.system.downloads.progress import progress


@pytest.fixture
def typed(monkeypatch):
    """Types on a real terminal, which is standard input."""
    keyboard, terminal = pty.openpty()
    with os.fdopen(terminal) as stdin:
        monkeypatch.setattr(sys, "stdin", stdin)
        yield lambda text: os.write(keyboard, text.encode())
    os.close(keyboard)


@pytest.mark.parametrize("answer", ["\n", " Yes \n"])
def test_a_yes_fetches_the_model_and_leaves_stdout_alone(server, model_zip, typed, capsys, answer):
    server.offer("OFFICIAL_MODEL", model_zip)
    typed(answer)
    offer_official_model()
    assert load_model(None).kind == "official"
    assert capsys.readouterr().out == ""


def test_a_no_is_remembered(server, typed, capsys):
    typed("N\n")
    offer_official_model()
    assert "[Y/n]" in capsys.readouterr().err
    offer_official_model()
    assert capsys.readouterr().err == ""
    assert server.asked == []


@pytest.mark.parametrize("keys", ["", "\x04", "what?\n"])
def test_no_answer_plays_on_and_never_waits_again(server, typed, capsys, monkeypatch, keys):
    monkeypatch.setattr(offer, "WAIT_S", 0.2)
    typed(keys)
    offer_official_model()
    assert "[Y/n]" in capsys.readouterr().err
    offer_official_model()
    (reminder,) = capsys.readouterr().err.splitlines()
    assert "voicegame models fetch" in reminder
    assert server.asked == []


def test_no_network_is_one_line_and_the_offer_stands(server, typed, capsys):
    server.stop()
    for _ in range(2):
        typed("y\n")
        offer_official_model()
        (line,) = capsys.readouterr().err.splitlines()
        assert "[Y/n] No network" in line
    assert not fetched_model_dir().exists()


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
