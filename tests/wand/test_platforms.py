"""Wands on systems that lack Linux's modules."""

import subprocess
import sys

import pytest

from voicegame.wand.pairing.status import evdev_cure


def python(program):
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert not done.stderr
    return done.stdout.strip()


def test_wands_import_and_start_without_the_posix_modules():
    program = """
import sys
sys.modules.update(dict.fromkeys(["termios", "tty", "fcntl", "pwd", "grp", "evdev"]))
from voicegame.wand import hub
from voicegame.wand.transport import keys
from voicegame.wand.pairing import status, wizard
wands = hub.Wands(None)
wands.start()
print(wands.count, status.wand_status()[0])
"""
    assert python(program) == "0 True"


def test_the_windows_console_gives_the_same_moves():
    program = r"""
import queue, sys, types
from voicegame.wand.transport.keys import Keys
typed = [b"\xe0", b"M", b"\xe0", b"S", b"3", b"\0", b"K"]
console = types.SimpleNamespace(kbhit=lambda: bool(typed), getch=lambda: typed.pop(0))
sys.platform, sys.modules["msvcrt"] = "win32", console
Keys(inbox := queue.SimpleQueue()).start()
print(*(inbox.get(timeout=20).gesture for _ in range(3)))
"""
    assert python(program) == "next touch back"


@pytest.mark.parametrize("platform", ["win32", "darwin"])
def test_usb_wands_say_that_they_need_linux(monkeypatch, platform):
    monkeypatch.setattr(sys, "platform", platform)
    assert "need Linux" in evdev_cure() and "apt" not in evdev_cure()
