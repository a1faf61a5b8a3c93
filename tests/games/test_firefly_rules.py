from collections import Counter
from dataclasses import dataclass, field

import pytest
from hypothesis import given
from hypothesis import strategies as st
from transitions import MachineError

from voicegame.engine.chance import Chance
from voicegame.engine.rulebook import OVER, IllegalMoveError
from voicegame.games.firefly.board import CARD, COLOURS, CORNERS, DECK, DIE, TRACK
from voicegame.games.firefly.rules import FLYING, ROLLING, SEEKING, Position, Rules, set_up

RED, BLUE, YELLOW, GREEN = COLOURS
HOME = dict(zip(COLOURS, CORNERS, strict=True))


@dataclass
class LoadedDie(Chance):
    faces: list = field(default_factory=list)

    def pick(self, stream, options):
        return self.faces.pop(0)


def firefly(die, cards=(), gems=30, scores=(0, 0), **position):
    """Ann and Ben have just rolled the first face, with each colour at its HOME."""
    players = ["ann", "ben"]
    corners = {corner: colour for colour, corner in HOME.items()}
    scores = dict(zip(players, scores, strict=True))
    chance = LoadedDie(0, faces=list(die))
    game = Rules(Position(players, scores, gems, corners, chance, deck=list(cards), **position))
    game.roll()
    return game


def find(game, *colours):
    for colour in colours:
        game.touch(game.corner_of(colour))


def happened(game):
    return [event.TYPE for event in game.take_events()]


def test_the_track_has_four_of_each_colour_and_no_neighbours_alike():
    assert Counter(TRACK) == dict.fromkeys(COLOURS, 4)
    assert all(TRACK[space] != TRACK[space - 1] for space in range(16))


def test_the_die_and_the_deck():
    assert DIE == (1, 1, 2, 2, 3, CARD)
    assert Counter(map(len, set(DECK))) == {2: 12, 3: 24}
    assert all(len(set(card)) == len(card) for card in DECK)


def test_a_number_moves_the_one_student_round_the_track():
    game = firefly([3, 2], space=14)
    assert (game.now.space, game.now.wanted) == (1, [TRACK[1]])
    find(game, GREEN)
    game.roll()
    assert (game.player, game.now.space) == ("ben", 3)


def test_a_match_earns_one_gem_and_the_firefly_must_fly():
    game = firefly([1])
    find(game, BLUE)
    assert (game.now.scores["ann"], game.now.gems, game.phase) == (1, 29, FLYING)
    with pytest.raises(IllegalMoveError):
        game.swap(HOME[BLUE])
    game.swap(HOME[GREEN])
    assert (game.corner_of(BLUE), game.corner_of(GREEN)) == (HOME[GREEN], HOME[BLUE])
    assert game.take_events()[-1].corners == [HOME[BLUE], HOME[GREEN]]
    assert (game.phase, game.player) == (ROLLING, "ben")


def test_a_miss_shows_the_light_and_nothing_flies():
    game = firefly([1])
    find(game, RED)
    assert game.take_events()[-1].colour == RED
    assert (game.now.gems, game.phase, game.player) == (30, ROLLING, "ben")


def test_a_card_leaves_the_student_and_earns_two_gems():
    game = firefly([CARD], [(GREEN, RED, BLUE)], space=5)
    find(game, GREEN, RED)
    assert game.now.gems == 30
    find(game, BLUE)
    assert (game.now.space, game.now.scores["ann"]) == (5, 2)


def test_the_first_miss_on_a_card_ends_the_turn_with_nothing():
    game = firefly([CARD], [(GREEN, RED, BLUE)])
    find(game, GREEN, BLUE)
    assert happened(game) == ["rolled", "touched", "touched"]
    assert (game.phase, game.player) == (ROLLING, "ben")


def test_a_lit_corner_cannot_be_touched_again():
    game = firefly([CARD], [(GREEN, RED)])
    find(game, GREEN)
    with pytest.raises(IllegalMoveError):
        find(game, GREEN)
    find(game, RED)
    assert game.now.scores["ann"] == 2


def test_the_deck_is_reshuffled_when_it_runs_out():
    game, seen = firefly([CARD] * 73), []
    for _ in range(72):
        seen.append(tuple(game.now.wanted))
        find(game, game.now.wanted[1])
        game.roll()
    assert sorted(seen[:36]) == sorted(seen[36:]) == sorted(DECK)
    assert seen[:36] != seen[36:]


