"""The unit, as systemd's own parser reads it."""

import codecs
import os
import pwd
import re
import subprocess
import sys

import pytest

from voicegame.cli.main import main
from voicegame.errors import UserError
from voicegame.system.service.unit import player_account, unit_text

PARENT = pwd.getpwnam("games")  # an account that every Debian has


def verified(unit, folder):
    """What systemd makes of the unit. Any remark on it is a failure."""
    path = folder / "voicegame.service"
    path.write_text(unit)
    command = ["systemd-analyze", "verify", str(path)]
    plain = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "voicegame" not in plain.stderr
    debug = os.environ | {"SYSTEMD_LOG_LEVEL": "debug"}
    return subprocess.run(command, capture_output=True, text=True, env=debug).stdout


def test_the_printed_unit_is_valid_and_runs_the_shelf_as_an_ordinary_user(tmp_path, capsys):
    assert main(["service", "install", "--print", "--user", "games"]) == 0
    read = verified(capsys.readouterr().out, tmp_path)
    for fact in (
        f"{sys.executable} -m voicegame play --shelf",
        "User: games",
        "SupplementaryGroups: audio",
        "Type: notify",
        "Restart: always",
        "WatchdogSec: 30s",
        f"Wants: user@{PARENT.pw_uid}.service",
    ):
        assert fact in read


@pytest.mark.parametrize(
    "name", ["my games", "100%h", "$HOME ${X}", 'O\'Neil "Zoë" \\n ;', "a\nUser=0"]
)
def test_odd_paths_stay_text(tmp_path, name):
    (tmp_path / name).mkdir()
    python, config = tmp_path / name / "python", tmp_path / name / "config.yaml"
    python.write_text('#!/bin/sh\nprintf "%s|" "$@"\n')
    python.chmod(0o755)
    read = verified(unit_text(PARENT, config, str(python)), tmp_path)
    shown = re.search(r"Command Line: (.*)", read)[1]
    words = [unescaped(word) for word in re.findall(r'"(?:\\.|[^"])*"|\S+', shown)]
    meant = f"-m|voicegame|play|--shelf|--config|{config}|"
    assert subprocess.check_output(words, text=True) == meant
    assert "User: games" in read


def unescaped(word):
    """One word of systemd's dump, with `$$` undone as it is at the start."""
    plain = re.sub(r"\\([$`])", r"\1", word[1:-1]) if word[0] == '"' else word
    text = codecs.escape_decode(plain.encode())[0].decode()
    assert "$" not in text.replace("$$", "")
    return text.replace("$$", "$")


@pytest.mark.parametrize("name", ["root", "no-such-child"])
def test_root_and_strangers_are_refused(name):
    with pytest.raises(UserError, match="--user NAME"):
        player_account(name)


def test_under_sudo_the_game_runs_as_the_parent(monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    monkeypatch.setenv("SUDO_USER", "games")
    assert player_account(None) == PARENT
    monkeypatch.delenv("SUDO_USER")
    with pytest.raises(UserError, match="must not run as root"):
        player_account(None)


def test_a_mistake_in_the_config_is_told_before_anything_is_installed(tmp_path, capsys):
    (tmp_path / "config.yaml").write_text("sped: 2\n")
    options = ["--print", "--user", "games", "--config", str(tmp_path / "config.yaml")]
    assert main(["service", "install", *options]) == 2
    assert "Did you mean `speed`" in capsys.readouterr().err
