"""Signals to gestures, on a clock of the test's own."""

import pytest

from tests.rigs import wand_hand
from voicegame.wand.gestures.decoder import GestureDecoder
from voicegame.wand.pairing.paired import Wand
from voicegame.wand.transport import codes
from voicegame.wand.transport.device import MOVE, Identity, Signal

PRESS = "press"


def posted(*steps):
    """A step is a press, seconds of rest, or a path and the seconds that it takes."""
    controls = codes.AIR_MOUSE_CONTROLS
    gestures = GestureDecoder(
        Wand(kind="air mouse", identity=Identity(""), controls=controls, draws=True), 0
    )
    moves, now_s = [], 100.0
    for step in steps:
        if step == PRESS:
            moves += gestures.feed(Signal(now_s, "key 272")) + gestures.feed(
                Signal(now_s, "key 28")
            )
            continue
        path, seconds = step if isinstance(step, tuple) else (0, step)
        for _ in range(reports := round(seconds * 500)):
            now_s += 0.002
            moved = complex(path) / reports
            moves += gestures.feed(Signal(now_s, MOVE, dx=moved.real, dy=moved.imag))
    moves += gestures.tick(now_s + 10)
    assert not gestures.busy
    return moves


def gestures(*steps):
    return [(move.gesture, move.corner) for move in posted(*steps) if move.gesture != "move"]


@pytest.mark.parametrize("hold_s", [0, 0.5, 2.5])
@pytest.mark.parametrize(("corner", "out"), list(enumerate([-1 - 1j, 1 - 1j, -1 + 1j, 1 + 1j])))
def test_the_return_swing_is_no_flick(corner, out, hold_s):
    assert gestures((out * 400, 0.2), hold_s, (out * -400, 0.2)) == [("aim", corner)]


def test_a_swing_back_that_goes_far_past_the_middle_is_a_flick():
    steps = (400 + 400j, 0.2), 1, (-800 - 800j, 0.3)
    assert gestures(*steps) == [("aim", 3), ("aim", 0)]


def test_a_press_in_mid_flick_comes_after_its_aim_and_two_keys_are_one_press():
    steps = (400 + 400j, 0.2), PRESS, (-400 - 400j, 0.2)
    assert gestures(*steps) == [("aim", 3), ("press", None)]


def test_a_long_shake_is_one_shake_and_a_later_one_is_another():
    shake = [(600, 0.15), (-600, 0.15)] * 10
    assert gestures(*shake, 1, *shake) == [("shake", None)] * 2


def test_the_path_comes_whole_in_fifty_moves_a_second_before_the_press_that_ends_it():
    *path, last = posted((90 - 30j, 2.005), PRESS)
    assert last.gesture == "press"
    assert 95 <= len(path) <= 102
    assert sum(complex(move.dx, move.dy) for move in path) == pytest.approx(90 - 30j)


def test_a_tag_counts_again_only_after_it_has_been_lifted():
    wand = Wand(kind="tag reader", identity=Identity(""), controls={"tag 111111": "touch 1"})
    reader, touched = GestureDecoder(wand, 0), []
    for at_s in (1, 2, 3, 4, 5, 9):
        keys = [Signal(at_s, key) for key in ["key 2"] * 6 + ["key 28"]]
        touched += [at_s for key in keys if reader.feed(key)]
    assert touched == [1, 9]


@pytest.mark.parametrize("gesture", [wand_hand.flick, wand_hand.shake, wand_hand.holding])
def test_a_shaky_drifting_hand_is_understood(gesture):
    assert wand_hand.accuracy(gesture, wand_hand.HANDS["shaky"], trials=40, seed=3) >= 0.95
