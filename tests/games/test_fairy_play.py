import random
import re
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.rigs.typed import Typed, mentions
from voicegame.engine.inputs import WandMove
from voicegame.errors import UserError
from voicegame.frontends.record import print_caption
from voicegame.frontends.terminal.console import Console
from voicegame.games.fairy.pictures.pack import load_pack
from voicegame.games.fairy.pictures.spellbook import spell_places

PACK = load_pack(None)
PICTURES = {picture.name: picture for picture in PACK.pictures}
ASIDES = ["repeat", "help", "score", "undo", "what can i say", "what am i looking for", "skip"]
ASIDES += ["tell me again", "how do i draw it", "where am i", "whose turn is it", "pause"]


def at_guess(game="fairy", kind="air", players=3, **options):
    play = Typed(game, players, **options)
    play.play_until(lambda: play.ask["id"] == "guess" and play.now.card.kind == kind)
    return play


def secrets(play, since=0):
    return " ".join(say["text"] for say in play.all("say", since) if say.get("secret"))


def wrong_name(play):
    return next(name for name in PICTURES if name != play.now.card.name)


@pytest.mark.parametrize("players", [1, 2, 5])
def test_the_contest_is_for_three_or_four(players):
    with pytest.raises(UserError, match="3 or 4 players"):
        Typed("fairy-contest", players)


def test_the_set_up_chooses_a_fairy_and_who_starts():
    play = Typed("fairy")
    play.type("three", "tiger", "puppy", "monkey", "violet")
    assert "youngest" in play.type("we can't agree")
    assert "Fairy Violet" in play.type("monkey")
    assert play.last("started")["players"] == ["monkey", "tiger", "puppy"]


def test_a_family_that_talks_it_over_has_not_guessed():
    play = at_guess()
    guesses = len(play.all("guessed"))
    play.type("is it a star? or a moon?")
    assert play.ask["id"] == "guess"
    play.type("a star")
    assert play.ask["id"] == "confirm"
    play.type("no", "not the moon")
    assert len(play.all("guessed")) == guesses
    play.type("we say boat")
    assert play.last("guessed")["picture"] == "sailboat"


def test_a_confirmed_suggestion_is_the_guess():
    play = at_guess()
    play.type("letter", "yeah")
    assert (play.last("guessed")["picture"], play.last("guessed")["player"]) == ("envelope", None)


def test_a_bare_name_is_final_on_a_back_card():
    play = at_guess(kind="back")
    guesser, card = play.ask["player"], play.now.card.name
    assert mentions(play.type(card), card)
    assert play.last("guessed") == {
        "type": "guessed",
        "player": guesser,
        "picture": card,
        "right": True,
    }


def test_giving_up_tells_the_picture():
    play = at_guess()
    card = play.now.card.name
    assert mentions(play.type("we give up"), card)
    assert card in play.now.circles["goblin"]


def test_the_magic_board_holds_the_picture_at_a_random_place_and_stays_the_same():
    places = set()
    for seed in range(16):
        play = at_guess(seed=seed)
        told = play.type("what could it be").split(".")[0]
        assert told == play.type("what could it be").split(".")[0]
        few = sorted((name for name in PICTURES if mentions(told, name)), key=told.index)
        assert len(few) == 4
        places.add(few.index(play.now.card.name))
    assert places == {0, 1, 2, 3}


def test_a_race_asks_who_said_it_until_one_is_left():
    play = at_guess("fairy-contest", players=4)
    first, second, third = play.game.rules.guessers()
    play.type(wrong_name(play))
    assert (play.ask["id"], list(play.ask["choices"])) == ("who", [first, second, third])
    play.type(second, "i give up")
    assert list(play.ask["choices"]) == [first, third]
    play.type(first)
    play.type(play.best)
    assert (play.last("guessed")["player"], play.last("guessed")["right"]) == (third, True)


def test_all_can_give_up_together():
    play = at_guess("fairy-contest")
    card = play.now.card.name
    play.type("we give up")
    assert card in play.now.removed


