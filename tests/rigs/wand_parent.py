"""A parent who follows the steps of pairing."""

import time

from evdev import ecodes as e

from voicegame.wand.gestures.debounce import BUTTON_REST_S


def answer(pair, prompt, action, *arguments):
    pair.expect(prompt)
    time.sleep(BUTTON_REST_S)
    action(*arguments)


def pair_air_mouse(pair, mouse):
    answer(pair, "Plug in your wand", mouse.click, e.BTN_LEFT)
    answer(pair, "If it is an air mouse, shake it", mouse.shake)
    answer(pair, "Press its OK button", mouse.click, e.BTN_LEFT)
    pair.expect("Wand 1 is paired")
    assert pair.finish()[0] == 0
