"""A child's own ways to say an answer. tests/speech has the listener's side."""

import pytest

from tests.rigs.typed import Typed
from voicegame.cli.main import main
from voicegame.engine.dialogue.learning import MOST_WORDS
from voicegame.engine.inputs import Answer
from voicegame.engine.request import Request
from voicegame.frontends.storage import Disk
from voicegame.store import paths


def evening(*answers):
    play = Typed(request=Request(seed=1), disk=Disk(None), undo="always")
    play.type(*answers)
    return play


def first_evening():
    return evening("firefly", "two", "puppy", "tiger", "long")


def to_touch(play, player="puppy"):
    play.play_until(lambda: (play.ask["id"], play.ask["player"]) == ("touch", player), skill=0)


def checked(play, decoded="parcel", reply="yes", answer="castle"):
    to_touch(play)
    play.mumble(answer, decoded)
    assert play.ask["id"] == "confirm"
    play.type(reply)


def learnt(play, player="puppy"):
    to_touch(play, player)
    return {each.answer: each.learnt for each in play.port.ask.question.choices if each.learnt}


def taught(decoded="parcel"):
    play = first_evening()
    checked(play, decoded)
    checked(play, decoded)
    return play


def test_a_word_is_learnt_at_its_second_yes_and_for_that_player_alone():
    play = first_evening()
    checked(play)
    assert learnt(play) == {}
    checked(play)
    assert learnt(play) == {"castle": ("parcel",)}
    assert learnt(play, "tiger") == {}


def test_it_is_still_known_the_next_evening():
    taught()
    assert learnt(evening("yes")) == {"castle": ("parcel",)}


@pytest.mark.parametrize("reply", ["no", "the pond", "undo"])
def test_a_refusal_starts_the_count_again(reply):
    play = first_evening()
    checked(play)
    checked(play, reply=reply)
    checked(play)
    assert learnt(play) == {}


def test_a_yes_to_another_answer_starts_the_count_again():
    play = first_evening()
    checked(play)
    checked(play, answer="garden")
    assert learnt(play) == {}


def test_silence_at_the_check_neither_teaches_nor_unteaches():
    play = first_evening()
    checked(play)
    to_touch(play)
    play.mumble("pond", "parcel")
    play.fall_silent(4)
    assert play.port.ask.about == "pond"  # it is offered, and her yes is not about her words
    play.type("yes")
    checked(play)
    assert learnt(play) == {"castle": ("parcel",)}


@pytest.mark.parametrize("moves_since", [0, 1])
def test_undo_unlearns_the_word_that_was_taken_at_once(moves_since):
    play = taught()
    to_touch(play)
    play.session.send(Answer("castle", "voice", decoded="parcel"))
    for _ in range(moves_since):
        play.type(next(iter(play.ask["choices"].values())))
    play.type(*["undo"] * (1 + moves_since))
    assert learnt(play) == {}
    assert learnt(evening("yes")) == {}


def test_a_correction_unlearns_it():
    play = taught()
    to_touch(play)
    number = play.port.ask.number
    play.session.send(Answer("castle", "voice", number=number, decoded="parcel"))
    play.session.send(Answer("pond", "voice", number=number, result_unheard=True))
    assert play.last("touched")["corner"] == "pond"
    assert learnt(play) == {}


def test_undoing_another_move_leaves_it():
    play = taught()
    to_touch(play)
    play.type("pond", "undo")
    assert learnt(play) == {"castle": ("parcel",)}


@pytest.mark.parametrize("decoded", ["pond", "blue", "roll", "repeat", "stop", "hurt", "mummy"])
def test_the_games_own_words_and_words_of_trouble_are_never_learnt(decoded):
    assert learnt(taught(decoded)) == {}


def test_nothing_is_learnt_from_a_group():
    play = evening("fairy", "three", "puppy", "tiger", "turtle", "lily", "tiger")
    for _ in range(2):
        play.play_until(lambda: (play.ask["id"], play.ask["player"]) == ("guess", None))
        play.mumble("snail", "nail")
        play.type("yes")
    assert "nail" not in (paths.state_dir() / "family.json").read_text().replace("snail", "")


def test_a_thing_that_is_no_picture_can_be_learnt():
    play = evening("fairy", "two", "puppy", "tiger", "lily", "tiger")

    def to_guess():
        play.play_until(lambda: (play.ask["id"], play.ask["player"]) == ("guess", "puppy"), 0.5)

    for _ in range(2):
        to_guess()
        play.mumble("snail", "nail")
        play.type("yes")
    to_guess()
    assert [each.answer for each in play.port.ask.question.choices if each.learnt] == ["snail"]


def test_nothing_is_learnt_where_no_family_is_kept():
    play = Typed("firefly", 2)
    checked(play)
    checked(play)
    assert learnt(play) == {}


def test_forgetting_her_removes_her_words():
    taught()
    assert main(["family", "forget", "puppy"]) == 0
    assert not any("parcel" in path.read_text() for path in paths.state_dir().glob("*.json*"))


def test_the_oldest_words_make_way():
    play = taught()
    words = play.game.table.family.members["puppy"].words
    words |= {f"word {number}": words["parcel"] for number in range(MOST_WORDS - 1)}
    checked(play, "tassel")
    assert len(words) == MOST_WORDS and "parcel" not in words
