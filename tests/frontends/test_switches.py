import random

import pytest

from tests.rigs.room import spoken
from voicegame.engine.phrases.commands import any_time_commands

QUICK = {"microphone": "off", "speed": 3, "wordiness": "brief", "scan_seconds": 0.5}


def press_on(play, answer):
    """With one switch, wait until `answer` is on offer."""
    since = len(play.events)
    play.until(lambda: [offer["answer"] for offer in play.all("offered", since)][-1:] == [answer])
    play.wand("press")


def step_to(play, answer):
    for _ in range(40):
        play.wand("next")
        if play.last("offered")["answer"] == answer:
            play.wand("press")
            return
    pytest.fail(f"{answer} was never offered")


@pytest.mark.parametrize("game", ["firefly", "fairy", "fairy-contest"])
@pytest.mark.parametrize(("switches", "pick"), [(1, press_on), (2, step_to)])
def test_a_whole_game_with_switches_and_no_microphone(game, switches, pick):
    rng = random.Random(3)
    with spoken(None, None, switches=switches, **QUICK) as play:
        play.room.wait_for_turn()
        pick(play, game)
        while not play.all("over"):
            play.room.wait_for_turn()
            pick(play, play.solution or rng.choice([*play.ask["choices"]]))
    assert play.last("started")["game"] == game
    assert {heard["via"] for heard in play.all("heard")} == {"wand"}


@pytest.mark.parametrize("command", [any_time_commands()[index].answer for index in (0, -1)])
def test_one_switch_reaches_the_any_time_commands(command):
    with spoken(switches=1, **QUICK) as play:
        press_on(play, "commands")
        press_on(play, command)
    assert play.last("heard")["answer"] == command


@pytest.mark.parametrize(
    ("before", "command"),
    [
        *((["commands"], name) for name in ("don't know", "you choose", "wait", "new game")),
        (["ready"], "peeked"),
        (["ready", "done"], "draw it again"),
    ],
)
@pytest.mark.parametrize(("switches", "pick"), [(1, press_on), (0, step_to)])
def test_a_switch_or_a_wand_reaches_what_children_need_to_say(before, command, switches, pick):
    with spoken("fairy", 3, switches=switches, **QUICK) as play:
        for answer in (*before, command):
            play.room.wait_for_turn()
            pick(play, answer)
    assert play.last("heard")["answer"] == command


def test_a_switch_reaches_pictures_beyond_the_magic_board():
    with spoken("fairy", 1, switches=2, **QUICK) as play:
        play.room.wait_for_turn()
        step_to(play, "you draw it")
        play.room.wait_for_turn()
        other = next(name for name in play.ask["choices"] if name not in play.game.board())
        step_to(play, "others")
        step_to(play, other)
    assert play.last("guessed")["picture"] == other


def test_offering_stops_in_a_pause_that_a_press_ends():
    with spoken(switches=1, **QUICK) as play:
        play.until(lambda: play.all("ask") and play.ask["id"] == "paused")
        offers = len(play.all("offered"))
        play.room.wait(20)
        assert len(play.all("offered")) == offers
        play.wand("press")
    assert play.ask["id"] == "roll"


def test_a_flick_names_a_corner_and_a_press_touches_it():
    with spoken(**QUICK) as play:
        play.room.wait_for_turn()
        play.wand("shake")
        play.room.wait_for_turn()
        play.wand("aim", corner=0)
        play.wand("aim", corner=3)
        assert (play.last("say")["text"], play.all("touched")) == ("The waterfall?", [])
        play.wand("press")
    assert play.last("touched")["corner"] == "waterfall"


def test_a_press_skips_talk_but_answers_nothing_before_the_facts_are_told():
    with spoken(microphone="off") as play:
        play.wand("press")
        play.room.wait_for_turn()
    assert not play.all("heard")
    assert "Welcome" not in play.aloud()
    assert play.aloud().endswith("Say roll!")
    assert play.aloud().count("firefly is") == 4


def test_a_corner_button_alone_answers_a_question_that_has_no_corners():
    with spoken(None, None, **QUICK) as play:
        play.room.wait_for_turn()
        play.wand("touch", corner=2)
        play.until(lambda: play.last("offered")["answer"] == "fairy")
        play.wand("touch", corner=0)
    assert play.last("heard")["answer"] == "fairy"
