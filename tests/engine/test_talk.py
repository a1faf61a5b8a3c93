"""Remarks, trouble, descriptions, names and needs, in real games."""

import random

import pytest

from tests.rigs.typed import Typed
from voicegame.engine.inputs import Answer
from voicegame.engine.outputs import Wait
from voicegame.engine.phrases.matcher import Match
from voicegame.engine.phrases.remarks.topics import REPLIES, Remark
from voicegame.engine.phrases.understanding import Understood
from voicegame.engine.request import Request
from voicegame.frontends.storage import Disk
from voicegame.store.data import read_data
from voicegame.store.state.family_file import FamilyFile


def at_touch(seed=1, **options):
    play = Typed("firefly", 2, seed, **options)
    play.type("roll")
    return play


def at_guess():
    play = Typed("fairy", 3, 1)
    play.type("ready", "done")
    return play


def evening():
    return Typed(request=Request(seed=1), disk=Disk(None))


def say_remark(play, remark):
    since = len(play.events)
    play.session.send(Answer(None, "voice", understood=Understood(remark=remark)))
    return play.aloud(since)


@pytest.mark.parametrize("game", ["firefly", "fairy", "fairy-contest"])
def test_trouble_goes_to_a_grown_up_at_every_question_and_changes_nothing(game):
    play, rng, seen = Typed(game), random.Random(1), set()
    while not play.all("over"):
        if (asked := play.ask)["id"] not in seen:
            seen.add(asked["id"])
            assert "grown-up you trust" in play.type("I've cut my finger")
            assert (play.last("heard")["topic"], play.ask) == ("grown-up", asked)
            assert [each for each in play.outputs if isinstance(each, Wait)][-1].seconds >= 30
        play.answer(rng)
    assert len(seen) > 4


def test_trouble_is_answered_in_a_pause_and_however_often():
    play = at_touch()
    play.type("pause")
    assert all("grown-up" in play.type("I feel sick") for _ in range(5))
    assert play.ask["id"] == "paused"
    play.type("I'm finished")
    assert play.ask["id"] == "touch"


def test_remarks_cost_nothing_and_a_yes_to_no_question_is_no_move():
    play = at_touch()
    replies = [play.type(text) for text in ("why", "are you real", "I like your voice", "yes")]
    assert "how this game goes" in replies[0] and "not a person" in replies[1]
    assert replies[2] == "Where is the blue firefly?"  # it has chatted twice running
    assert play.ask["id"] == "touch" and not play.all("touched")
    play.type("castle")
    assert play.last("touched")["corner"] == "castle"


def test_a_check_is_dropped_when_she_talks_on():
    play = at_touch()
    assert play.type("the one with ducks") == "Do you mean the pond?"
    play.type("I had a sandwich at school", "yes")
    assert play.ask["id"] == "touch" and not play.all("touched")


def test_amid_chat_a_faint_answer_is_asked_about_or_passed_over_once():
    play = at_touch()
    play.type("I had a sandwich at school")
    assert "Did you say the castle?" in play.type("two")
    play.type("no", "a dragon")
    assert play.ask["id"] == "touch"
    assert play.type("a dragon") == "Do you mean the castle?"


def test_a_spoken_remark_is_answered_only_twice_running_and_only_if_it_is_for_the_speaker():
    play = at_touch()
    assert not say_remark(play, Remark("chat", "chat", is_for_speaker=False))
    jokes = [say_remark(play, Remark("question", "joke")) for _ in range(3)]
    assert jokes[0] and jokes[1] not in ("", jokes[0]) and not jokes[2]


def test_no_reply_ends_on_a_question_that_is_not_open():
    lines = read_data(REPLIES)["lines"]
    kinds = read_data(REPLIES.with_name("topics.yaml"))["remarks"].keys() & lines.keys()
    texts = [text for kind in kinds for text in [lines[kind]] if text]
    assert len(kinds) > 20 and "?" not in str(texts)


def test_a_sore_loser_is_comforted_and_offered_help():
    play = evening()
    play.type("firefly", "two", "puppy", "tiger", "short", "roll")
    assert "make it easier" in play.type("it's not fair")
    play.play_out()
    assert "Next time" in play.type("I lost I'm sad")
    assert (play.last("heard")["topic"], play.ask["id"]) == ("comfort", "again")


