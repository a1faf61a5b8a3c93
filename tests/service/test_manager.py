"""Installing into a scratch folder. No systemd runs there, so its commands are only recorded."""

import os
import pwd

import pytest

from voicegame.cli.main import main
from voicegame.errors import UserError
from voicegame.system.service import manager

NOBODY = pwd.getpwnam("nobody")


@pytest.fixture(autouse=True)
def computer(tmp_path, monkeypatch):
    recorder = f'echo "${{0##*/}} $*" >>"{tmp_path}/ran"; cat "{tmp_path}/reply"'
    for name, body in {"systemctl": recorder, "loginctl": recorder, "sudo": '"$@"'}.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{body}\n")
        (tmp_path / name).chmod(0o755)
    (tmp_path / "reply").touch()
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    monkeypatch.setattr(manager, "UNIT", tmp_path / manager.NAME)
    monkeypatch.setattr(manager, "BOOTED", tmp_path)
    monkeypatch.setattr(manager, "LINGERING", tmp_path)
    return tmp_path


def test_uninstall_undoes_an_install_that_was_run_twice(computer):
    manager.install("[Unit]\n", NOBODY)
    (computer / "nobody").touch()
    manager.install("[Unit]\n# newer\n", NOBODY)
    assert "# newer" in manager.UNIT.read_text()
    assert main(["service", "uninstall"]) == main(["service", "uninstall"]) == 0
    assert not manager.UNIT.exists()
    assert (computer / "ran").read_text().splitlines()[4:] == [
        "loginctl enable-linger nobody",
        "systemctl daemon-reload",
        "systemctl enable voicegame.service",
        "systemctl restart voicegame.service",
        "systemctl disable --now voicegame.service",
        "systemctl daemon-reload",
        "loginctl disable-linger nobody",
    ]


def test_a_user_who_lingered_before_still_does(computer):
    (computer / "nobody").touch()
    manager.install("[Unit]\n", NOBODY)
    manager.uninstall()
    assert "disable-linger" not in (computer / "ran").read_text()


@pytest.mark.parametrize(
    ("state", "boot", "exit_status", "words"),
    [
        ("active", "enabled", 0, "is running"),
        ("active", "disabled", 0, "will not start at boot"),
        ("activating", "enabled", 1, "starting again"),
        ("failed", "enabled", 2, "mistake in the set-up"),
    ],
)
def test_status(computer, capsys, state, boot, exit_status, words):
    manager.UNIT.touch()
    reply = f"ExecMainStatus={exit_status}\nActiveState={state}\nUnitFileState={boot}\n"
    (computer / "reply").write_text(reply)
    assert main(["service", "status"]) == (words != "is running")
    assert words in capsys.readouterr().out


def test_a_failed_command_is_named(computer):
    (computer / "reply").unlink()
    with pytest.raises(UserError, match="loginctl enable-linger nobody` failed"):
        manager.install("[Unit]\n", NOBODY)


def test_without_systemd_nothing_is_written(computer, monkeypatch):
    monkeypatch.setattr(manager, "BOOTED", computer / "missing")
    with pytest.raises(UserError, match="not running systemd"):
        manager.install("[Unit]\n", NOBODY)
    assert manager.status() == (
        False,
        "The service is not installed. Run `voicegame service install`.",
    )
