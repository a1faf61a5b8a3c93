"""Each fact about the family has one owner, and the latest change to it wins."""

import json
import shutil
from pathlib import Path

import pytest

from tests.rigs.typed import Typed, mentions
from voicegame.cli.main import main
from voicegame.engine.events import Over
from voicegame.engine.inputs import Answer
from voicegame.engine.question import Line
from voicegame.engine.request import Request
from voicegame.frontends.storage import Disk
from voicegame.store import paths
from voicegame.store.config.layers import load_settings, own_config
from voicegame.store.config.setter import set_setting
from voicegame.store.state.family_file import FamilyFile, with_help_in_force
from voicegame.store.state.saves import SaveFile

SAMPLES = Path(__file__).parents[1] / "samples"
ANIMALS = ("firefly", "two", "puppy", "tiger", "short")
CHILDREN = ("firefly", "two", "anna", "sam", "short")


def evening(*answers):
    names = load_settings().players
    play = Typed(request=Request(seed=1), disk=Disk(None), names=names)
    play.type(*answers) if answers else None
    return play


def played_out(*answers):
    play = evening(*answers)
    play.play_out(skill=1)
    return play


def write_config(text):
    own_config().parent.mkdir(parents=True, exist_ok=True)
    own_config().write_text(text)


def stored():
    return b"".join(path.read_bytes() for path in paths.state_dir().iterdir()).decode()


def little_ones():
    return [each.name for each in with_help_in_force(load_settings()).players if each.little_one]


@pytest.mark.parametrize(
    ("command", "key", "before"),
    [("use the spell book", "secret", "whisper"), ("make the robot hard", "robot", "auto")],
)
def test_undo_takes_back_a_setting(command, key, before):
    evening(*ANIMALS)
    play = evening("no", command)
    assert getattr(load_settings(), key) != before
    assert "take that back" in play.type("undo")
    assert getattr(play.port.settings, key) == getattr(load_settings(), key) == before


@pytest.mark.parametrize(
    ("command", "key", "value"),
    [
        ("use the spell book", "secret", "earpiece"),
        ("use the spell book", "secret", "book"),
        ("use the spell book", "secret", "whisper"),
        ("make the robot hard", "robot", "easy"),
    ],
)
def test_undo_leaves_a_parents_later_change(command, key, value):
    evening(*ANIMALS)
    play = evening("no", command)
    set_setting(key, value)
    assert "nothing to take back" in play.type("undo")
    assert getattr(play.port.settings, key) == getattr(load_settings(), key) == value
    assert "take that back" in play.type("use the earpiece", "undo")
    assert getattr(play.port.settings, key) == getattr(load_settings(), key) == value


def test_undo_still_takes_back_a_setting_that_the_parent_left_alone():
    evening(*ANIMALS)
    play = evening("no", "use the spell book")
    set_setting("robot", "easy")
    assert "take that back" in play.type("undo")
    assert (load_settings().secret, load_settings().robot) == ("whisper", "easy")


def test_forgetting_keeps_the_settings():
    evening(*ANIMALS)
    assert "It's done" in evening("no", "use the spell book").type("forget us", "yes")
    assert load_settings().secret == "book"


@pytest.mark.parametrize("in_the_config", [True, False])
@pytest.mark.parametrize(("name", "then"), [("Stop", "confirm"), ("undo", "players")])
def test_a_name_that_is_a_command_leaves_it_alone(capsys, name, then, in_the_config):
    if in_the_config:
        write_config(f"players: {name.title()}, Sam")
        play = evening("firefly", "two")
    else:
        evening(*ANIMALS)
        assert main(["family", "name", "puppy", name]) == 0
        assert 'say "puppy"' in capsys.readouterr().out
        play = evening("no", "no", "firefly", "no", "two")
    assert play.ask["choices"][name.title()] == "puppy"
    play.type(name)
    assert play.ask["id"] == then


def test_the_list_names_no_last_game_before_the_first(capsys):
    write_config("players: Anna, Sam")
    evening("sam is a little one")
    assert main(["family"]) == 0
    assert capsys.readouterr().out.endswith("\nFireflies in the jar: 0.\n")


def test_undo_takes_back_narration_only_but_not_a_change_of_volume():
    evening("narration only", "quieter", "undo")
    assert (load_settings().narration_only, load_settings().voice_volume) == (False, 0.6)


@pytest.mark.parametrize("said", [["eyes too"], ["eyes too", "narration only"]])
def test_undo_does_not_make_the_narration_only_flag_last(said):
    play = Typed(request=Request(seed=1), disk=Disk(None), narration_only=True)
    play.type(*said, *["undo"] * len(said), "quieter")
    assert play.port.settings.narration_only and not load_settings().narration_only


