import io
import os
import stat
import time
import zipfile

import pytest

from voicegame.cli.main import main
from voicegame.errors import UserError
from voicegame.speech.asr.model import fetched_model_dir, load_model
from voicegame.system.downloads import archive, download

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


def test_a_folder_that_cannot_be_written_is_named(home, capsys):
    home.mkdir()
    (home / "data").touch()
    assert main(FETCH) == 2
    assert f"Cannot write to {fetched_model_dir().parent}" in capsys.readouterr().err


def test_what_a_power_cut_left_is_cleared_but_not_a_fetch_in_progress(tmp_path):
    for name in (".fetching-old", ".fetching-busy"):
        (tmp_path / name).mkdir()
    os.utime(tmp_path / ".fetching-old", (0, 0))
    with download.workshop(tmp_path):
        pass
    assert [path.name for path in tmp_path.glob(".fetching-*")] == [".fetching-busy"]


@pytest.mark.parametrize(
    ("name", "mode", "size", "cause"),
    [
        ("top/../../stray", 0, 1, "not a file within top"),
        ("{tmp}/stray", 0, 1, "not a file within top"),
        ("other/file", 0, 1, "not a file within top"),
        ("top/link", stat.S_IFLNK, 1, "not a file within top"),
        ("top/big", 0, 2000, "too much"),
    ],
)
def test_a_zip_can_only_make_plain_files_in_its_folder(
    tmp_path, monkeypatch, name, mode, size, cause
):
    monkeypatch.setattr(archive, "MAX_UNPACKED_BYTES", 1000)
    member, packed = zipfile.ZipInfo(name.format(tmp=tmp_path)), io.BytesIO()
    member.external_attr = mode << 16
    with zipfile.ZipFile(packed, "w") as zipped:
        zipped.writestr("top/fine", b"fine")
        zipped.writestr(member, bytes(size))
    (tmp_path / "model.zip").write_bytes(packed.getvalue())
    with pytest.raises(UserError, match=cause):
        archive.unpack(tmp_path / "model.zip", tmp_path / "into", "top")
    assert [path.name for path in tmp_path.iterdir()] == ["model.zip"]