def test_a_word_is_explained_but_not_while_it_may_be_the_secret():
    play = Typed("fairy", 2, all_air_cards=True)
    assert "only pretend" in play.type("what's a goblin?")
    play.type("ready")
    assert "tornado" not in play.type("what is a tornado anyway").lower()


def test_a_description_that_fits_two_offers_both():
    play = at_touch()
    assert "That could be the pond, or the waterfall." in play.type("the wet one")
    assert play.type("no") == "Do you mean the waterfall?"
    play.type("yes")
    assert play.last("touched")["corner"] == "waterfall"


@pytest.mark.parametrize(
    ("text", "touched"),
    [
        ("the castle and then the pond", ["castle", "pond"]),
        ("castle, pond, garden", ["castle", "pond"]),
        ("garden, castle", ["garden"]),
        ("garden, no, castle, pond", ["castle", "pond"]),
        ("castle, no wait, pond", ["pond"]),
    ],
)
def test_the_places_of_a_card_are_touched_in_turn_up_to_the_first_miss(text, touched):
    play = at_touch(seed=18)
    reply = play.type(text)
    assert [each["corner"] for each in play.all("touched")] == touched
    assert [each["answer"] for each in play.all("heard")[1:]] == touched
    assert "yellow firefly?" not in reply


@pytest.mark.parametrize(
    ("first", "second", "scores", "undone"),
    [("castle", "pond", 2, 0), ("garden", "castle", 0, 0), ("garden", "no castle", 0, 1)],
)
def test_a_place_after_a_pause_is_the_next_one_unless_she_says_no(first, second, scores, undone):
    play = at_touch(seed=18)
    number = play.port.ask.number
    for text in (first, second):
        answer = text.split()[-1]
        play.session.send(Answer(answer, "voice", True, number, text, result_unheard=True))
    assert (play.now.scores["puppy"], len(play.all("undone"))) == (scores, undone)


def test_her_name_is_confirmed_at_the_set_up_and_remembered():
    play = evening()
    assert play.type("firefly", "two", "my name is Zoë") == "Is your name Zoë?"
    assert "animal" in play.type("yes", "I'm called Ben", "no")
    play.type("tiger", "short")
    assert play.last("started")["players"] == FamilyFile().load().seated == ["Zoë", "tiger"]


def test_a_spoken_name_that_is_not_known_falls_back_to_an_animal():
    play = evening()
    play.type("firefly", "two")
    remark = Understood(remark=Remark("chat", "name", "noodle"))
    play.session.send(Answer(None, "voice", text="my name is noodle", understood=remark))
    assert "can't make out that name" in play.aloud() and play.ask["id"] == "animal"


def test_a_name_in_mid_game_is_for_the_player_who_was_asked_and_keeps_her_gems():
    play = evening()
    play.type("firefly", "two", "puppy", "tiger", "short")
    play.play_until(lambda: play.now.scores["puppy"] and play.ask["player"] == "puppy", skill=1)
    scores = list(play.now.scores.values())
    play.type("my name is Amelia", "yes")
    assert play.now.scores == dict(zip(["Amelia", "tiger"], scores, strict=True))
    assert "Amelia" in Typed(request=Request(resume=True), disk=Disk(None)).aloud()


def test_a_need_that_is_told_early_is_asked_about_once_all_have_sat_down():
    play = evening()
    assert "which player" in play.type("my brother can't see")
    assert "Which player can't see?" in play.type("firefly", "two", "puppy", "tiger")
    play.type("tiger", "puppy is only three", "yes", "short")
    assert [(s.little_one, s.blind) for s in play.game.rules.roster.seats] == [
        (True, False),
        (False, True),
    ]
    assert FamilyFile().load().members["tiger"].blind


def test_a_need_in_mid_game_asks_which_player():
    play = at_touch()
    assert "Which player can't hear?" in play.type("my sister is deaf")
    play.type("tiger")
    assert [seat.deaf for seat in play.game.rules.roster.seats] == [False, True]
    assert play.ask["id"] == "touch"