def test_a_repeat_does_not_take_back_teach_us_again():
    play = played_out(*ANIMALS)
    play.type("teach us again", "repeat", "no")
    assert [key for key in FamilyFile().load().lessons if key.startswith("firefly.")] == []
    assert [key for key in play.port._engine._table.told if key.startswith("firefly.")] == []


def test_undo_takes_back_teach_us_again():
    play = played_out(*ANIMALS)
    play.type("teach us again", "undo", "no")
    assert "Four fireflies are hiding" not in evening("yes").aloud()


@pytest.mark.parametrize("command", ["dolphin is joining", "tiger is not playing"])
def test_undo_takes_back_a_change_of_players(command):
    play = played_out(*ANIMALS)
    before = FamilyFile().load()
    play.type(command, "undo")
    after = FamilyFile().load()
    assert (after.members, after.seated) == (before.members, before.seated)


def test_undo_takes_back_help_before_the_first_game():
    write_config("players: Anna, Sam")
    evening("sam is a little one", "undo")
    assert little_ones() == []


@pytest.mark.parametrize("after_a_game", [True, False])
def test_forgetting_is_final(after_a_game):
    play = played_out(*ANIMALS)
    play = play if after_a_game else evening()
    assert "It's done" in play.type("forget us", "yes")
    since = len(play.events)
    assert "nothing to take back" in play.type("undo")
    play.type("score", "repeat")
    assert not mentions(play.aloud(since), "puppy") and stored() == ""


def test_forgetting_that_fails_says_so_and_keeps_the_family(monkeypatch):
    evening(*ANIMALS)
    play = evening("no", "forget us")

    def refuse(*_, **__):
        raise PermissionError(13, "Permission denied")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "unlink", refuse)
        reply = play.type("yes")
        assert main(["family", "forget"]) == main(["family", "forget", "puppy"]) == 2
    assert "couldn't forget" in reply and "It's done" not in reply
    play.type("yes")
    assert play.last("started")["players"] == ["tiger", "puppy"]


def test_a_forgotten_name_is_nowhere():
    evening(*ANIMALS)
    assert main(["family", "name", "puppy", "Zoë"]) == 0
    evening("no", "yes", "roll")
    (clip := paths.speech_cache_dir() / "voice/hello.pcm").parent.mkdir(parents=True)
    clip.touch()
    assert main(["family", "forget", "zoë"]) == 0
    assert "Zo" not in stored() + evening().aloud() and not clip.exists()


def test_forgetting_one_who_was_not_playing_keeps_the_unfinished_game():
    played_out(*ANIMALS).type("dolphin is joining", "tiger is not playing", "yes", "roll")
    assert main(["family", "forget", "tiger"]) == 0
    assert evening().ask["id"] == "resume"


@pytest.mark.parametrize("who", [[], ["puppy"]])
def test_forgetting_removes_the_files_that_were_set_aside(who):
    evening(*ANIMALS, "roll")
    for name in ("save.json", "family.json"):
        path = paths.state_dir() / name
        path.write_text(path.read_text()[:200])
    shutil.copy(paths.state_dir() / "save.previous.json", paths.state_dir() / "save.json.kept-1")
    evening("no", *ANIMALS)
    assert len(list(paths.state_dir().glob("*.damaged-1"))) == 2
    assert main(["family", "forget", *who]) == 0
    assert "puppy" not in stored()


@pytest.mark.parametrize(
    "answers",
    [
        (*ANIMALS, "roll", "pond", "undo"),
        ("fairy contest", "three", "puppy", "tiger", "turtle", "puppy", "ready", "done"),
    ],
)
def test_a_new_name_counts_in_the_unfinished_game(answers):
    evening(*answers)
    assert main(["family", "name", "puppy", "Ann"]) == main(["family", "name", "Ann", "Anna"]) == 0
    assert '"Ann"' not in stored()
    play = played_out("yes")
    assert "Anna" in play.last("over")["scores"] and not mentions(play.aloud(), "puppy")


def test_a_name_that_the_unfinished_game_has_a_use_for_waits_for_the_next(capsys):
    evening(*ANIMALS, "roll")
    assert main(["family", "name", "puppy", "red"]) == 0
    assert "keeps the old name" in capsys.readouterr().out
    assert "puppy" in played_out("yes").last("over")["scores"]


def test_whatever_is_announced_is_on_disk_already():
    play, seen = evening(*ANIMALS), []

    def look(output):
        if isinstance(output, Over) or (isinstance(output, Line) and "little one" in output.text):
            family = FamilyFile().load()
            seen.append((family.jar, family.members["tiger"].little_one, SaveFile().path.exists()))

    play.port.subscribers.append(look)
    play.play_out()
    play.type("tiger is a little one")
    assert seen == [(1, None, False), (1, True, False)]


