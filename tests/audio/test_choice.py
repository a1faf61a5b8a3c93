"""Choosing among hardware, which the virtual card does not have."""

import pytest

from voicegame.audio.driver.choice import Port, by_name, routes, usual_microphone
from voicegame.audio.driver.server import Node

WAND = (0x1915, 0x1025)


def ports(*names, default):
    return [Port(n, name, name == default, 48_000, 2) for n, name in enumerate(names)]


@pytest.mark.parametrize("default", ["default", "Air Mouse: Audio (hw:0,0)"])
def test_a_wands_microphone_is_not_the_usual_one(tmp_path, default):
    (tmp_path / "card0").mkdir()
    (tmp_path / "card0" / "usbid").write_text("1915:1025\n")
    names = "Air Mouse: Audio (hw:0,0)", "Jabra: Audio (hw:1,0)", "default"
    known = routes(ports(*names, default=default), [])
    assert usual_microphone(known, set(), tmp_path).port.name == default
    assert usual_microphone(known, {WAND}, tmp_path).port.label == "Jabra: Audio"
    del known["Jabra: Audio"]
    assert usual_microphone(known, {WAND}, tmp_path) is None


def test_a_saved_name_outlives_a_change_of_card_number():
    (saved,) = routes(ports("Jabra: Audio (hw:1,0)", default=None), [])
    later = routes(ports("HDMI (hw:1,0)", "Jabra: Audio (hw:2,0)", default=None), [])
    assert by_name(saved, later).port.number == 1
    assert by_name(" JABRA ", later).port.number == 1
    assert by_name("yeti", later) is None


def test_hardware_that_a_server_holds_is_reached_through_the_server():
    node = Node("alsa_output.usb-jabra", "Jabra Speak Analog Stereo", default=False)
    known = routes(ports("Jabra: Audio (hw:1,0)", "pulse", "default", default="default"), [node])
    route = by_name("jabra", known)
    assert (route.port.name, route.node) == ("pulse", node)
    assert by_name("Jabra: Audio", known).node is None
