"""What a game in another package can rely on, and what it cannot do to the others."""

import ast
import importlib
import re
import subprocess
import sys
from unittest.mock import MagicMock

import numpy as np
import pytest
import soundfile

from tests.rigs.plugins import EXAMPLE, TOP, install
from tests.rigs.process import COMMAND
from tests.rigs.typed import Typed
from voicegame import api
from voicegame.api import Event, Line
from voicegame.audio.playback.mixer import Mixer
from voicegame.engine.catalogue import games
from voicegame.engine.phrases.phrasebook import Phrasebook
from voicegame.engine.request import Request
from voicegame.frontends.speaker.narrator import Narrator

CHANGED = "class Game(FindTheCat):\n    "
BROKEN = {
    "import not_installed": "not_installed",
    "def broken(": "SyntaxError",
    "raise RuntimeError('no\\nluck')": "no luck",
    "raise SystemExit(3)": "SystemExit",
    "del Game": "no attribute 'Game'",
    "Game = 7": "not a subclass",
    "class Game(Game): pass": "lacks ask, narrate",
    CHANGED + "SEATS = 4": "SEATS must be",
    CHANGED + "EVENTS = ('looked',)": "event classes",
    CHANGED + "WORDS = FindTheCat.WORDS.parent / 'lost/words.yaml'": "lost/words.yaml",
    CHANGED + "NAME = 'dog'": "`dog` is missing",
    CHANGED + "early_options = classmethod(lambda *_: 1 / 0)": "ZeroDivisionError",
    CHANGED + "class SETTINGS(Section): cat_rounds: int": "cat_rounds",
    CHANGED + "class SETTINGS(Section): speed: int = 9": "`speed`",
    "from voicegame.games.fairy.game import Contest\nclass Game(Contest): pass": "another game",
}


def run(env, *arguments, typed=""):
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, input=typed, capture_output=True, text=True, env=env)


@pytest.mark.parametrize("source", BROKEN, ids=BROKEN.values())
def test_a_broken_game_is_skipped_with_one_warning_that_names_it(tmp_path, source):
    done = run(install(tmp_path, source), "play", "--text", typed="firefly\ntwo\n")
    assert done.returncode == 0 and "Firefly Dance" in done.stdout
    (warning,) = done.stderr.splitlines()
    assert "cat is skipped" in warning and "cat-games" in warning and BROKEN[source] in warning


def test_the_save_of_a_broken_game_gets_its_true_cause_and_bad_yaml_its_file(tmp_path):
    env = install(tmp_path)
    run(env, "play", "cat", "--players", "2", "--text")
    (phrases := tmp_path / "find_the_cat/phrases.yaml").write_text("cat: [cat\nhouse: [")
    done = run(env, "play", "--text")
    assert done.returncode == 0 and f'"{phrases}", line' in done.stderr
    assert "cat, which cannot be loaded" in done.stderr and "--resume" not in done.stderr


def test_a_broken_games_setting_does_not_stop_the_others(tmp_path):
    (config := tmp_path / "config.yaml").write_text("speed: 2\ncat rounds: 2\n")
    env = install(tmp_path, "import not_installed")
    done = run(env, "config", "show", "--config", config)
    assert done.returncode == 0 and "speed: 2" in done.stdout
    assert "line 2: `cat_rounds`: no such key" in done.stderr
    assert run(env, "config", "set", "sped", "2").returncode == 2


def test_a_games_sounds_are_used_to_its_last_line_and_no_further():
    play = Typed("firefly", 2)
    play.play_out()
    play.outputs.append(Line("For your jar!", "gem"))
    narrator = Narrator(play.port.settings, MagicMock(), Mixer(), lambda _: None)
    narrator.tick = lambda: None
    for output in play.outputs:
        if isinstance(output, Line | Event):
            narrator.take(output)
    assert [line.game for line in narrator._waiting if line.sound][-2:] == ["firefly", ""]


def test_a_stopped_game_leaves_the_shelf_its_own_sounds():
    play = Typed(request=Request("firefly", 2, seed=1, shelf=True))
    play.type("let's play", "teach me the sounds", "stop the game", "yes", "let's play")
    lines = [each for each in play.outputs if isinstance(each, Line)]
    assert {line.game for line in lines if line.sound == "gem"} == {"firefly"}
    assert [line.game for line in lines if line.sound in ("sleep", "wake")] == [""] * 4


@pytest.mark.parametrize("is_own", [True, False])
def test_a_sound_is_named_again_in_a_game_that_has_its_own(monkeypatch, is_own):
    fairy = games()["fairy"]
    if is_own:
        own = {**fairy.SOUNDS, "card": api.Sound(lambda: api.note(0, 1))}
        monkeypatch.setattr(fairy, "SOUNDS", own)
    play = Typed(request=Request(seed=1), narration_only=True)
    play.port._engine._table.told["sound.card"] = 1  # as after a game of Firefly Dance
    play.type("magic fairy", "two", "puppy", "tiger", "you choose", "puppy")
    named = [each.sound for each in play.outputs if "That sound" in getattr(each, "text", "")]
    assert play.game.NAME == "fairy" and named.count("card") == is_own