def test_a_kill_as_the_game_ends_leaves_one_firefly_and_no_game_to_end_again(monkeypatch):
    play = evening(*ANIMALS)

    def kill(_):
        raise SystemExit

    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(SaveFile, "discard", kill)
        play.play_out()
    assert SaveFile().path.exists() and not play.all("over")
    assert (evening().ask["id"], FamilyFile().load().jar) == ("game", 1)


@pytest.mark.parametrize("is_running", [True, False])
def test_the_latest_word_on_a_players_help_wins(is_running):
    write_config("players: [Anna, {name: Sam, little_one: yes}]")
    play = played_out(*CHILDREN)
    play.type("sam is not a little one")
    assert little_ones() == []
    set_setting("players.sam.little_one", "yes")  # as the file says already
    assert little_ones() == ["Sam"]
    play = play if is_running else evening()
    play.type("yes")
    assert play.now.little_ones == ["Sam"]


def test_help_by_voice_outlasts_other_edits_and_never_comes_back_once_overruled():
    write_config("players: Anna, Sam")
    played_out(*CHILDREN).type("sam is a little one")
    set_setting("players.Anna.blind", "yes")
    set_setting("players", "Sam, Anna, Leo")
    assert little_ones() == ["Sam"]
    for word in ("yes", "no"):
        write_config(f"players: [Anna, {{name: Sam, little_one: {word}}}]")
        evening()
    assert little_ones() == []


def test_a_setting_by_voice_never_comes_back_once_overruled(tmp_path):
    evening("faster")
    (other := tmp_path / "other.yaml").write_text("speed: 3")
    assert (load_settings(other).speed, load_settings().speed) == (3, 1.2)
    for speed in (2, 1):
        write_config(f"speed: {speed}")
        assert load_settings().speed == speed


@pytest.mark.parametrize("in_the_file", [True, False])
def test_players_who_are_named_later_take_the_seats(in_the_file):
    played_out("firefly", "two", "dolphin", "unicorn", "short")
    write_config("players: Anna, Sam") if in_the_file else set_setting("players", "Anna, Sam")
    assert "Anna and Sam" in evening().aloud()


def test_a_running_game_follows_the_file_and_its_players_keep_their_seats(caplog):
    play = evening(*ANIMALS)
    write_config("speed: fast")
    play.type("roll")
    assert "stay as they were" in caplog.text
    write_config("players: Anna, Sam\nspeed: 2\nvoice: piper")
    play.play_out()
    assert list(play.last("over")["scores"]) == ["puppy", "tiger"]
    assert (play.port.settings.speed, play.port.settings.voice) == (2, "espeak")
    play.type("yes")
    assert sorted(play.last("started")["players"]) == ["Anna", "Sam"]


def test_an_answer_to_a_question_that_an_edit_has_dropped_is_no_move():
    play = evening("firefly", "two")
    write_config("players: Anna, Sam")
    play.session.send(Answer("puppy", "voice"))
    assert (play.last("heard")["answer"], play.ask["id"]) == (None, "game")


def test_a_family_of_version_1_keeps_its_players_and_help_whatever_the_config_says():
    write_config("players: [Leo, {name: tiger, little_one: no}]")
    paths.state_dir().mkdir(parents=True)
    shutil.copy(SAMPLES / "family-v1.json", FamilyFile().path)
    before = FamilyFile().load()
    evening()
    after = FamilyFile().load()
    assert json.loads(FamilyFile().path.read_text())["version"] == 2
    assert after.model_dump(exclude={"configured"}) == before.model_dump(exclude={"configured"})
    play = evening("yes")
    assert (play.now.players, play.now.little_ones) == (["tiger", "Anna"], ["tiger"])


def test_a_family_of_version_2_opens_whole():
    paths.state_dir().mkdir(parents=True)
    shutil.copy(SAMPLES / "family-v2.json", FamilyFile().path)
    written, family = json.loads(FamilyFile().path.read_text()), FamilyFile().load().model_dump()
    for member in written["members"].values():
        member["deaf"] = None  # added since
    assert all(family[key] == written[key] for key in written.keys() - {"version", "checksum"})
    write_config("players: [Anna, {name: Sam, blind: yes}]")
    play = evening("yes")
    assert (play.now.players, play.now.little_ones) == (["Sam", "Anna"], ["Anna"])


def test_remembered_settings_of_version_2_open():
    paths.config_dir().mkdir(parents=True)
    shutil.copy(SAMPLES / "remembered-v2.json", paths.config_dir() / "remembered.json")
    assert load_settings().speed == 1.2
