"""Windows and macOS, as far as Linux can stand in: their name, and none of the Unix modules."""

import json
import os

import pytest

from tests.rigs.card import VirtualCard
from tests.rigs.process import Playing, run
from voicegame.audio.device.advice import advice
from voicegame.audio.device.protocol import Failure
from voicegame.audio.device.supervisor import Device

# Libraries keep the real system, on which their native code runs. Only the game is deceived.
PRETEND = """
import builtins, os, signal, sys, types

def without(module, *names, **changes):
    kept = {name: value for name, value in vars(module).items() if name not in names}
    return types.SimpleNamespace(**kept | changes)

class System:
    platform = "win32"
    def __getattr__(self, name):
        return getattr(sys, name)

STAND_INS = {
    "sys": System(),
    "os": without(os, "geteuid", "getuid", "nice", "O_DIRECTORY", "O_NONBLOCK", "fchmod"),
    "signal": without(signal, "SIGHUP", "SIGPIPE", "SIGKILL", "pthread_sigmask"),
    "msvcrt": types.SimpleNamespace(kbhit=bool),
}
real_import = builtins.__import__

def pretend(name, names=None, *arguments, **options):
    if (names or {}).get("__package__") and names["__package__"].startswith("voicegame"):
        if name in ("fcntl", "termios", "tty", "pwd", "grp", "resource", "evdev", "pulsectl"):
            raise ModuleNotFoundError(name)
        if name in STAND_INS:
            return STAND_INS[name]
    return real_import(name, names, *arguments, **options)

builtins.__import__ = pretend
"""


@pytest.fixture
def windows(tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text(PRETEND)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)


def test_typed_play_and_scripts_need_nothing_of_unix(windows, tmp_path):
    typed = run("play", "firefly", "--players", 2, "--text", "--json", typed="roll\n")
    assert (typed.returncode, typed.stderr) == (0, "")
    assert "rolled" in [json.loads(line)["type"] for line in typed.stdout.splitlines()]
    script = tmp_path / "script.yaml"
    script.write_text("game: firefly\nplayers: 2\nsteps:\n  - say: roll\n  - expect: rolled\n")
    scripted = run("script", script)
    assert (scripted.returncode, scripted.stderr) == (0, "")


@pytest.mark.realtime
def test_spoken_play_needs_nothing_of_unix(windows):
    with VirtualCard() as card, Playing(env=card.env) as play:
        assert play.next("say")["text"]
        play.process.terminate()
        assert play.process.wait(10) == 0


def test_the_service_says_that_it_needs_linux(windows):
    done = run("service", "status")
    assert done.returncode == 2
    assert "needs Linux" in done.stderr


@pytest.mark.parametrize("platform", ["darwin", "win32"])
@pytest.mark.parametrize("cause", ["absent", "stalled", "crashed", "no portaudio"])
def test_other_systems_get_no_cures_for_linux(monkeypatch, platform, cause):
    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", platform)
        cure = advice("speaker", Device(None, True, failure=Failure(cause)))
    assert not any(word in cure for word in ("apt", "systemctl", "ALSA", "group"))