OWN_SOUNDS = CHANGED + "SOUNDS = dict.fromkeys(%s, Sound(lambda: note(43, 1)))"


@pytest.mark.parametrize(
    ("game", "say", "is_heard"), [("cat", "house", True), ("firefly", "roll", False)]
)
def test_a_games_sounds_are_heard_in_that_game_alone(tmp_path, game, say, is_heard):
    settings = "{voice_volume: 0, music_volume: 0, speed: 3, wordiness: brief}"
    steps = f"[say: {say}, expect: heard, silence: 3]"
    script = tmp_path / "script.yaml"
    script.write_text(f"game: {game}\nplayers: 2\nseed: 1\nsettings: {settings}\nsteps: {steps}")
    env = install(tmp_path, OWN_SOUNDS % ["card", "die", "mew", "miss"])
    done = run(env, "script", script, "--out", tmp_path / "out.wav")
    assert done.returncode == 0, done.stdout + done.stderr
    sound, rate = soundfile.read(tmp_path / "out.wav")
    power = np.abs(np.fft.rfft(sound[:, 0])) ** 2
    near = np.abs(np.fft.rfftfreq(len(sound), 1 / rate) - 261.63 * 2 ** (43 / 12)) < 5
    assert (power[near].sum() / power.sum() > 0.01) == is_heard


def test_a_shared_sound_is_replaced_only_in_the_game_that_has_its_own(tmp_path):
    env = install(tmp_path, CHANGED + 'SOUNDS = {"gem": Sound(lambda: note(0, 1))}')
    lengths = "print(*(len(sound('gem', game)) for game in ('', 'firefly', 'cat')))"
    command = [sys.executable, "-c", f"from voicegame.audio.sounds import sound; {lengths}"]
    shared, firefly, cat = map(int, subprocess.check_output(command, env=env).split())
    assert shared == firefly < cat


def test_a_games_own_notes_and_vocabulary_are_used(tmp_path):
    env = install(
        tmp_path,
        CHANGED + "check_settings = classmethod(lambda *_: ['Feed the cat.'])\n"
        "    vocabulary = classmethod(lambda *_: Vocabulary(['look'], {}, {'place': ['house']}))",
    )
    (script := tmp_path / "s.yaml").write_text(
        "game: cat\nsteps: [expect: {type: looked, place: hose}]"
    )
    assert "Did you mean `house`?" in run(env, "script", script).stderr
    notes = (
        "from voicegame.engine.catalogue import Table, settings_notes\n"
        "from voicegame.store.config.layers import settings_type\n"
        "print(*settings_notes(Table(settings_type()(secret='earpiece'), bool)), sep='\\n')"
    )
    fairy, cat = subprocess.check_output(
        [sys.executable, "-c", notes], env=env, text=True
    ).splitlines()
    assert "secrets will be whispered" in fairy and cat == "Feed the cat."


def test_the_example_imports_only_the_api():
    nodes = [
        node for path in EXAMPLE.rglob("*.py") for node in ast.walk(ast.parse(path.read_bytes()))
    ]
    modules = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    assert {name for name in modules if name.startswith("voicegame")} == {"voicegame.api"}


def test_the_reference_lists_just_the_names_of_the_api():
    section = (TOP / "docs/reference.md").read_text("utf-8").split("## The game API")[1]
    table = "".join(row for row in section.split("\n## ")[0].splitlines() if row.startswith("|"))
    assert set(re.findall(r"`(\w+)`", table)) == set(api.__all__)


@pytest.mark.parametrize(
    ("module", "names"),
    {
        "audio.sounds": "Sound",
        "audio.synthesis": "REED note",
        "engine.chance": "Chance",
        "engine.events": "Event Over Started",
        "engine.game": "Asking Game Plan",
        "engine.outputs": "Output",
        "engine.question": "Choice Line Question",
        "engine.rulebook": "OVER Rulebook move require",
        "engine.scene": "Reply Topic",
        "engine.table": "Seat Table",
        "engine.words": "joined number with_music with_scores",
        "store.document": "Section",
        "store.values": "Count between",
    }.items(),
)
def test_what_older_games_import_is_where_it_was(module, names):
    old = importlib.import_module(f"voicegame.{module}")
    assert [name for name in names.split() if getattr(old, name) is not getattr(api, name)] == []


def test_phrases_are_still_read_from_a_words_file_that_holds_them(tmp_path):
    (path := tmp_path / "words.yaml").write_text("phrases: {roll: [roll, roll the die]}")
    assert Phrasebook(path).choice("roll").phrases == ("roll", "roll the die")
