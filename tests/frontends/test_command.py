import json
import os
import pty
import signal
import subprocess

import pytest

from tests.rigs.process import COMMAND, Playing, run
from voicegame.cli.main import main

FIREFLY = ["firefly", "--players", "2", "--seed", "1", "--text"]


@pytest.fixture
def no_card(tmp_path):
    (tmp_path / "asound.conf").write_text("")
    nowhere = {"ALSA_CONFIG_PATH": tmp_path / "asound.conf", "PULSE_SERVER": f"unix:{tmp_path}/no"}
    return os.environ | {name: str(value) for name, value in nowhere.items()}


def test_typed_play_reads_one_line_for_each_ask_and_exits_at_the_end_of_the_game():
    with Playing(*FIREFLY) as play:
        with pytest.raises(EOFError):
            while True:
                play.type(next(iter(play.next("ask")["choices"].values())))
        assert play.process.wait(5) == 0
    kinds = [event["type"] for event in play.events if event["type"] != "say"]
    assert kinds[:2] == ["started", "placed"]
    assert kinds[-1] == "over"
    assert kinds.count("ask") == kinds.count("heard")


def test_the_end_of_input_saves_and_odd_lines_are_no_answers():
    typed = f"{'pond ' * 100_000}\n\0\x1b[2J\n\ufeff ROLL! \r\n"
    first = run("play", *FIREFLY, "--json", typed=typed)
    events = [json.loads(line) for line in first.stdout.splitlines()]
    assert [event["answer"] for event in events if event["type"] == "heard"] == [None, None, "roll"]
    again = run("play", "--resume", "--text", "--json")
    assert json.loads(again.stdout.splitlines()[-1]) == events[-1]
    assert (first.returncode, again.returncode, first.stderr + again.stderr) == (0, 0, "")


def test_captions_are_plain_lines_with_the_score(tmp_path):
    (config := tmp_path / "config.yaml").write_text('players: ["A\\e[31mnn"]')
    shown = run("play", *FIREFLY, "--config", config, typed="roll\ncastle\n").stdout
    assert "tiger 0" in shown.split("Score: ")[1]
    assert shown.replace("\n", "").isprintable()


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_signal_loses_nothing_and_frees_the_lock(ending):
    with Playing(*FIREFLY) as play:
        play.type("roll")
        play.next("rolled")
        asked = play.next("ask")
        second = run("play", *FIREFLY)
        assert second.returncode == 2 and "already running" in second.stderr
        play.process.send_signal(ending)
        assert play.process.wait(10) == (-ending if ending == signal.SIGKILL else 0)
    with Playing("--resume", "--text") as play:
        assert play.next("ask") == asked


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["play", "chess"], "invalid choice"),
        (["play", "firefly", "--players", "7"], "1 to 6 players"),
        (["play", "--players", "0"], "1 to 6 players"),
        (["play", "fairy-contest", "--players", "2"], "3 or 4 players"),
        (["play", "--resume", "--text"], "no unfinished game"),
        (["play", "--config", "missing.yaml"], "missing.yaml"),
        (["play", "--text", "--model", "missing"], "missing"),
        (["demo", "--out", "/missing/game.wav"], "Cannot write"),
    ],
)
def test_a_mistake_gets_one_message_and_exit_2(capsys, monkeypatch, arguments, message):
    monkeypatch.setattr("voicegame.cli.play.start_logging", lambda: None)
    assert main(arguments) == 2
    out, err = capsys.readouterr()
    assert message in err and err.count("\n") == 1 and not out


def test_with_no_sound_card_it_points_to_typed_play_and_the_demo(no_card):
    refused = run("play", "--or-text", env=no_card)
    assert (refused.returncode, refused.stdout) == (2, "")
    assert "--text" in refused.stderr and "demo" in refused.stderr


def test_with_no_sound_card_a_terminal_carries_on_as_typed_play(no_card):
    terminal, its_end = pty.openpty()
    command = [*COMMAND, "play", "--or-text", "--json"]
    with subprocess.Popen(command, stdin=its_end, stdout=its_end, env=no_card) as play:
        os.close(its_end)
        with os.fdopen(terminal, "r+b", buffering=0) as screen:
            assert any(b'"id": "game"' in line for line in screen)
            screen.write(b"\x04")
            assert play.wait(10) == 0
