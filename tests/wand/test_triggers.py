"""Analogue triggers, which rest at one end of their axis."""

import time

import pytest
from evdev import ecodes as e

from tests.rigs.wand_child import HUB, VOICEGAME
from tests.rigs.wand_gadgets import TriggerPad
from tests.rigs.wand_parent import answer
from voicegame.wand.gestures.debounce import BUTTON_REST_S
from voicegame.wand.pairing.paired import load_wands, save_wands
from voicegame.wand.transport.axes import Axis


def presses(first, *moves):
    axis = Axis(2, 0, 255, first, 0.0)
    signals = [signal for at_s, value in moves for signal in axis.move(value, at_s)]
    return [signal.control.split()[-1] for signal in signals if signal.down]


def test_only_the_end_where_an_axis_does_not_rest_is_a_button():
    assert presses(0, (1, 255), (5, 0), (6, 255), (7, 0)) == ["high", "high"]
    assert presses(255, (1, 0), (2, 255)) == ["low"]  # a pedal
    assert presses(127, (1, 255), (2, 127), (3, 0)) == ["high", "low"]  # a stick


def test_a_wrong_first_guess_at_the_rest_is_put_right():
    assert presses(255, (1, 0), (20, 255), (21, 0))[1:] == ["high"]  # held as it was opened
    assert presses(0, (60, 127), (65, 0)) == ["low"]  # a stick that had not yet reported


def test_two_triggers_are_paired_as_two_switches(bed, start):
    pad = TriggerPad(bed)
    pair = start(*VOICEGAME, "wand", "pair")
    answer(pair, "Plug in your wand", pad.pull, e.ABS_Z, 0.6)
    answer(pair, "One button", pad.pull, e.ABS_RZ, 0.3)
    answer(pair, "Two buttons", pad.pull, e.ABS_RZ)
    pair.expect("paired")
    assert load_wands()[0].controls == {"axis 2 high": "press", "axis 5 high": "next"}


@pytest.mark.parametrize(
    ("kind", "stored"),
    [
        ("switch", {"2 high": "press", "5 high": "next", "5 low": "back"}),
        ("switch", {"2 high": "press", "2 low": "next", "5 high": "back"}),
        (
            "buttons",
            {"2 high": "touch 1", "2 low": "touch 2", "5 high": "touch 3", "5 low": "touch 4"},
        ),
    ],
)
def test_a_stored_pairing_that_took_letting_go_for_a_button_works(bed, start, kind, stored):
    pad = TriggerPad(bed)
    save_wands([pad.paired(kind, {f"axis {end}": job for end, job in stored.items()})])
    hub = start(*HUB)
    hub.expect("started")
    for trigger in (e.ABS_RZ, e.ABS_RZ, e.ABS_Z):
        pad.pull(trigger)
        time.sleep(1.5 * BUTTON_REST_S)
    assert [hub.line() for _ in range(3)] == ["0 next", "0 next", "0 press"]