def test_one_swap_can_move_two_found_fireflies():
    game = firefly([CARD], [(GREEN, RED)])
    find(game, GREEN, RED)
    game.swap(HOME[RED])
    assert game.phase == ROLLING


def test_fireflies_fly_in_the_order_found_unless_one_is_sent_first():
    game = firefly([CARD], [(GREEN, RED, BLUE)])
    find(game, GREEN, RED, BLUE)
    assert game.flyer == GREEN
    with pytest.raises(IllegalMoveError):
        game.send_first(YELLOW)
    game.send_first(BLUE)
    game.swap(HOME[YELLOW])
    assert game.now.found == [GREEN, RED]


def test_the_last_gem_ends_the_game_before_any_firefly_flies():
    game = firefly([CARD], [(RED, BLUE)], gems=1)
    find(game, RED, BLUE)
    *_, gems, over = game.take_events()
    assert (gems.count, gems.left, over.winners, game.phase) == (1, 0, ["ann"], OVER)
    with pytest.raises(MachineError):
        game.roll()


@pytest.mark.parametrize(("scores", "winners"), [((4, 5), ["ann", "ben"]), ((1, 5), ["ben"])])
def test_most_gems_wins_and_all_who_tie_win(scores, winners):
    game = firefly([1], gems=1, scores=scores)
    find(game, BLUE)
    assert game.take_events()[-1].winners == winners


def test_a_little_one_has_one_second_try_and_others_have_none():
    game = firefly([1, 1], little_ones=["ann"])
    find(game, RED)
    assert game.phase == SEEKING
    assert HOME[RED] not in game.touchable()
    find(game, GREEN)
    game.roll()
    find(game, RED)
    assert (game.phase, game.player, game.now.gems) == (ROLLING, "ann", 30)


def test_a_little_one_can_go_back_to_a_missed_corner_later_in_a_card():
    game = firefly([CARD], [(RED, BLUE)], little_ones=["ann"])
    find(game, BLUE, RED, BLUE)
    assert game.now.scores["ann"] == 2


def test_in_name_the_light_the_answer_is_a_colour():
    game = firefly([1, 1], naming=True)
    game.touch(RED)
    touched = game.take_events()[-1]
    assert (touched.corner, touched.colour, touched.right) == (HOME[BLUE], BLUE, False)
    game.roll()
    game.touch(YELLOW)
    assert (game.now.scores["ben"], game.phase) == (1, FLYING)


def test_practice_asks_each_corner_and_ends_at_the_first_roll():
    game = Rules(set_up(["ann", "ben"], 30, Chance(3)))
    game.practise()
    for _ in CORNERS:
        game.recall(RED)
    practised = game.take_events()
    assert {event.corner for event in practised} == set(CORNERS)
    assert sum(event.right for event in practised) == 1
    assert (game.phase, game.player, game.now.gems) == (ROLLING, "ann", 30)
    game.roll()
    game.touch(next(at for at in CORNERS if game.now.corners[at] != game.sought))
    with pytest.raises(IllegalMoveError):
        game.practise()


@given(st.integers(), st.integers(2, 6), st.booleans())
def test_gems_are_conserved_found_fireflies_move_and_the_game_ends(seed, seats, naming):
    players, luck = [f"p{seat}" for seat in range(seats)], Chance(seed + 1)
    game = Rules(set_up(players, 12, Chance(seed)))
    game.now.naming, game.now.little_ones = naming, players[:1]
    for _ in range(1000):
        game.roll()
        before, gems = dict(game.now.corners), game.now.gems
        while game.phase == SEEKING:
            game.touch(luck.pick("touch", game.touchable()))
        assert sum(game.now.scores.values()) + game.now.gems == 12
        if game.phase == OVER:
            return
        while game.phase == FLYING:
            game.send_first(luck.pick("first", game.now.found))
            game.swap(luck.pick("swap", game.landings()))
        assert sorted(game.now.corners.values()) == sorted(COLOURS)
        if game.now.gems < gems:
            assert all(before[game.corner_of(colour)] != colour for colour in game.now.wanted)
        else:
            assert game.now.corners == before
    pytest.fail("the game did not end")
