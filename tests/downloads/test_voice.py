import os
import sys
import zipfile
from pathlib import Path

import pytest

from voicegame.cli.main import main
from voicegame.speech.tts.piper import voice_path
from voicegame.store.config import load_settings

FETCH = ["models", "fetch", "--voice"]


@pytest.fixture(autouse=True)
def wheels(tmp_path, monkeypatch, server):
    """The real pip, with a folder for its index and another for what it installs."""
    wheels, site = tmp_path / "wheels", tmp_path / "site"
    wheels.mkdir()
    site.mkdir()
    pip = {"CONFIG_FILE": os.devnull, "NO_INDEX": 1, "FIND_LINKS": wheels, "TARGET": site}
    for name, value in pip.items():
        monkeypatch.setenv(f"PIP_{name}", str(value))
    # A developer's own Piper must not count as installed.
    kept = [folder for folder in sys.path if not Path(folder, "piper").exists()]
    declared = tmp_path / "declared"
    declared.mkdir()
    for folder in set(sys.path) - set(kept):
        for entry in Path(folder).iterdir():
            if entry.name != "piper":
                (declared / entry.name).symlink_to(entry)
    monkeypatch.setattr(sys, "path", [str(site), *kept, str(declared)])
    monkeypatch.delitem(sys.modules, "piper", raising=False)
    server.offer("VOICE", b"a voice")
    server.offer("VOICE_SETTINGS", b"{}")
    return wheels


def publish_empty_piper(wheels):
    with zipfile.ZipFile(wheels / "piper_tts-1.9-py3-none-any.whl", "w") as wheel:
        wheel.writestr("piper/__init__.py", "")
        about = "piper_tts-1.9.dist-info"
        wheel.writestr(f"{about}/METADATA", "Metadata-Version: 2.1\nName: piper-tts\nVersion: 1.9")
        wheel.writestr(f"{about}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        wheel.writestr(f"{about}/RECORD", "")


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
