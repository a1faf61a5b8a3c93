"""What a child hears when she has not given an answer."""

import pytest

from tests.rigs.typed import Typed
from voicegame.engine.inputs import Answer
from voicegame.games.firefly.board import CORNERS


def at_touch(players=2, **options):
    play = Typed("firefly", players, **options)
    play.type("roll")
    return play


def speak(play, is_try=True):
    """Say something aloud that is no answer, and give the reply."""
    since = len(play.events)
    play.session.send(Answer(None, "voice", is_try=is_try))
    return play.aloud(since)


@pytest.mark.parametrize("text", ["", "pass the juice", "not the pond!", "the pond or the castle?"])
def test_a_typed_miss_makes_no_move_and_is_told_what_is_needed(text):
    play = at_touch()
    reply = play.type(text)
    assert all(corner in reply for corner in CORNERS)
    assert (play.last("heard")["answer"], play.ask["id"]) == (None, "touch")


@pytest.mark.parametrize(
    ("game", "before", "miss", "fitting"),
    [
        ("firefly", ["two", "puppy", "tiger", "short", "roll"], "green", "Which place?"),
        ("firefly", ["two", "puppy", "tiger", "short", "roll"], "that one", "where you point"),
        ("firefly", ["one", "puppy", "short", "practise"], "the pond", "Which colour"),
        ("firefly", ["two"], "a dinosaur", "unicorn"),
        ("fairy", ["two", "puppy", "tiger", "rose"], "me!", "Which of you?"),
        ("fairy", ["one", "puppy", "rose", "you draw it"], "is it a ball", "magic board"),
        (None, [], "what games are there", "hidden fireflies"),
    ],
)
def test_the_reply_fits_the_miss(game, before, miss, fitting):
    play = Typed(game)
    play.type("score", *before)
    asked = play.ask
    assert fitting in play.type(miss)
    assert (play.last("heard")["answer"], play.ask) == (None, asked)


def test_after_two_misses_the_choices_are_offered_one_at_a_time():
    play = at_touch()
    assert speak(play) and play.ask["id"] == "touch"
    assert "The pond? Yes or no?" in speak(play)
    play.type("no", "yes")
    assert play.last("touched")["corner"] == "castle"


def test_it_answers_no_talk_and_never_nags():
    play = at_touch()
    assert speak(play, is_try=False) == ""
    assert [bool(speak(play)) for _ in range(6)] == [True] * 4 + [False] * 2


def test_a_group_talks_over_its_guess_in_peace():
    play = Typed("fairy", 3, all_air_cards=True)
    play.type("ready", "done")
    assert [speak(play) for _ in range(3)] == [""] * 3


def test_not_knowing_makes_no_move_and_gets_the_choices_and_an_offer():
    play = at_touch()
    reply = play.type("I don't know")
    assert all(words in reply for words in (*CORNERS, "you choose"))
    assert "hint" not in reply and not play.all("touched")


@pytest.mark.parametrize("seed", range(6))
def test_a_child_alone_gets_one_true_hint_a_turn_and_the_same_dice(seed):
    hinted, plain = at_touch(1, seed=seed), at_touch(1, seed=seed)
    ruled_out = hinted.type("I don't know").split("is not at the ")[1].split(".")[0]
    assert ruled_out in CORNERS and ruled_out != hinted.best
    assert "hint" not in hinted.type("I don't know")
    for play in (hinted, plain):
        play.play_out()
    assert hinted.all("rolled") == plain.all("rolled")


def test_the_speaker_chooses_at_random_says_what_and_leaves_the_dice_alone():
    picked = set()
    for seed in range(12):
        chosen, told = at_touch(seed=seed), at_touch(seed=seed)
        reply = chosen.type("you choose")
        picked.add(corner := chosen.last("touched")["corner"])
        told.type(corner)
        assert f"the {corner}" in reply.split(".")[0]
        assert chosen.game.saved() == told.game.saved()
    assert len(picked) > 2


def test_the_speaker_does_not_choose_to_tell_a_secret():
    play = Typed("fairy", 2)
    play.type("you choose")
    assert play.ask["id"] == "ready"


def test_wait_keeps_the_question_open_and_the_speaker_quiet_for_half_a_minute():
    play = at_touch()
    play.type("wait")
    assert (play.port.wait_s, play.ask["id"], speak(play)) == (30, "touch", "")
    assert play.fall_silent() and play.port.wait_s == 8


def test_a_microphone_that_gives_only_zeros_is_mentioned_when_nobody_answers():
    play = at_touch()
    play.port.set_devices(seems_muted=True)
    assert "muted" in play.fall_silent(2) and play.ask["id"] == "touch"
    assert "muted" not in at_touch().fall_silent(2)


def test_a_new_game_is_confirmed_first():
    play = Typed()
    play.type("firefly", "one", "puppy", "short", "roll", "new game", "no")
    assert play.ask["id"] == "touch"
    play.type("new game", "yes")
    assert play.ask["id"] == "game"


@pytest.mark.parametrize(
    "lines",
    [
        ["two of us want the short firefly game"],
        ["there are two of us", "the short firefly game"],
        ["the firefly one", "two of us and a short game"],
        ["three of us want the long firefly game", "undo", "firefly for two players", "@short"],
    ],
)
def test_one_sentence_answers_several_questions_of_the_set_up(lines):
    play = Typed()
    play.type(*(line for line in lines if line[0] != "@"), "puppy", "tiger")
    for line in (line[1:] for line in lines if line[0] == "@"):
        play.type(line)
    started = play.last("started")
    assert (started["players"], started["gems"]) == (["puppy", "tiger"], 12)


def test_an_animal_that_is_taken_gets_its_own_reply():
    play = Typed("firefly")
    assert play.type("two", "tiger", "tiger").startswith("We have that one already. You can say")


def test_choices_that_the_question_lists_are_not_read_out_twice():
    play = Typed("firefly")
    play.type("two")
    assert play.type("pass the juice").lower().count("dolphin") == 1
