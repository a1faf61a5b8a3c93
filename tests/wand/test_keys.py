"""The terminal's keys as switches."""

import os
import pty
import subprocess
import sys
import termios
from contextlib import closing
from queue import SimpleQueue

import pytest

from voicegame.engine.inputs import WandMove
from voicegame.wand.transport.keys import KeyParser, Keys

PLAY = """
import queue, time
from voicegame.wand.transport.keys import Keys
inbox = queue.SimpleQueue()
keys = Keys(inbox)
keys.start()
time.sleep(0.3)
keys.close()
print(inbox.qsize())
"""
# As a shell runs `play &`: the job is in a process group that does not have the terminal.
SHELL = """
import fcntl, subprocess, sys, termios
fcntl.ioctl(0, termios.TIOCSCTTY, 0)
subprocess.run([sys.executable, "-c", sys.argv[1]], process_group=0, timeout=20, check=True)
"""


def typed(*keys, two_switches=False, from_terminal=True):
    parser = KeyParser(two_switches, from_terminal)
    return [move.gesture for at_s, data in keys for move in parser.feed(data, at_s)]


def test_what_each_key_does():
    keys = [b"\n", b"\t", b" ", b"\x1b[D", b"\x1bOC", b"\x1b[Z", b"3", b"x5", b"\x1b[24~\x1b[1;2P"]
    meant = ["press", "next", "press", "back", "next", "back", "touch"]
    assert typed(*enumerate(keys)) == meant
    assert typed((0, b" "), (1, b"\r"), two_switches=True) == ["next", "press"]


def test_a_function_key_split_between_reads_is_no_corner():
    assert typed((0, b"\x1b["), (0, b"1"), (0, b"3~"), (1, b"\x1b"), (2, b" ")) == ["press"]


@pytest.mark.parametrize("delay_s", [0.25, 0.5, 0.66])
@pytest.mark.parametrize("key", [b"\n", b" ", b"1"])
def test_a_held_key_answers_once_and_answers_again_after_release(key, delay_s):
    held = [(delay_s + n / 11, key) for n in range(40)]
    assert len(typed((0, key), *held)) == 1
    assert len(typed((0, key), *held, (6, key))) == 2


def test_a_number_and_then_enter_is_one_answer():
    assert typed((0, b"2"), (0.3, b"\n"), (2, b"\n")) == ["touch", "press"]


def test_a_pipe_is_read_to_its_end(monkeypatch):
    reading, writing = os.pipe()
    os.write(writing, b"\t\t\r\n4")
    os.close(writing)
    inbox = SimpleQueue()
    with os.fdopen(reading) as stdin, closing(Keys(inbox)) as keys:
        monkeypatch.setattr(sys, "stdin", stdin)
        keys.start()
        assert [inbox.get(timeout=10).gesture for _ in range(3)] == ["next", "next", "press"]
        assert inbox.get(timeout=10) == WandMove("touch", corner=3)


@pytest.fixture
def terminal():
    keyboard, screen = pty.openpty()
    with os.fdopen(screen) as stdin:
        yield keyboard, stdin
    os.close(keyboard)


def test_a_terminal_gives_keys_at_once_and_gets_its_mode_back(terminal, monkeypatch):
    keyboard, stdin = terminal
    monkeypatch.setattr(sys, "stdin", stdin)
    usual, inbox = termios.tcgetattr(stdin), SimpleQueue()
    with closing(Keys(inbox)) as keys:
        keys.start()
        os.write(keyboard, b" ")
        assert inbox.get(timeout=10) == WandMove("press")
    assert termios.tcgetattr(stdin) == usual


def test_a_job_in_the_background_leaves_the_terminal_alone(terminal):
    keyboard, stdin = terminal
    os.write(keyboard, b"ls\n")
    command = [sys.executable, "-c", SHELL, PLAY]
    assert subprocess.check_output(command, stdin=stdin, start_new_session=True) == b"0\n"


@pytest.mark.parametrize("redirection", ["<&-", "</dev/null"])
def test_no_input_is_harmless(redirection):
    command = ["sh", "-c", f'"$0" -c "$1" {redirection} 2>&1', sys.executable, PLAY]
    assert subprocess.check_output(command) == b"0\n"
