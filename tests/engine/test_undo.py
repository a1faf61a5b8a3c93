"""Undo mends a mishearing, and is no way to peek."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.rigs.typed import Typed, lights_in
from voicegame.engine.inputs import Answer
from voicegame.engine.request import Request
from voicegame.frontends.storage import Disk
from voicegame.games.fairy.deck import GOBLIN


def wrong(play):
    return next(said for answer, said in play.ask["choices"].items() if answer != play.solution)


def can_take_back_a_miss(play):
    before = len(play.all("undone"))
    play.type(wrong(play), "undo")
    return len(play.all("undone")) > before


def to_touch_by(play, player):
    play.play_until(lambda: (play.ask["id"], play.ask["player"]) == ("touch", player), skill=0)


def test_each_player_has_two_take_backs_and_never_two_in_a_turn():
    play = Typed("firefly", 2)
    allowed = []
    for player in ("puppy", "tiger", "puppy", "puppy", "tiger"):
        to_touch_by(play, player)
        allowed.append(can_take_back_a_miss(play))
        if allowed[-1]:
            assert not can_take_back_a_miss(play)
    assert allowed == [True, True, True, False, True]


def test_several_undos_in_a_row_are_one_take_back_and_a_roll_is_free():
    play = Typed("firefly", 2)
    play.type(*["roll", "undo"] * 3, "roll")
    play.type(wrong(play), "roll", "undo", "undo", "undo")
    assert len(play.all("undone")) == 6
    assert len(play.game.saved()["take_backs"][1]) == 1


def test_a_parent_can_lift_the_limits():
    play = Typed("firefly", 2, undo="always")
    play.type("roll")
    assert all(can_take_back_a_miss(play) for _ in range(4))


def test_the_count_is_saved():
    play = Typed("firefly", 2, disk=Disk(None))
    play.type("roll")
    assert can_take_back_a_miss(play)
    assert not can_take_back_a_miss(Typed(request=Request(resume=True), disk=Disk(None)))


@pytest.mark.parametrize(("away_s", "lit"), [(30, 0), (600, 4)])
def test_a_quick_stop_and_resume_lights_no_firefly(away_s, lit):
    play = Typed(request=Request(seed=1, shelf=True))
    play.port.clock = lambda: 0
    play.type("let's play", "firefly", "one", "puppy", "short", "roll", "stop the game", "yes")
    play.port.clock = lambda: away_s
    assert lights_in(play.type("let's play", "yes")) == lit
    assert play.ask["id"] == "touch"


def test_an_undone_steal_cannot_name_the_card_that_it_showed():
    play = Typed("fairy-contest", 3)
    play.play_until(lambda: play.ask["id"] == "steal_picture", skill=1)
    shown, place = play.best, str(play.now.place)
    play.type(wrong(play), "undo")
    guesses = len(play.all("guessed"))
    assert "just seen" in play.type(shown)
    assert "just seen" in play.type("undo", place, shown)
    assert len(play.all("guessed")) == guesses


@pytest.mark.parametrize("game", ["fairy", "fairy-contest"])
@settings(max_examples=6)
@given(seed=st.integers(0, 10**6))
def test_a_picture_that_was_told_is_never_dealt_again(game, seed):
    play, rng = Typed(game, 3, seed, undo="always"), random.Random(seed)
    while not play.port.finished:
        play.type(*["undo"] * rng.randint(1, 4)) if rng.random() < 0.08 else play.answer(rng, 0.3)
    told, card = {"": None}, ""
    for event in play.events:
        if event["type"] == "drawn":
            card = event["card"]
            assert card == GOBLIN or card not in told
        elif event["type"] == "undone":
            card = event["state"]["card"]
        elif event["type"] in ("laid", "removed") or event.get("secret"):
            told[event.get("card", card)] = None


def test_a_run_of_undos_explains_a_replaced_card_once():
    play = Typed("fairy", 2, undo="always")
    play.type("ready", "done", play.game.rules.card.name)
    play.type("undo", "undo")
    assert len(play.all("undone")) == 2 and play.aloud().count("no secret now") == 1


def say(play, answer, **how):
    play.session.send(Answer(answer, "voice", **how))


def test_a_correction_in_time_replaces_the_answer_once_and_is_not_charged():
    play = Typed("firefly", 2)
    play.type("roll")
    first, second, third = [corner for corner in play.ask["choices"] if corner != play.solution]
    number = play.port.ask.number
    say(play, first)
    say(play, second, number=number, result_unheard=True)
    say(play, third, number=number + 2, result_unheard=True)
    kinds = [event["type"] for event in play.events if event["type"] in ("touched", "undone")]
    assert kinds == ["touched", "undone", "touched"]
    assert play.last("touched")["corner"] == second
    assert "take_backs" not in play.game.saved()


def test_a_correction_after_the_result_changes_nothing():
    play = Typed("firefly", 2)
    play.type("roll")
    number, best, miss = play.port.ask.number, play.solution, wrong(play)
    say(play, miss)
    say(play, best, number=number, result_unheard=False)
    assert [touch["corner"] for touch in play.all("touched")] == [miss]


@pytest.mark.parametrize("before", [("roll",), ("practise", "red", "roll")])
@pytest.mark.parametrize(("undo", "lights"), [(True, 0), ("always", 4)])
def test_taking_back_the_first_roll_does_not_light_the_fireflies_again(before, undo, lights):
    play = Typed("firefly", 2, undo=undo)
    play.type(*before, "undo", "undo")
    assert lights_in(play.type("show me again")) == lights
    assert play.ask["id"] == "roll" or lights
