"""A speakerphone's keys, through the real evdev."""

import sys

from evdev import ecodes as e

from tests.rigs.wand_child import eventually
from tests.rigs.wand_gadgets import AirMouse, Keyboard, Speakerphone

PRINT_KEYS = """
import queue
from voicegame.wand.media_keys import MediaKeys
MediaKeys(inbox := queue.SimpleQueue()).start()
while True:
    print(inbox.get().name)
"""


def test_only_a_speakerphones_keys_are_taken_and_a_held_one_counts_once(bed, start):
    others, phone = [Keyboard(bed, 2), AirMouse(bed, 3)], Speakerphone(bed)
    game = start(sys.executable, "-c", PRINT_KEYS)
    eventually(lambda: all(phone.grabs))
    assert not any(grab for other in others for grab in other.grabs)
    for value in (1, 2, 2, 0):
        phone.key(e.KEY_VOLUMEUP, value)
    for code in phone.keys[1:]:
        phone.click(code)
    assert [game.line() for _ in phone.keys] == ["LOUDER", "QUIETER", "MUTE", "MUTE_MICROPHONE"]
    phone.unplug()
    game.expect("GONE")
