"""A family over several evenings."""

import shutil
from pathlib import Path

import pytest

from tests.rigs.typed import Typed, mentions
from voicegame.cli.main import main
from voicegame.engine.request import Request
from voicegame.frontends.storage import Disk
from voicegame.games.fairy.deck import GOBLIN
from voicegame.store import paths
from voicegame.store.config.layers import load_settings
from voicegame.store.state.family_file import FamilyFile

FIREFLY = ("firefly", "two", "puppy", "tiger", "short")
ALONE = ("fairy", "just me", "puppy", "rose")
SAMPLE = Path(__file__).parents[1] / "samples/family-v1.json"


def evening(seed=1, **options):
    return Typed(request=Request(seed=seed), disk=Disk(None), **options)


def finish(play, **how):
    ended = len(play.all("over"))
    play.play_until(lambda: len(play.all("over")) > ended, **how)


def first_evening(answers=FIREFLY, **options):
    play = evening(**options)
    play.type(*answers)
    finish(play, skill=0.9)
    return play


@pytest.mark.parametrize("answer", ["yes", "firefly dance"])
def test_a_later_evening_is_at_the_first_roll_after_one_answer_and_few_words(answer):
    first_evening().type("no")
    play = evening()
    play.type(answer)
    started = play.last("started")
    assert (play.ask["id"], started["players"], started["gems"]) == ("roll", ["tiger", "puppy"], 12)
    assert len(play.aloud().split()) <= 60


def test_again_starts_at_once_with_the_next_child_and_another_story():
    play = first_evening(("fairy", "three", "puppy", "tiger", "turtle", "lily", "tiger"))
    assert "jar" in play.aloud()
    story = play.type("again!")
    assert play.last("started")["players"] == ["turtle", "puppy", "tiger"]
    assert story.split(".")[0] not in play.aloud()[: -len(story)]
    assert play.game.state.fairy == "lily"
    finish(play)
    assert "That makes 2" in play.aloud()


def test_another_game_keeps_the_players_unless_they_say_otherwise():
    first_evening().type("magic fairy", "rose", "puppy", "stop the game", "yes")
    play = evening()
    play.type("no", "no", "firefly", "no", "just me", "monkey", "short")
    assert play.last("started")["players"] == ["monkey", "robot"]


@pytest.mark.parametrize(
    "answers",
    [("the long firefly game",), ("long", "yes"), ("no", "firefly", "yes", "long")],
)
def test_a_later_evening_can_have_a_game_of_another_length(answers):
    first_evening().type("no")
    play = evening()
    play.type(*answers)
    assert play.last("started")["gems"] == 30


@pytest.mark.parametrize("answer", ["yes, a long one", "the long firefly game"])
def test_so_can_the_next_game(answer):
    play = first_evening()
    play.type(answer)
    assert [each["gems"] for each in play.all("started")] == [12, 30]


def test_players_join_and_sit_out_and_a_visitor_has_the_lessons():
    play = first_evening()
    play.type("someone is joining", "dolphin", "tiger is not playing", "teach us again")
    assert "Four fireflies are hiding" in play.type("yes")
    assert play.last("started")["players"] == ["dolphin", "puppy"]


def test_a_parent_sets_help_and_settings_by_voice_and_they_last():
    play = first_evening()
    assert "Tiger is a little one now" in play.type("tiger is a little one")
    play.type("we have a blind player", "puppy", "use the spell book", "make the robot hard", "no")
    assert (load_settings().secret, load_settings().robot) == ("book", "hard")
    later = evening()
    later.type("yes")
    assert later.now.little_ones == ["tiger"]
    assert FamilyFile().load().members["puppy"].blind


def test_undo_takes_back_a_change_to_the_family():
    first_evening().type("tiger is a little one", "undo", "no")
    family = FamilyFile().load()
    assert (family.members["tiger"].little_one, family.jar) == (None, 1)


def test_forget_us_is_confirmed_and_leaves_nothing():
    first_evening().type("forget us", "no", "no")
    play = evening()
    play.type("forget us", "yes")
    assert list(paths.state_dir().glob("*json*")) == []
    assert "yes" not in play.ask["choices"] and "yes" not in evening().ask["choices"]


def test_forgetting_on_the_shelf_leaves_no_game_to_offer():
    play = Typed(request=Request(seed=1, shelf=True), disk=Disk(None))
    play.type("let's play", *FIREFLY, "roll", "stop the game", "yes", "let's play")
    assert play.ask["id"] == "resume"
    play.type("no", "forget us", "yes", "stop the game", "yes", "let's play")
    assert play.ask["id"] == "game"


