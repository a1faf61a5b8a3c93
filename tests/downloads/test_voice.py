from pathlib import Path

import pytest

from tests.downloads.conftest import publish_empty_piper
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
    assert "pip install 'piper-tts" in capsys.readouterr().err
    assert load_settings().voice == "espeak"


def test_a_wrong_file_is_not_kept(server):
    server.offer("VOICE", b"a voice", b"a noise")
    assert main(FETCH) == 2
    assert not voice_path().exists()
    assert load_settings().voice == "espeak"