def test_wands_are_buzzers_and_the_first_has_the_guess():
    play = at_guess("fairy-contest", wands=3)
    seats = play.last("started")["players"]
    drawer = seats.index(play.game.rules.player)
    first, second = (wand for wand in range(3) if wand != drawer)
    for wand in (drawer, first, second, second):
        play.session.send(WandMove("press", wand))
    assert (play.ask["id"], play.ask["player"]) == ("guess", seats[first])
    play.type(play.best)
    assert play.last("guessed")["player"] == seats[first]


def test_an_empty_place_or_the_thief_herself_is_asked_again():
    play = Typed("fairy-contest", 3)
    play.play_until(lambda: play.ask["id"] == "steal_player")
    play.type(play.ask["player"])
    play.type(next(iter(play.ask["choices"])), "eight")
    assert play.ask["id"] == "steal_place"


def test_a_whisper_comes_between_covering_ears_and_the_chime():
    play = Typed("fairy", 2)
    since = len(play.events)
    play.type("ready")
    cover, secret, *_ = play.all("say", since)
    assert "cover your ears" in cover["text"]
    assert secret["secret"] and mentions(secret["text"], play.now.card.name)


def test_the_book_gives_a_place_that_holds_the_picture():
    play = Typed("fairy", 2, secret="book")
    told = play.type("ready")
    spells = spell_places(PACK)[play.now.card.name]
    assert any(f"{spell.page} page" in told and mentions(told, spell.symbol) for spell in spells)
    assert not secrets(play)


@pytest.mark.parametrize("way", ["whisper", "book", "earpiece"])
def test_a_drawer_can_ask_how_and_is_told_in_secret(way):
    play = Typed("fairy", 2, secret=way)
    play.type("ready", "how do I draw it?")
    assert play.ask["id"] == "ready"
    play.type("ready")
    for stroke in PICTURES[play.now.card.name].telling:
        assert stroke in secrets(play)
        assert stroke not in play.aloud()


def test_captions_keep_the_secret_until_the_drawer_peeks(capsys):
    play, screen = Typed("fairy", 2), Console()
    play.session._record = lambda happened: (print_caption(happened), screen.record(happened))
    play.session.type("ready")
    assert not mentions(capsys.readouterr().out, play.now.card.name)
    assert screen.peek("Peek\n")
    assert mentions(capsys.readouterr().out, play.now.card.name)


@pytest.mark.parametrize("game", ["fairy", "fairy-contest"])
def test_undoing_a_guess_brings_a_new_card(game):
    play = at_guess(game, "back")
    old, drawer, scores = play.now.card.name, play.last("drawn")["player"], play.now.circles
    scores = {owner: len(cards) for owner, cards in scores.items()}
    play.type(wrong_name(play), "that's not what I said")
    assert play.last("undone")["state"]["scores"] == scores
    assert (play.ask["id"], play.ask["player"]) == ("ready", drawer)
    assert play.last("drawn")["card"] == play.now.card.name != old


def test_undoing_done_keeps_the_card():
    play = at_guess()
    card = play.now.card
    play.type("undo")
    assert (play.ask["id"], play.now.card) == ("done", card)


def test_a_lone_child_hears_one_stroke_at_a_time():
    play = Typed("fairy", 1)
    play.type("you draw it")
    first, second, *rest = PICTURES[play.now.card.name].telling
    assert first in play.aloud() and second not in play.aloud()
    assert second in play.type("more")
    assert first in play.type("repeat")
    play.fall_silent()
    assert rest[0] in play.aloud()
    play.play_out()
    assert {drawn["kind"] for drawn in play.all("drawn")} == {"air", "goblin"}
    assert {ask["id"] for ask in play.all("ask")} == {"ready", "clue", "guess"}


@pytest.mark.parametrize("game", ["fairy", "fairy-contest"])
def test_the_speaker_draws_on_request(game):
    play = Typed(game, 3)
    assert PICTURES[play.now.card.name].telling[0] in play.type("you draw it")
    assert play.ask["id"] == "guess"
    assert not secrets(play)


def draw(play, picture):
    points = [point for stroke in picture.strokes for point in stroke]
    play.session.send(WandMove("press"))
    for (x, y), (to_x, to_y) in pairwise(points):
        for _ in range(4):
            play.session.send(WandMove("move", dx=to_x - x, dy=to_y - y))
    play.session.send(WandMove("press"))