def test_a_newcomer_joins_under_his_own_name_in_a_game_and_between_games():
    play = evening()
    play.type("firefly", "two", "puppy", "tiger", "short")
    assert play.type("Max wants to play too") == "Is Max joining us?"
    play.type("yes")
    play.play_out()
    play.type("Lucy wants to play too", "yes", "yes")
    assert {"Max", "Lucy"} < set(play.last("started")["players"])


@pytest.mark.parametrize("after_a_game", [False, True])
def test_a_newcomer_who_gives_his_name_takes_nobodys_seat(after_a_game):
    play = evening()
    play.type("firefly", "two", "puppy", "tiger", "short")
    if after_a_game:
        play.play_out()
    assert play.type("why", "someone is joining", "my name is Max") == "Is Max joining us?"
    play.type("yes")
    assert set(FamilyFile().load().seated) == {"puppy", "tiger", "Max"}


def test_her_brother_can_be_named_for_him():
    play = evening()
    play.type("firefly", "two", "puppy", "my brother is Max", "yes", "short")
    assert play.last("started")["players"] == ["puppy", "Max"]


@pytest.mark.parametrize("text", ["I feel thick", "it hurtth", "the garden is on fire"])
def test_trouble_is_found_through_a_lisp_and_beside_an_answer(text):
    assert "grown-up you trust" in at_touch().type(text)


def test_a_frightening_clue_is_a_clue_but_her_own_fright_is_trouble():
    play = Typed("fairy", 1, seed=4)
    play.play_until(lambda: play.ask["id"] == "clue")
    assert "grown-up you trust" in play.type("I'm scared of the wind")
    play.type("it's scary and windy")
    assert play.last("heard")["answer"] == "clue"


def test_nobody_gains_a_turn_by_coming_back_in_the_last_round():
    play = Typed("firefly", 3)
    play.type("last round", "yes", "roll", "pond", "puppy is leaving", "yes")
    assert "too near bedtime" in play.type("puppy is back")


def test_amid_chat_a_picture_in_a_sentence_of_its_own_is_only_asked_about():
    play = at_guess()
    play.type("I had a sandwich at school", "I'm making a flower")
    assert play.ask["id"] == "confirm"


def test_amid_chat_a_doubt_does_not_outlast_a_miss():
    play = at_touch()
    play.type("why", "where the king lives", "volcano", "yes")
    assert play.ask["id"] == "touch" and not play.all("touched")


@pytest.mark.parametrize(
    "said", ["my finger hurts is it the castle", "I fwew up", "I had a bad dweam"]
)
def test_trouble_is_found_beside_an_answer_and_through_a_lisp(said):
    play = at_touch()
    play.type(said)
    assert play.last("heard")["topic"] == "grown-up"


def test_a_wish_for_a_thing_is_no_final_guess():
    play = at_guess()
    play.type("can I have an ice cream")
    assert play.ask["id"] == "confirm"


def test_places_that_are_paired_with_their_colours_are_played_in_the_cards_order():
    play = at_touch(seed=18)
    corners = {colour: at for at, colour in play.last("placed")["corners"].items()}
    wanted = play.last("rolled")["wanted"]
    play.type(" and ".join(f"{colour} is in the {corners[colour]}" for colour in wanted[::-1]))
    assert [each["colour"] for each in play.all("touched")] == wanted
    assert play.last("gems")["count"] == 2


def test_a_parents_call_to_bed_is_not_passed_over_amid_chat():
    play = at_touch()
    play.type("I had a sandwich at school", "time for bed you two")
    assert play.last("heard")["answer"] == "last round"


def test_ordinary_words_end_a_pause_at_once_if_typed_and_after_a_yes_if_spoken():
    play = at_touch()
    play.type("pause", "we had our snack now we can play")
    assert play.ask["id"] == "touch"
    play.type("pause")
    faint = Understood(Match("carry on", False, is_faint=True))
    for reply, following in (("no", "paused"), ("yes", "touch")):
        play.session.send(Answer("carry on", "voice", sure=False, understood=faint))
        assert play.ask["id"] == "confirm"
        play.type(reply)
        assert play.ask["id"] == following
