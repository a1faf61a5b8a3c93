import json
import shutil

import numpy as np
import pytest
import soundfile
import soxr

from voicegame.audio.messages import HEARING_RATE
from voicegame.cli.main import main
from voicegame.store import paths


@pytest.fixture
def record(voice, tmp_path):
    def record(name, text="castle", rate=HEARING_RATE, subtype=None, channels=(1,)):
        sound = soxr.resample(np.pad(voice(text), 8000) / 32768, HEARING_RATE, rate)
        soundfile.write(tmp_path / name, np.outer(sound, channels), rate, subtype)
        return tmp_path / name

    return record


@pytest.fixture
def hear(capfd):
    def hear(*arguments, choices="pond,castle"):
        status = main(["hear", "--choices", choices, *map(str, arguments)])
        out, err = capfd.readouterr()
        return status, [json.loads(line) for line in out.splitlines()], err

    return hear


def test_every_format_gives_the_same_result(record, hear):
    files = [
        record("plain.wav"),
        record("phone.wav", rate=8000, subtype="PCM_U8"),
        record("studio.WAV", rate=96000, subtype="PCM_24", channels=(1, 1)),
        record("float.wav", rate=44100, subtype="FLOAT"),
        record("right only.flac", rate=48000, channels=(0, 1)),
        record("zoë.ogg", rate=22050),
        record("a.mp3", rate=44100, channels=(1, 1)),
    ]
    status, lines, errors = hear(*files)
    assert (status, errors) == (0, "")
    at = pytest.approx(lines[0]["at"], abs=0.15)
    assert lines == [{"file": str(f), "answer": "castle", "sure": True, "at": at} for f in files]
    assert 0.8 < lines[0]["at"] < 1.5


@pytest.mark.parametrize("suffix", ["wav", "flac", "ogg", "mp3"])
def test_a_bad_file_is_named_and_the_others_are_still_heard(record, hear, tmp_path, suffix):
    good = record(f"good.{suffix}")
    contents = {"empty": b"", "cut": good.read_bytes()[:-900], "text": b"hello\n" * 99}
    bad = [tmp_path / f"{name}.{suffix}" for name in contents]
    for path, content in zip(bad, contents.values(), strict=True):
        path.write_bytes(content)
    bad += [tmp_path / "missing.wav", tmp_path]
    status, lines, errors = hear(*bad, good)
    assert status == 2
    assert [line["answer"] for line in lines] == [None] * len(bad) + ["castle"]
    for path, message in zip(bad, errors.splitlines(), strict=True):
        assert str(path) in message


def test_commands_are_live_and_each_decision_is_explained(record, hear):
    files = record("a.wav", "repeat"), record("b.wav", "not the pond"), record("c.wav", "")
    _, lines, errors = hear("--explain", *files)
    assert [line["answer"] for line in lines] == ["repeat", None, None]
    for words, line in zip(["Taken as", "Ignored", "no speech"], lines, strict=True):
        assert words in line["why"] and line["why"] in errors


def test_an_unknown_word_is_named(record, hear):
    status, lines, errors = hear(record("a.wav"), choices="pond,zzyzx")
    assert (status, lines) == (2, []) and '"zzyzx"' in errors


@pytest.mark.parametrize(
    ("file", "content", "message"),
    [
        ("am/final.mdl", None, "not a whole Vosk model"),
        ("am/final.mdl", b"junk", "is damaged"),
        ("graph/HCLr.fst", None, "cannot take a grammar"),
        ("graph/words.txt", b"<eps> 0\n[unk] 1\nja 2\nnein 3\n", "not an English one"),
    ],
)
def test_an_unfit_model_gets_one_message(record, hear, tmp_path, file, content, message):
    model = shutil.copytree(paths.bundled("models/starter"), tmp_path / "model")
    (model / file).unlink()
    if content:
        (model / file).write_bytes(content)
    status, _, errors = hear("--model", model, record("a.wav"))
    assert status == 2 and message in errors and errors.count("\n") == 1
