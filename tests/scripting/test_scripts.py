import json
import random
import re
import wave
from pathlib import Path

import numpy as np
import pytest
import soundfile

from tests.rigs.saved_forms import FORMS
from tests.rigs.typed import Typed
from voicegame.audio.samples import RATE
from voicegame.cli.main import main
from voicegame.engine.inputs import Answer
from voicegame.frontends.script.background import active_rms
from voicegame.frontends.script.possible import Possibilities
from voicegame.frontends.script.room import PLAYER_GAIN, PLAYER_RATE, PLAYER_VOICES
from voicegame.frontends.script.schema import Script
from voicegame.speech.tts.espeak import Espeak
from voicegame.store.document import read_document
from voicegame.store.tree import parse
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
        "- say: roll\n- expect_no: {type: say, secret: no}\n",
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
        ("- background: {noise: pink, level: 40}\n", "-60 to 10 dB"),
        ("- background: {level: -10 dB}\n", "either `noise: pink` or"),
        ("- say: roll\n- background: missing.wav\n", "line 7: Cannot read"),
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


@pytest.mark.parametrize("step", ["expect", "expect_no"])
@pytest.mark.parametrize(
    ("pattern", "message"),
    [
        ("{type: touched, colur: blue}", "no `colur`. Did you mean `colour`?"),
        ("{type: touched, colour: bleu}", "never `bleu`. Did you mean `blue`?"),
        ("{type: touched, right: maybe}", "yes or no"),
        ("{type: touched, corner: [pond]}", "wrong shape"),
        ("{type: rolled, face: 7}", "never `7`"),
        ("{type: rolled, player: dolphin}", "never `dolphin`"),
        ("{type: rolled, wanted: [blue, pink]}", "never `pink`"),
        ("{type: gems, left: many}", "whole number"),
        ("{type: ask, id: rol}", "Did you mean `roll`?"),
        ("{type: heard, answer: castel}", "Did you mean `castle`?"),
        ("{type: over, scores: {pupy: 1}}", "Did you mean `puppy`?"),
        ("{type: over, scores: 3}", "a mapping"),
        ("{type: undone, state: {gem: 3}}", "Did you mean `gems`?"),
        ("{type: undone, state: {phase: roling}}", "Did you mean `rolling`?"),
        ("guessed", "never happens in firefly"),
    ],
)
def test_an_expectation_that_nothing_could_match_is_refused(script, capsys, step, pattern, message):
    assert main(["script", str(script(f"- say: roll\n- {step}: {pattern}\n"))]) == 2
    told = capsys.readouterr().err
    assert "line 7" in told and message in told


@pytest.mark.parametrize(
    ("game", "players"),
    [
        ("firefly", 1),
        ("firefly", 3),
        ("fairy", 1),
        ("fairy", 3),
        ("fairy-contest", 3),
        (None, None),
    ],
)
def test_whatever_really_happens_can_be_expected(game, players):
    named = {"game": game, "players": players} if game else {}
    possible = Possibilities(Script(steps=[{"say": "someone is joining"}], **named))
    for seed in range(3):
        play, rng = Typed(game, players, seed=seed), random.Random(seed)
        for _ in range(150):
            if play.port.finished:
                break
            odd = [
                c.phrases[0]
                for c in play.port.ask.understood
                if c.phrases and "stop" not in c.answer
            ]
            play.type(rng.choice(odd if rng.random() < 0.2 else [*play.ask["choices"].values()]))
        for event in {json.dumps(event) for event in play.events}:
            pattern = parse(event.replace('"via": "text"', '"via": "voice"')).value
            assert list(possible.faults(pattern)) == []


def test_the_questions_and_state_fields_that_can_be_expected_are_those_that_happen():
    """It wanders through each game, and then adds the ids that the source writes out."""
    ids, fields, rng = set(), set(), random.Random(0)
    for game, players in [(None, None), ("firefly", 2), ("fairy", 1), ("fairy-contest", 3)]:
        play = Typed(game, players, can_draw=True, undo="always")
        for step in range(60):
            question = play.port.ask.question
            ids.add(question.id)
            answer = {1: "undo", 3: "pause"}.get(step % 8, rng.choice(question.choices).answer)
            play.port.send(Answer(answer, "text"))
        fields.update(*(event["state"] for event in play.all("undone")))
    play = Typed("fairy", 2)
    play.type("tiger is leaving", "yes", "ready", "undo")
    ids.update(ask["id"] for ask in play.all("ask"))
    fields.update(play.last("undone")["state"])
    for path in (TOP / "voicegame").rglob("*.py"):
        ids.update(re.findall(r'\bQuestion\(\s*"(\w+)"', path.read_text("utf-8")))
    possible = Possibilities(Script(steps=[]))
    assert (ids, fields) == (set(possible.questions), set(possible.state))


def test_the_reference_lists_the_questions_that_a_script_can_expect():
    table = (
        (TOP / "docs/reference.md").read_text("utf-8").split("| `ask` ids |")[1].split("\n\n")[0]
    )
    assert set(re.findall(r"`(\w+)`", table)) == set(Possibilities(Script(steps=[])).questions)


def test_a_failure_shows_the_words_heard_and_why_they_were_not_taken(script, capsys):
    path = script("- say: roll\n- say: not the pond\n- expect: touched\n")
    assert main(["script", str(path)]) == 1
    assert re.search(r'listener: Heard ".*pond.*because', capsys.readouterr().out)


@pytest.mark.parametrize("source", ["noise: pink", "recording: hum.wav"])
def test_a_background_goes_on_under_speech_at_its_level(script, tmp_path, source):
    soundfile.write(tmp_path / "hum.wav", 0.9 * np.sin(np.arange(4000) * np.pi / 40), 16000)
    head = HEAD.replace("speed: 3", "voice_volume: 0, sound_volume: 0, speed: 3")
    steps = "- say: roll\n- expect: rolled\n- background: off\n- silence: 1\n"
    head = f"background: {{{source}, level: -25 dB}}\n{head}"
    check_script(script(steps, head), out=tmp_path / "out.wav")
    sound = soundfile.read(tmp_path / "out.wav")[0][:, 0]
    with Espeak() as espeak:
        said = espeak.render("the castle please", PLAYER_VOICES[0], PLAYER_RATE) * PLAYER_GAIN
    speech_rms = active_rms(said[: len(said) // 400 * 400].reshape(-1, 400))
    assert 20 * np.log10(sound[:RATE].std() / speech_rms) == pytest.approx(-25, abs=2)
    assert not sound[-RATE:].any()


def test_a_background_that_drowns_the_speech_fails_the_script(script):
    steps = "- background: {noise: white, level: 10}\n- say: roll\n- expect: rolled\n"
    with pytest.raises(AssertionError, match="listener: Heard"):
        check_script(script(steps))
