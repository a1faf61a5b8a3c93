from collections import Counter

import pytest

from voicegame.engine.chance import Chance
from voicegame.engine.rulebook import OVER, IllegalMoveError
from voicegame.games.fairy.contest import PICKING_PLAYER, ContestRules
from voicegame.games.fairy.deck import AIR, BACK, GOBLIN, Card, deal
from voicegame.games.fairy.rules import GUESSING, TURNING, Position
from voicegame.games.fairy.together import TogetherRules

STAR, MOON, KEY, IMP = Card("star", AIR), Card("moon", BACK), Card("key", AIR), Card(GOBLIN, GOBLIN)
PLAYERS = ["ann", "ben", "cy"]
SEVEN = ["hat"] * 7


def turn_up(game):
    game.turn_card()
    if game.now.card and game.card.kind != GOBLIN:
        game.peek()
        game.finish_drawing()
    return game


def together(*pile, fairy=(), goblin=()):
    circles = {"fairy": list(fairy), "goblin": list(goblin)}
    return turn_up(TogetherRules(Position(PLAYERS, list(pile), circles, Chance(0))))


def contest(*pile, **held):
    circles = {name: list(held.get(name, ())) for name in PLAYERS}
    return turn_up(ContestRules(Position(PLAYERS, list(pile), circles, Chance(0))))


def guess(game, player, picture):
    game.call_out(picture)
    game.claim(player)


def steal(game, victim, place, picture):
    game.pick_player(victim)
    game.pick_place(place)
    game.steal(picture)


def events(game, kind):
    return [vars(event) for event in game.take_events() if kind == event.TYPE]


@pytest.mark.parametrize(
    ("all_air", "kinds"), [(False, {AIR: 12, BACK: 12, GOBLIN: 8}), (True, {AIR: 24, GOBLIN: 8})]
)
def test_the_deck(all_air, kinds):
    pile = deal(map(str, range(30)), all_air, Chance(1))
    assert Counter(card.kind for card in pile) == kinds
    assert len({card.name for card in pile}) == 25


def test_a_goblin_joins_his_circle_and_the_turn_passes():
    game = together(IMP)
    assert (game.now.circles["goblin"], game.player, game.phase) == ([GOBLIN], "ben", TURNING)


@pytest.mark.parametrize(
    ("said", "owner"), [("star", "fairy"), ("key", "goblin"), (None, "goblin")]
)
def test_the_one_guess_decides_whose_card_it_is(said, owner):
    game = together(STAR)
    assert game.guessers() == ["ben", "cy"]
    game.guess(said)
    assert events(game, "laid") == [{"card": "star", "owner": owner, "place": 1}]
    assert (game.player, game.phase) == ("ben", TURNING)


def test_only_the_next_player_guesses_a_back_card():
    game = together(MOON)
    assert game.guessers() == ["ben"]
    game.guess("moon")
    assert events(game, "guessed") == [{"player": "ben", "picture": "moon", "right": True}]


@pytest.mark.parametrize(("said", "winner"), [("star", "fairy"), ("key", "goblin")])
def test_the_first_circle_of_eight_ends_the_game(said, winner):
    game = together(STAR, KEY, fairy=SEVEN, goblin=SEVEN)
    game.guess(said)
    assert events(game, "over")[0]["winners"] == [winner]


def test_a_goblin_card_can_end_the_game():
    assert events(together(IMP, goblin=SEVEN), "over")[0]["winners"] == ["goblin"]


def test_in_a_race_each_has_one_guess_and_the_drawer_none():
    game = contest(STAR, KEY)
    guess(game, "cy", "key")
    assert (game.phase, game.guessers()) == (GUESSING, ["ben"])
    game.call_out("star")
    for player in ("ann", "cy"):
        with pytest.raises(IllegalMoveError):
            game.claim(player)
    game.claim("ben")
    assert game.now.circles == {"ann": ["key"], "ben": ["star"], "cy": []}


def test_a_card_that_all_miss_or_give_up_leaves_the_game():
    game = contest(STAR, KEY)
    guess(game, "ben", "key")
    guess(game, "cy", None)
    assert (game.now.removed, game.now.pile, game.player) == (["star"], [KEY], "ben")


def test_a_missed_back_card_leaves_the_game_at_once():
    game = contest(MOON, KEY)
    guess(game, "ben", "key")
    assert game.now.removed == ["moon"]


def test_a_goblin_taken_as_a_reward_is_just_a_card():
    game = contest(MOON, IMP, KEY, cy=["hat"])
    guess(game, "ben", "moon")
    assert events(game, "drawn")[-1] == {"player": "ann", "card": GOBLIN, "kind": "reward"}
    assert (game.now.circles["ann"], game.phase, game.player) == ([GOBLIN], TURNING, "ben")


def test_the_guessers_card_is_laid_before_the_reward():
    game = contest(STAR, KEY, ann=SEVEN, ben=SEVEN)
    guess(game, "ben", "star")
    assert (events(game, "over")[0]["winners"], game.now.pile) == (["ben"], [KEY])


def test_a_reward_can_close_the_circle():
    game = contest(STAR, KEY, ann=SEVEN)
    guess(game, "ben", "star")
    assert events(game, "over")[0]["winners"] == ["ann"]


def test_with_the_pile_empty_there_is_no_reward_and_all_who_tie_win():
    game = contest(STAR, cy=["hat"])
    guess(game, "ben", "star")
    game.turn_card()
    assert events(game, "over")[0]["winners"] == ["ben", "cy"]


@pytest.mark.parametrize("card", ["key", GOBLIN])
def test_a_remembered_card_is_stolen_and_the_goblin_fills_the_gap(card):
    game = contest(IMP, ann=["fish"], ben=["hat", card, "moon"])
    steal(game, "ben", 2, card)
    assert events(game, "laid") == [
        {"card": card, "owner": "ann", "place": 2, "from_": "ben", "from_place": 2},
        {"card": GOBLIN, "owner": "ben", "place": 2},
    ]
    assert game.now.circles["ben"] == ["hat", GOBLIN, "moon"]


def test_a_forgotten_card_is_turned_up_and_stays():
    game = contest(IMP, ben=["hat"])
    steal(game, "ben", 1, "key")
    assert events(game, "turned") == [{"card": "hat", "owner": "ben", "place": 1}]
    assert (game.now.circles["ben"], game.now.removed) == (["hat"], [GOBLIN])


def test_a_steal_can_close_the_circle():
    game = contest(IMP, KEY, ann=SEVEN, ben=["moon"])
    steal(game, "ben", 1, "moon")
    assert game.phase == OVER


def test_a_thief_must_point_at_another_players_card():
    game = contest(IMP, ann=["key"], ben=["hat"])
    assert game.phase == PICKING_PLAYER
    for player in ("ann", "cy"):
        with pytest.raises(IllegalMoveError):
            game.pick_player(player)
    game.pick_player("ben")
    with pytest.raises(IllegalMoveError):
        game.pick_place(2)


def test_with_nothing_to_steal_the_goblin_leaves_the_game():
    game = contest(IMP, ann=["hat"])
    assert (game.now.removed, game.player) == ([GOBLIN], "ben")
