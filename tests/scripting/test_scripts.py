import json
import wave
from pathlib import Path

import numpy as np
import pytest
import soundfile

from tests.rigs.saved_forms import FORMS
from voicegame.audio.samples import RATE
from voicegame.cli.main import main
from voicegame.frontends.script.schema import Script
from voicegame.speech.tts.espeak import Espeak
from voicegame.store.document import read_document
from voicegame.testing import check_script

TOP = Path(__file__).parents[2]
SAMPLE = TOP / "tests" / "samples" / "script-v1.yaml"
HEAD = "game: firefly\nplayers: 2\nseed: 1\nsettings: {speed: 3, wordiness: brief}\nsteps:\n"


@pytest.fixture
def script(tmp_path):
    def script(steps, head=HEAD):
        (path := tmp_path / "test.yaml").write_text(head + steps)
        return path

    return script


@pytest.mark.parametrize("path", [SAMPLE, *(TOP / "docs" / "examples").glob("*-turn.yaml")])
def test_the_sample_and_the_example_pass(path):
    heard = [event for event in check_script(path) if event["type"] == "heard" and event["answer"]]
    assert [(event["answer"], event["via"]) for event in heard] == [
        ("roll", "voice"),
        ("castle", "voice"),
        ("pond", "wand"),
    ]


@pytest.mark.parametrize("form", FORMS)
def test_a_script_means_the_same_however_it_is_saved(tmp_path, form):
    (path := tmp_path / "saved.yaml").write_bytes(FORMS[form](SAMPLE.read_text()))
    assert read_document(path, Script).content == read_document(SAMPLE, Script).content


def test_a_recording_beside_the_script_is_heard(script, tmp_path):
    with Espeak() as espeak:
        soundfile.write(tmp_path / "roll.flac", espeak.render("roll", "en-us+f3", 140), RATE)
    assert main(["script", str(script("- recording: roll.flac\n- expect: rolled\n"))]) == 0


def test_a_failed_expectation_shows_the_difference(script, capsys):
    path = script("- say: roll\n- expect: {type: rolled, player: tiger}\n")
    assert main(["script", str(path)]) == 1
    shown = capsys.readouterr().out
    assert "line 7" in shown and 'player: expected "tiger", but got "puppy"' in shown
    with pytest.raises(AssertionError, match="line 7"):
        check_script(path)


@pytest.mark.parametrize(
    "steps",
    [
        "- say: roll\n- expect_no: rolled\n",
        "- say: roll\n- expect: rolled\n- expect: rolled\n",
        "- say: roll\n- expect: {type: rolled, colour: red}\n",
        "- say: stop the game\n- say: yes\n- say: roll\n",
    ],
)
def test_a_script_can_fail_in_other_ways(script, steps):
    assert main(["script", str(script(steps))]) == 1


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        ("- say: roll\n- sya: pond\n", "line 7: `sya`: no such key. Did you mean `say`?"),
        ("- say: roll\n  silence: 2\n", "line 6: `steps`: start each step"),
        ("- expect: roled\n", "Did you mean `rolled`?"),
        ("- wand: touch pnod\n", "Did you mean `pond`?"),
        ("- silence: 99999\n", "0 to 3600 seconds"),
        ("- say: roll\n- recording: missing.wav\n", "line 7"),
        ("", "`steps`"),
    ],
)
def test_a_faulty_script_gets_its_line_and_cause(script, capsys, steps, message):
    assert main(["script", str(script(steps))]) == 2
    assert message in capsys.readouterr().err


def test_a_demo_writes_both_sides_and_saves_nothing(tmp_path, capsys, home):
    out = tmp_path / "game.wav"
    assert (
        main(["demo", "firefly", "--players", "2", "--seed", "5", "--json", "--out", str(out)]) == 0
    )
    events = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    (over,) = (event for event in events if event["type"] == "over")
    assert sum(over["scores"].values()) == 30
    assert {event["via"] for event in events if event["type"] == "heard"} == {"voice"}
    assert not (home / "state").exists()
    with wave.open(str(out)) as wav:
        assert 5 * 60 < wav.getnframes() / wav.getframerate() < 15 * 60


def test_the_players_voice_is_in_the_wav(script, tmp_path):
    head = HEAD.replace("speed: 3", "voice_volume: 0, sound_volume: 0, speed: 3")
    check_script(script("- say: roll\n", head), out=tmp_path / "out.wav")
    assert np.abs(soundfile.read(tmp_path / "out.wav")[0]).max() > 0.05
