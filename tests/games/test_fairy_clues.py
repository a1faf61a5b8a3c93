"""A child alone gives clues in words, and the robot guesses."""

import pytest

from tests.rigs.typed import Typed
from voicegame.engine.inputs import Answer
from voicegame.games.fairy.clue_turn import best_guess, ready_made
from voicegame.games.fairy.deck import AIR, Card
from voicegame.games.fairy.pictures.pack import load_pack


def with_card(name):
    play = Typed("fairy", 1)
    play.now.card = Card(name, AIR)
    play.type("I want to draw")
    assert (play.ask["id"], play.ask["player"]) == ("clue", "puppy")
    return play


@pytest.mark.parametrize("card", ["ice cream", "ladder"])
def test_the_guess_comes_from_the_words_whatever_the_card(card):
    play = with_card(card)
    assert "Is it an ice cream?" in play.type("it's cold and you lick it")
    assert [each["owner"] for each in play.all("laid")][:1] == ["fairy"] * (card == "ice cream")


def test_the_robot_has_three_different_guesses():
    play = with_card("ladder")
    play.type("it's so slow", "it's so slow")
    assert play.port.view().board.robot_guesses == ("snail",)
    play.type("it has wings", "it twinkles")
    assert [each["guesses_left"] for each in play.all("clued")] == [2, 1, 0]
    assert (play.last("guessed")["player"], play.all("laid")[0]["owner"]) == ("robot", "goblin")


@pytest.mark.parametrize("words", ["it's a boat", "boats have a sail", "blah blah", "ready"])
def test_its_own_name_or_no_clue_at_all_costs_no_guess(words):
    play = with_card("sailboat")
    assert "boat" not in play.type(words)
    assert (play.ask["id"], play.all("clued")) == ("clue", [])


def test_a_command_is_still_a_command():
    play = with_card("house")
    play.type("I need the toilet")
    assert play.ask["id"] == "paused"


def test_a_switch_is_offered_a_clue_that_leads_to_her_picture():
    pack = load_pack(None)
    clues = ready_made(pack)
    assert [name for name in pack.names if best_guess(clues[name].phrases, pack, ()) != name] == []
    play = with_card("snail")
    play.session.send(Answer(clues["snail"].answer, "wand"))
    assert play.last("guessed")["right"]