def at_wand_drawing():
    play = Typed("fairy", 1, wands=1, can_draw=True)
    play.play_until(lambda: play.ask["id"] == "start")
    return play


def test_the_speaker_guesses_what_the_wand_drew():
    play = at_wand_drawing()
    card = play.now.card.name
    draw(play, PICTURES[card])
    assert play.last("guessed") == {
        "type": "guessed",
        "player": "robot",
        "picture": card,
        "right": True,
    }


def test_the_speaker_has_three_tries_and_no_sight_of_the_card():
    play = at_wand_drawing()
    since, other = len(play.events), "zigzag" if play.now.card.name != "zigzag" else "house"
    draw(play, PICTURES[other])
    tries = re.findall(r"Is it (.*?)\?", play.aloud(since))
    assert len(tries) == 3 and other in tries[0]
    assert not play.last("guessed")["right"]


def test_a_lost_wand_costs_no_card():
    play = at_wand_drawing()
    old, laid = play.now.card.name, len(play.all("laid"))
    play.port.set_devices(can_draw=False)
    play.type("start")
    assert (play.ask["id"], len(play.all("laid"))) == ("clue", laid)
    assert play.now.card.name == old


@pytest.mark.parametrize("game", ["fairy", "fairy-contest"])
def test_narration_only_needs_no_sight_and_always_gives_the_score(game):
    play, rng = Typed(game, 3, narration_only=True, secret="book"), random.Random(0)
    counts, heard = dict.fromkeys(play.now.circles, 0), 0
    while not play.port.finished:
        play.answer(rng)
        for say in play.all("say", heard):
            if count := re.search(r"has (\d) card", say["text"]):
                (owner,) = (name for name in counts if mentions(say["text"], name))
                counts[owner] = int(count[1])
        heard = len(play.events)
        assert counts == play.game.rules.scores()
    assert not re.search(r"\b(air|look|book|watch|see)\b", play.aloud().lower())
    first = next(drawn["card"] for drawn in play.all("drawn") if drawn["kind"] != "goblin")
    assert all(stroke in secrets(play) for stroke in PICTURES[first].telling)


def test_a_mixed_table_gets_each_card_its_own_way():
    names = [{"name": "Ann"}, {"name": "Ben", "pictures": "told"}, {"name": "Sam", "blind": True}]
    play = Typed("fairy", 3, names=names, all_air_cards=True)
    play.play_out()
    assert {ask["player"] for ask in play.all("ask") if ask["id"] == "ready"} == {
        "Ann",
        "Ben",
        "Sam",
    }
    assert "I will tell it too, for Ben." in play.aloud()
    assert "on Sam's hand" in play.aloud()


@settings(max_examples=12)
@given(
    st.integers(0, 10**6),
    st.sampled_from([("fairy", 1), ("fairy", 2), ("fairy-contest", 3), ("fairy-contest", 4)]),
    st.sampled_from(["whisper", "book", "earpiece"]),
)
def test_cards_are_conserved_the_game_ends_and_no_secret_is_said(seed, seats, way):
    play, rng = Typed(*seats, seed, secret=way), random.Random(seed)
    deck = play.game.cards()
    for _ in range(600):
        if play.port.finished:
            break
        play.type(rng.choice(ASIDES)) if rng.random() < 0.2 else play.answer(rng)
        assert play.game.cards() == deck
    assert deck.total() == 32 and play.all("over")

    hidden = None
    for happened in play.events:
        if happened["type"] == "drawn":
            hidden = PICTURES.get(happened["card"]) if happened["kind"] != "reward" else None
        elif happened["type"] == "clued" and happened["right"]:
            hidden = None
        elif happened["type"] in ("guessed", "removed") or happened.get("answer") in PICTURES:
            hidden = None if gives_away(happened, hidden, seats[0]) else hidden
        elif happened["type"] == "undone":
            hidden = PICTURES.get(happened["state"]["card"])
        elif happened["type"] == "say" and hidden and "secret" not in happened:
            assert not any(mentions(happened["text"], name) for name in hidden.names)


def gives_away(happened, hidden, game):
    """Whether the rules, or a player, have just made the picture public."""
    if happened["type"] == "heard":
        return hidden and happened["answer"] == hidden.name
    return happened["type"] == "removed" or game == "fairy" or happened["right"]
