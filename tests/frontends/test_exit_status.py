"""How the process ends when its output is lost, or when it is interrupted as it starts."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.rigs.process import COMMAND
from tests.rigs.wand_child import ORDINARY
from voicegame.store import paths
from voicegame.store.config.layers import own_config


def ended(command, stdout=subprocess.DEVNULL, unbuffered=""):
    environment = os.environ | {"PYTHONUNBUFFERED": unbuffered}
    done = subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, env=environment)
    return done.returncode, done.stderr.decode()


@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("arguments", [["config", "show"], ["--help"], ["--version"]])
def test_a_closed_pipe_exits_141_in_silence(arguments, unbuffered):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing) as pipe:
        assert ended([*COMMAND, *arguments], pipe, unbuffered) == (141, "")


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_full_disk_gets_one_message(unbuffered):
    with Path("/dev/full").open("w") as full:
        status, told = ended([*COMMAND, "config", "show"], full, unbuffered)
    assert status == 2 and told.count("\n") == 1 and "Make room" in told


def test_a_config_folder_that_cannot_be_read_gets_one_message():
    own_config().parent.mkdir(0, parents=True)
    status, told = ended([*ORDINARY, *COMMAND, "config", "show"])
    own_config().parent.chmod(0o700)
    assert status == 2 and told.count("\n") == 1 and "Check who owns" in told


def test_the_version_is_printed():
    assert subprocess.check_output([*COMMAND, "--version"], text=True) == "voicegame 1.0.0\n"


INTERRUPT = """
import os, signal, sys, time
def interrupt(*_):
    os.kill(os.getpid(), signal.SIGINT)
    for _ in range(1000): pass
def swallowed():
    try: interrupt()
    except BaseException: pass
def swallowed_before_long_work():
    swallowed()
    for _ in range(200): time.sleep(0.05)
    os._exit(0)
def converted():
    try: interrupt()
    except BaseException: raise RuntimeError
def in_finaliser():
    type("Dying", (), {"__del__": interrupt})()
sys.addaudithook(lambda event, details: event == %r and %r in str(details[0]) and %s())
sys.argv[1:] = ["config", "show"]
import voicegame.__main__
"""


@pytest.mark.parametrize(
    "moment",
    [
        ("import", "argparse", "interrupt"),
        ("import", "pydantic", "swallowed"),
        ("open", "config.yaml", "interrupt"),
        ("open", "config.yaml", "swallowed_before_long_work"),
        ("open", "config.yaml", "converted"),
        ("open", "config.yaml", "in_finaliser"),
    ],
)
def test_ctrl_c_during_start_up_exits_130_in_silence(moment):
    assert ended([sys.executable, "-c", INTERRUPT % moment]) == (130, "")


def test_a_failure_to_start_is_kept_in_the_log():
    status, told = ended([*COMMAND, "play", "--shelf", "--model", "100%d"])
    log = (paths.state_dir() / "voicegame.log").read_text()
    assert status == 2 and told.removeprefix("voicegame: ") in log


def test_a_broken_installation_is_kept_in_the_log(tmp_path, monkeypatch):
    (tmp_path / "numpy.py").write_text("import a_lost_library")
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(tmp_path), *sys.path]))
    assert ended([*COMMAND, "play", "--shelf"])[0] == 1
    assert "a_lost_library'" in (paths.state_dir() / "voicegame.log").read_text()
