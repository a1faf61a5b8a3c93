"""The moments around a secret."""

import itertools

import pytest

from tests.rigs.room import spoken
from tests.rigs.typed import Typed, mentions
from voicegame.audio.messages import Fault
from voicegame.engine.inputs import Answer


def drawing(game="fairy", players=3, **options):
    play = Typed(game, players, all_air_cards=True, **options)
    play.play_until(lambda: play.ask["id"] == "done")
    return play


def secrets(play):
    return [say["text"] for say in play.all("say") if say.get("secret")]


def test_a_bare_yes_is_asked_about_before_the_secret_starts():
    play = Typed("fairy", 2)
    assert "ready for the secret?" in play.type("yes!")
    assert not secrets(play)
    play.type("yes")
    assert secrets(play)


def test_repeat_starts_the_secret_over_and_never_says_it_aloud():
    play = drawing()
    play.type("say it again")
    assert play.ask["id"] == "ready"
    assert "cover your ears" in play.type("ready").lower()
    assert len(secrets(play)) == 2 and not mentions(play.aloud(), play.now.card.name)


def test_an_overheard_card_is_replaced_once_a_turn():
    play = drawing()
    first, drawer = play.now.card, play.ask["player"]
    play.type("he peeked!")
    second = play.now.card
    assert (second != first, play.ask["id"], play.ask["player"]) == (True, "ready", drawer)
    play.type("ready", "tell me again", "ready", "she was listening")
    assert (play.last("heard")["answer"], play.now.card) == ("peeked", second)
    assert "keep this card" in play.type("done", "he peeked")


def test_a_picture_named_before_done_is_a_guess_in_a_race():
    play = drawing("fairy-contest")
    play.type(play.now.card.name)
    assert play.ask["id"] == "who"


def test_elsewhere_it_is_asked_about():
    play = drawing()
    card = play.now.card.name
    play.type(card, "no")
    assert (play.ask["id"], play.all("guessed")) == ("done", [])
    play.type(card, "yes")
    assert play.last("guessed")["right"]


@pytest.mark.parametrize("game", ["fairy", "fairy-contest"])
def test_the_drawer_thinking_aloud_makes_no_guess_and_spoils_only_her_own_picture(game):
    play = drawing(game)
    card, since = play.now.card.name, len(play.events)
    play.session.send(Answer("hat" if card != "hat" else "key", "voice", since_secret_s=1))
    assert (play.aloud(since), play.now.card.name) == ("", card)
    play.session.send(Answer(card, "voice", sure=False, since_secret_s=1))
    assert (play.last("removed")["card"], play.ask["id"], play.all("guessed")) == (
        card,
        "ready",
        [],
    )


def test_draw_it_again_asks_the_drawer_or_repeats_the_strokes():
    play = drawing()
    assert "draw it once more" in play.type("done", "draw it again")
    alone = Typed("fairy", 1)
    alone.type("you draw it", "more")
    reply = alone.type("draw it again")
    assert all(stroke in reply for stroke in alone.game.context.picture.telling[:2])


def test_at_a_mixed_table_the_sighted_child_draws_and_the_speaker_tells_it_too():
    play = drawing(players=2, names=["Anna", {"name": "Sam", "pictures": "told"}])
    assert play.ask["player"] == "Anna" and secrets(play)
    assert play.game.context.picture.telling[0] in play.type("done")


def warned_secrets(play):
    """For each telling of the secret, whether the line before it was the warning."""
    says = play.all("say")
    return [
        "cover your ears" in a["text"].lower()
        for a, b in itertools.pairwise(says)
        if b.get("secret")
    ]


@pytest.mark.parametrize("device", ["speaker", "microphone"])
def test_a_secret_broken_off_by_an_outage_starts_over_from_the_warning(device):
    with spoken("fairy", speed=2) as play:
        play.room.wait_for_turn()
        play.port.send(Answer("ready", "voice"))
        play.until(lambda: play.last("say").get("secret"))
        play.session.handle(Fault(device, "It is unplugged."))
        play.room.wait(20 if device == "speaker" else 0.1)
        play.session.handle(Fault(device, None))
        play.room.wait_for_turn()
    assert warned_secrets(play) == [True, True]
    assert "unplugged" not in play.aloud()


def test_a_secret_whose_earpiece_is_lost_is_asked_for_again_and_whispered():
    with spoken("fairy", speed=2, secret="earpiece") as play:
        play.room.wait_for_turn()
        play.wand("press")
        play.until(lambda: play.last("say").get("secret"))
        play.session.handle(Fault("earpiece", "The earpiece is unplugged."))
        play.room.wait_for_turn()
        assert play.ask["id"] == "ready"
        play.wand("press")
        play.room.wait_for_turn()
    assert warned_secrets(play) == [False, True]


def test_the_count_is_dropped_once_learnt_and_comes_back_after_a_peek():
    play, warnings = Typed("fairy", 3), []
    for _ in range(3):
        play.play_until(lambda: play.ask["id"] == "ready")
        warnings.append(play.type("ready"))
    warnings.append(play.type("he peeked", "ready"))
    assert all("cover your ears and hum" in warning.lower() for warning in warnings)
    assert ["Three, two, one" in warning for warning in warnings] == [True, True, False, True]


def test_a_group_is_taught_the_words_that_make_a_guess_final():
    play = Typed("fairy", 3, all_air_cards=True)
    assert "Start your guess with, we say" in play.type("ready", "done")
