import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.rigs.typed import Typed, mentions
from voicegame.engine.chance import Chance
from voicegame.games.firefly.board import COLOURS, CORNERS
from voicegame.games.firefly.events import Swapped, Touched
from voicegame.games.firefly.robot import Robot

QUESTIONS = ["help", "score", "whose turn is it", "where am i", "what am i looking for"]
QUESTIONS += ["what can i say", "how do we play", "show me again", "practise"]


def named(text, words):
    return [word for word in re.findall(r"\w+", text.lower()) if word in words]


def at_a_card(length=2):
    for seed in range(100):
        play = Typed("firefly", 2, seed)
        play.type("roll")
        if len(play.now.wanted) == length:
            return play
    raise AssertionError("no seed begins with such a card")


def test_each_firefly_is_lit_at_the_start_and_again_on_request():
    play = Typed("firefly", 2)
    for told in (play.aloud(), play.type("show me again")):
        lit = dict(zip(named(told, CORNERS), named(told, COLOURS), strict=True))
        assert lit == play.last("placed")["corners"]


def test_practice_takes_colours_and_a_roll_ends_it():
    play = Typed("firefly", 2)
    play.type("practise")
    assert (play.ask["id"], tuple(play.ask["choices"])) == ("practice", COLOURS)
    play.type(play.best, "roll")
    assert play.last("practised")["right"]
    assert play.ask["id"] == "touch"


@pytest.mark.parametrize(
    "said", ["castle", "Um, the castle please", "top right", "2", "red is at the castle"]
)
def test_a_corner_has_many_names(said):
    play = Typed("firefly", 2)
    play.type("roll", said)
    assert play.last("touched")["corner"] == "castle"


def test_naming_a_lit_corner_is_asked_again_at_no_cost():
    play = at_a_card()
    first = play.best
    play.type(first)
    assert "already" in play.type(first)
    assert len(play.all("touched")) == 1
    play.type(play.best)
    assert play.last("gems")["count"] == 2


def test_a_colour_sends_that_firefly_first():
    play = at_a_card(3)
    last = play.now.wanted[-1]
    for _ in range(3):
        play.type(play.best)
    start = play.game.rules.corner_of(last)
    play.type(last)
    play.type(next(iter(play.ask["choices"])))
    assert play.last("swapped")["corners"][0] == start


def test_a_setting_rolls_for_the_players_once_they_have_begun():
    play = Typed("firefly", 2, auto_roll=True)
    play.play_out()
    assert [ask["id"] for ask in play.all("ask")].count("roll") == 1


def test_a_little_one_is_set_by_name():
    play = Typed("firefly", 2, names=[{"name": "Sam", "little_one": "yes"}])
    play.type("roll")
    play.type(next(corner for corner in CORNERS if corner != play.best))
    assert (play.ask["id"], play.ask["player"], len(play.ask["choices"])) == ("touch", "Sam", 3)


def test_a_lone_child_plays_the_robot_and_is_asked_only_on_her_turn():
    play = Typed("firefly", 1)
    play.play_out()
    assert play.last("started")["players"] == ["puppy", "robot"]
    assert {ask["player"] for ask in play.all("ask")} == {"puppy"}
    assert play.last("over")["scores"]["robot"] > 0


@pytest.mark.parametrize("naming", [False, True])
def test_a_harder_robot_wins_more_gems(naming):
    def gems(level):
        games = [Typed("firefly", 1, seed, robot=level, name_the_light=naming) for seed in range(4)]
        for play in games:
            play.play_out()
        return sum(play.last("over")["scores"]["robot"] for play in games)

    assert gems("easy") < gems("medium") < gems("hard")


def test_the_robot_believes_what_it_is_told():
    robot = Robot("robot", 0, Chance(0))
    robot.observe(Touched("pond", "red", right=True, again=False))
    robot.observe(Swapped(["pond", "garden"]))
    assert robot.find("red", list(CORNERS)) == "garden"
    assert {robot.find("blue", list(CORNERS)) for _ in range(30)} == set(CORNERS) - {"garden"}


@settings(max_examples=6)
@given(st.integers(0, 10**6), st.booleans())
def test_nothing_but_a_touch_says_where_a_colour_is(seed, naming):
    play, rng = Typed("firefly", 2, seed, name_the_light=naming), random.Random(seed)
    play.type("roll")
    begun = len(play.events)
    for _ in range(40):
        play.type(rng.choice(QUESTIONS))
        play.answer(rng)
    lit = None
    for happened in play.events[begun:]:
        if happened["type"] == "touched":
            lit = [happened["corner"]], [happened["colour"]]
        elif happened["type"] == "say":
            pair = named(happened["text"], CORNERS), named(happened["text"], COLOURS)
            assert not all(pair) or pair == lit, happened["text"]


def test_name_the_light_never_says_the_colour_that_it_asks_for():
    play = Typed("firefly", 2, name_the_light=True, names=[{"name": "Sam", "little_one": True}])
    told = play.type("roll")
    colour = play.best
    told += play.type("where am i") + play.type("what am i looking for") + play.type("repeat")
    told += play.type(next(other for other in COLOURS if other != colour))
    assert play.ask["id"] == "light"
    assert not mentions(told, colour)


class Listener:
    """Plays from the narration's words alone."""

    def __init__(self):
        self.colours, self.asked = {}, ""

    def hear(self, line):
        corners, colours = named(line, CORNERS), named(line, COLOURS)
        if len(corners) == len(colours) == 1:
            self.colours[corners[0]] = colours[0]
        elif len(corners) == 2 and "swap" in line:
            one, other = corners
            self.colours[one], self.colours[other] = self.colours[other], self.colours[one]
        self.asked = line

    def answer(self):
        if not (colours := named(self.asked, COLOURS)):
            return "roll"
        flying = re.search("fly |fly\\?|send|where to", self.asked.lower().replace("firefly", ""))
        return next(at for at, here in self.colours.items() if (here == colours[0]) != bool(flying))


@pytest.mark.parametrize("wordiness", ["brief", "normal", "full"])
@pytest.mark.parametrize("players", [1, 3])
def test_a_player_who_only_hears_the_words_never_misses(wordiness, players):
    play = Typed("firefly", players, 7, narration_only=True, wordiness=wordiness)
    listener, heard = Listener(), 0
    for _ in range(400):
        for say in play.all("say", heard):
            listener.hear(say["text"])
        heard = len(play.events)
        if play.all("over"):
            break
        is_touch = play.ask["id"] == "touch"
        play.type(listener.answer())
        assert not is_touch or play.all("touched", heard)[0]["right"]
    assert sum(play.last("over")["scores"].values()) == 30
