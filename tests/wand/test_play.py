"""Whole games through the real process, with no speech at all."""

import json
import time

import pytest
from evdev import ecodes as e

from tests.rigs.card import VirtualCard
from tests.rigs.wand_child import VOICEGAME
from tests.rigs.wand_gadgets import AirMouse
from tests.rigs.wand_parent import pair_air_mouse
from voicegame.wand.gestures.debounce import BUTTON_REST_S
from voicegame.wand.pairing.wizard import CORNERS

CONFIG = "speed: 3\nwordiness: brief\nmicrophone: off\n"


class Dancer:
    """Plays Firefly Dance from the record, by flicks, shakes and presses."""

    def __init__(self, mouse):
        self.mouse = mouse
        self.seen = []
        self._colours, self._wanted, self._ask, self._goal = {}, [], None, None

    def follow(self, event):
        self.seen.append(event)
        match event:
            case {"type": "placed", "corners": corners}:
                self._colours = corners
            case {"type": "swapped", "corners": [one, other]}:
                colours = self._colours
                colours[one], colours[other] = colours[other], colours[one]
            case {"type": "rolled", "wanted": wanted}:
                self._wanted = list(wanted)
            case {"type": "touched"}:
                del self._wanted[0]
            case {"type": "ask"}:
                self._ask, self._goal = event, self._choose(event)
                self._reach()
            case {"type": "offered", "answer": answer} if answer == self._goal:
                self._click(e.BTN_LEFT)
            case {"type": "offered"}:
                self._reach()

    def _choose(self, ask):
        if ask["id"] == "touch":
            return next(at for at, colour in self._colours.items() if colour == self._wanted[0])
        return min(ask["choices"], key=lambda answer: answer not in ("short", "2"))

    def _reach(self):
        if self._goal in CORNERS:
            self.mouse.flick(CORNERS.index(self._goal))
        elif self._ask["id"] == "roll" and self._ask["player"] == "tiger":
            self.mouse.shake()
            time.sleep(0.6)  # or the next flick would be part of the shake
        elif self._ask["id"] == "roll":
            self._click(e.BTN_LEFT)
        else:
            self._click(e.KEY_RIGHT)

    def _click(self, code):
        time.sleep(BUTTON_REST_S)
        self.mouse.click(code)


@pytest.mark.realtime
def test_pairing_and_then_a_whole_game_with_an_unplug_in_mid_turn(bed, start, tmp_path):
    (tmp_path / "config.yaml").write_text(CONFIG)
    config = ("--config", tmp_path / "config.yaml")
    dancer = Dancer(AirMouse(bed))
    with VirtualCard() as card:
        speaker = card.record()
        pairing = start(*VOICEGAME, "wand", "pair", *config, environment=card.settings)
        pair_air_mouse(pairing, dancer.mouse)
        assert abs(speaker.stop()).max() > 0.05, "pairing was not spoken"

        options = ("firefly", "--seed", "1", "--json", *config)
        game = start(*VOICEGAME, "play", *options, environment=card.settings)
        told = []
        while (event := json.loads(game.line()))["type"] != "over":
            if event.get("id") == "touch" and not told:
                dancer.mouse.unplug()
                told.append(said_about_the_wand(game))
                dancer.mouse.plug(socket=2)
                told.append(said_about_the_wand(game))
            dancer.follow(event)
        assert game.finish() == (0, "")

    assert told[0] != told[1]
    assert not set(told) & {each.get("text") for each in dancer.seen}, "told twice"
    assert sum(event["scores"].values()) == 12
    assert {each["via"] for each in dancer.seen if each["type"] == "heard"} == {"wand"}


def said_about_the_wand(game):
    while "wand" not in (text := json.loads(game.line()).get("text", "")):
        pass
    return text
