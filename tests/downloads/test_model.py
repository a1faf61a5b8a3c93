import io
import os
import time
import zipfile
from dataclasses import replace

import pytest

from voicegame.cli.main import main
from voicegame.speech.asr.model import fetched_model_dir, load_model
from voicegame.system.downloads import download, sources

FETCH = ["models", "fetch"]


def beside_the_model():
    return sorted(path.name for path in fetched_model_dir().parent.iterdir())


def test_a_fetched_model_is_preferred_and_not_fetched_twice(server, model_zip, capsys):
    server.offer("OFFICIAL_MODEL", model_zip)
    assert main(["models"]) == 0
    assert "starter (in use)" in capsys.readouterr().out
    assert main(FETCH) == 0
    assert capsys.readouterr().err.splitlines()[1:] == ["25%", "50%", "75%", "100%"]
    assert main(FETCH) == main(["models"]) == 0
    assert "official (in use)" in capsys.readouterr().out
    assert len(server.asked) == 1
    assert beside_the_model() == [fetched_model_dir().name]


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
    assert load_model(None).kind == "official"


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