@pytest.mark.parametrize("is_known", [True, False])
def test_a_resumed_game_fills_the_jar_of_a_family_and_then_exits(is_known):
    if is_known:
        evening().type(*FIREFLY, "roll")
    else:
        Typed("firefly", 2, disk=Disk(None)).type("roll")
    play = Typed(request=Request(resume=True), disk=Disk(None))
    play.play_out(skill=1)
    assert play.port.finished
    assert (FamilyFile().load().jar, "jar" in play.aloud()) == (is_known, is_known)


def test_help_and_settings_can_be_changed_before_the_first_game():
    play = evening(names=["Anna"])
    play.type("anna is blind", "use the spell book", "firefly", "two", "anna", "tiger")
    assert "Tiger is a little one now" in play.type("tiger is a little one")
    play.type("we have a little one", "anna", "undo", "nobody", "the little one")
    assert (play.now.little_ones, play.now.gems) == (["tiger"], 12)
    assert (FamilyFile().load().members["Anna"].blind, load_settings().secret) == (True, "book")


def test_a_named_game_neither_reads_nor_writes_the_family():
    first_evening().type("no")
    before = (paths.state_dir() / "family.json").read_bytes()
    play = Typed("firefly", 2, disk=Disk(None))
    play.play_out()
    assert "Four fireflies are hiding" in play.aloud()
    assert (paths.state_dir() / "family.json").read_bytes() == before


def test_a_damaged_file_is_set_aside_and_the_one_before_is_used():
    first_evening().type("no")
    (paths.state_dir() / "family.json").write_text('{"version": 1, "che')
    play = evening()
    assert "damaged" in play.aloud() and "yes" in play.ask["choices"]


def test_the_first_version_of_the_file_opens_whole():
    paths.state_dir().mkdir(parents=True)
    shutil.copy(SAMPLE, paths.state_dir() / "family.json")
    play = evening()
    play.type("yes")
    assert (play.last("started")["players"], play.now.little_ones) == (["tiger", "Anna"], ["tiger"])


def test_the_command_lists_names_and_forgets(capsys):
    first_evening().type("tiger is a little one", "no")
    assert main(["family", "name", "Puppy", "Zoë Ann"]) == 0
    assert [main(["family", *words]) for words in (["name", "bob", "x"], ["name", "tiger"])] == [
        2,
        2,
    ]
    assert main(["family"]) == 0
    assert "Zoë Ann\ntiger, little one" in capsys.readouterr().out
    assert "Zoë Ann and tiger" in evening().aloud()
    assert main(["family", "forget", "tiger"]) == 0
    assert list(FamilyFile().load().members) == ["Zoë Ann"]
    assert main(["family", "forget"]) == 0
    assert not FamilyFile().load().members


@pytest.mark.parametrize("game", ["firefly", "fairy", "fairy-contest"])
def test_every_child_hears_something_good_at_the_end(game):
    play = Typed(game, 3)
    play.play_out(skill=0.5)
    ending = [say["text"] for say in play.all("say", play.events.index(play.last("over")))]
    for name in play.last("started")["players"]:
        assert any(mentions(line, name) and line.endswith("!") for line in ending)


def pictures(play, since=0):
    return [drawn["card"] for drawn in play.all("drawn", since) if drawn["card"] != GOBLIN]


def test_a_child_alone_gets_fresh_pictures_unless_there_is_a_seed():
    play = first_evening(ALONE, seed=None)
    had, since = pictures(play), len(play.events)
    play.type("again")
    finish(play, skill=1)
    assert not set(had) & set(pictures(play, since))
    seeded = evening(seed=5)
    seeded.type("yes")
    assert seeded.now.pile == Typed("fairy", 1, 5).now.pile


def test_a_picture_that_comes_again_is_told_another_way():
    first = first_evening((*ALONE, "you draw it"))
    first.type("no")
    second = evening()
    second.type("yes", "you draw it")
    picture = second.game.context.picture
    assert picture.name == pictures(first)[0]
    assert picture.telling[0] in second.aloud() and picture.telling[0] not in first.aloud()


@pytest.mark.parametrize(
    ("robot", "skill", "change"), [("auto", 1, -1), ("auto", 0, 1), ("easy", 1, 0)]
)
def test_the_robot_adjusts_between_games_unless_its_level_is_set(robot, skill, change):
    play = evening(robot=robot, seed=3)
    play.type("firefly", "just me", "puppy", "long")
    before = play.game.state.robot.forgetting
    finish(play, skill=skill)
    play.type("again")
    after = play.game.state.robot.forgetting
    assert (after > before) - (after < before) == change
