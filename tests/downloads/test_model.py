import io
import os
import shutil
import time
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest

from tests.rigs.typed import Settings
from voicegame.cli.main import main
from voicegame.speech.asr.model import OFFICIAL, fetched_model_dir, load_model
from voicegame.speech.asr.selection import model_for
from voicegame.store import paths
from voicegame.system.downloads import download, sources

FETCH = ["models", "fetch"]


def beside_the_model():
    return sorted(path.name for path in fetched_model_dir().parent.iterdir())


def test_a_fetched_model_is_used_only_when_named_and_is_not_fetched_twice(
    server, model_zip, capsys
):
    server.offer("OFFICIAL_MODEL", model_zip)
    assert main(["models"]) == 0
    assert "starter (in use)" in capsys.readouterr().out
    assert main(FETCH) == 0
    assert capsys.readouterr().err.splitlines()[1:] == ["25%", "50%", "75%", "100%"]
    assert main(FETCH) == main(["models"]) == 0
    assert "starter (in use)" in capsys.readouterr().out
    assert main(["config", "set", "model", "official"]) == main(["models"]) == 0
    assert "official (in use)" in capsys.readouterr().out
    assert main(["models", "--model", "starter"]) == 0
    assert "starter (in use)" in capsys.readouterr().out
    assert len(server.asked) == 1
    assert beside_the_model() == [fetched_model_dir().name]


def test_naming_the_official_model_before_it_is_here_gets_the_cure(capsys):
    assert main(["hear", "--model", "official", "--choices", "pond", "a.wav"]) == 2
    assert "voicegame models fetch" in capsys.readouterr().err
    assert main(["models", "--model", "official"]) == 0
    listed = capsys.readouterr().out
    assert "official: not here" in listed and "cannot start" in listed


@pytest.mark.parametrize("name", ["starter", "official"])
def test_a_folder_comes_before_a_model_of_its_name(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / name).symlink_to(paths.bundled("models/starter"))
    assert load_model(Path(name)).kind == "chosen"


def test_a_fetched_model_serves_pictures_that_the_starter_cannot_hear(tmp_path, capsys):
    words = (
        shutil.copytree(paths.bundled("models/starter"), fetched_model_dir()) / "graph/words.txt"
    )
    words.write_text(words.read_text("utf-8").replace("\nwalrus ", "\naxolotl "), "utf-8")
    pack = (Path(__file__).parents[1] / "samples/pack-v1.yaml").read_text("utf-8")
    kinds = []
    for name in ("cat", "axolotl", "zzyzx"):
        (tmp_path / f"{name}.yaml").write_text(pack.replace("name: cat", f"name: {name}"), "utf-8")
        kinds.append(model_for(Settings(picture_pack=tmp_path / f"{name}.yaml")).kind)
    assert kinds == ["starter", "official", "starter"]
    assert main(["config", "set", "picture_pack", str(tmp_path / "axolotl.yaml")]) == 0
    assert main(["models"]) == 0
    assert "because the starter does not know: axolotl." in capsys.readouterr().out


def endless(file):
    while True:
        file.write(bytes(1000))


FAULTS = {
    "answered with error 503": 503,
    "wrong checksum": b"the wrong file",
    "sent too little": b"the r",
    "too big": endless,
    "stopped sending": lambda _: time.sleep(3),
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_bad_download_is_told_and_changes_nothing(server, capsys, monkeypatch, cause):
    monkeypatch.setattr(download, "TIMEOUT_S", 1.5)
    server.offer("OFFICIAL_MODEL", b"the right file", FAULTS[cause])
    fetched_model_dir().mkdir(parents=True)
    (fetched_model_dir() / "old").touch()
    assert main(FETCH) == 2
    assert cause in capsys.readouterr().err
    assert beside_the_model() == [fetched_model_dir().name]
    assert (fetched_model_dir() / "old").exists()


def test_the_mirror_replaces_a_damaged_model_when_the_first_address_fails(
    server, model_zip, capsys
):
    server.offer("OFFICIAL_MODEL", model_zip, model_zip[::-1], model_zip)
    (fetched_model_dir() / "am").mkdir(parents=True)
    assert main(["models"]) == 0
    assert "official: damaged" in capsys.readouterr().out
    assert main(FETCH) == 0
    assert load_model(OFFICIAL).kind == "official"


def test_no_network_is_one_line(server, capsys):
    server.stop()
    assert main(FETCH) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "No network" in line


@pytest.mark.parametrize("status", [403, 407])
def test_a_proxy_that_refuses_is_named(server, monkeypatch, capsys, status):
    server.replies[0] = status
    address = f"127.0.0.1:{server.server_port}"
    monkeypatch.setenv("https_proxy", f"http://{address}")
    monkeypatch.setenv("no_proxy", "")
    source = replace(sources.OFFICIAL_MODEL, urls=(f"https://{address}/model",))
    monkeypatch.setattr(sources, "OFFICIAL_MODEL", source)
    assert main(FETCH) == 2
    assert f"the proxy answered with error {status}" in capsys.readouterr().err


def test_a_folder_that_cannot_be_written_is_named(home, capsys):
    home.mkdir()
    (home / "data").touch()
    assert main(FETCH) == 2
    assert f"Cannot write to {fetched_model_dir().parent}" in capsys.readouterr().err


def test_what_a_power_cut_left_is_cleared_but_not_a_fetch_in_progress(tmp_path):
    for name in (".fetching-old", ".fetching-busy"):
        (tmp_path / name).mkdir()
    os.utime(tmp_path / ".fetching-old", (0, 0))
    with download.scratch_folder(tmp_path):
        pass
    assert [path.name for path in tmp_path.glob(".fetching-*")] == [".fetching-busy"]


def test_a_zip_makes_no_files_outside_the_model(server, model_zip, tmp_path):
    packed = io.BytesIO(model_zip)
    with zipfile.ZipFile(packed, "a") as zipped:
        for name in ("../stray", f"{tmp_path}/stray", "other/stray"):
            zipped.writestr(name, b"stray")
    server.offer("OFFICIAL_MODEL", packed.getvalue())
    assert main(FETCH) == 0
    assert not list(tmp_path.rglob("stray"))
