import sys
from pathlib import Path

import pytest

from tests.downloads.conftest import publish_empty_piper
from tests.rigs.card import wait_for
from tests.rigs.parents import Hosted
from voicegame.cli.main import main
from voicegame.speech.tts.piper import voice_path
from voicegame.store.config.layers import load_settings

FETCH = ["models", "fetch", "--voice"]
pytestmark = pytest.mark.usefixtures("wheels")


def test_one_command_fetches_installs_and_turns_on_and_a_second_mends(wheels, server, capsys):
    publish_empty_piper(wheels)
    assert main(FETCH) == 0
    assert "GPL-3.0" in capsys.readouterr().err
    assert Path(f"{voice_path()}.json").read_bytes() == b"{}"
    assert load_settings().voice == "piper"

    voice_path().write_bytes(b"damaged")
    assert main(FETCH) == main(["models"]) == 0
    said = capsys.readouterr()
    assert "Installing" not in said.err
    assert "piper (in use)" in said.out
    assert voice_path().read_bytes() == b"a voice"
    assert len(server.asked) == 3


def test_the_voice_stays_off_if_piper_cannot_be_installed(capsys):
    assert main(FETCH) == 2
    told = capsys.readouterr().err
    assert "pip install 'piper-tts" in told and "No build" in told and "network" not in told
    assert load_settings().voice == "espeak"


def test_a_wrong_file_is_not_kept(server):
    server.offer("VOICE", b"a voice", b"a noise")
    assert main(FETCH) == 2
    assert not voice_path().exists()
    assert load_settings().voice == "espeak"


def test_with_no_installer_the_cause_comes_before_any_download(
    tmp_path, monkeypatch, server, capsys
):
    (tmp_path / "declared/pip").unlink()
    monkeypatch.setattr(sys, "path", [each for each in sys.path if not Path(each, "pip").is_dir()])
    monkeypatch.delitem(sys.modules, "pip", raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert main(FETCH) == 2
    assert "neither pip nor uv" in capsys.readouterr().err and not server.asked


def test_the_parents_page_fetches_it_and_then_offers_the_restart(wheels, server):
    publish_empty_piper(wheels)

    def fetched(home):
        home.post("voice")
        wait_for(lambda: not home.state()["voice"]["running"], 60, poll_s=0.2)
        return home.state()

    with Hosted() as home:
        server.offer("VOICE", b"a voice", 404)
        assert "error 404" in fetched(home)["voice"]["error"] and not home.state()["restart"]
        server.offer("VOICE", b"a voice")
        state = fetched(home)
    assert state["voice"]["is_here"] and state["restart"] and load_settings().voice == "piper"
