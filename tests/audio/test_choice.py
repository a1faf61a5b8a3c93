"""Choosing among hardware, which the virtual card does not have."""

import pytest

from voicegame.audio.device.driver.choice import (
    Port,
    Route,
    by_name,
    is_held,
    routes,
    speaker_beside,
    usual_microphone,
)
from voicegame.audio.device.driver.server import Node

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


def test_with_a_server_the_default_goes_through_pulse_and_not_pipewires_own_plug_in():
    nodes = [Node("mic", "Jabra", default=True)]
    known = routes(ports("pipewire", "pulse", "default", default="default"), nodes)
    assert usual_microphone(known, set()).port.name == "pulse"
    assert {by_name(name, known).port.name for name in ("default", "pipewire")} == {"pulse"}


def test_the_speaker_is_looked_for_on_the_microphones_card():
    names = "bcm2835 Headphones: - (hw:0,0)", "vc4-hdmi-0: (hw:1,0)", "Jabra: Out (hw:3,1)"
    outputs = routes(ports(*names, "default", default="default"), [])
    jabra, lapel = map(Route, ports("Jabra: In (hw:3,0)", "Lapel: In (hw:4,0)", default=None))
    assert speaker_beside(jabra, outputs).port.label == "Jabra: Out"
    assert speaker_beside(lapel, outputs) is None


def test_a_card_that_another_program_holds_is_known_to_be_busy(tmp_path):
    (tmp_path / "cards").write_text(" 2 [USB            ]: USB-Audio - Jabra SPEAK 410 USB\n")
    for end, status in {"p": "state: RUNNING\nowner_pid   : 812\n", "c": "closed\n"}.items():
        (folder := tmp_path / f"card2/pcm0{end}/sub0").mkdir(parents=True)
        (folder / "status").write_text(status)
    for name in (None, "jabra", "Jabra SPEAK 410 USB: Audio"):
        assert is_held(name, False, tmp_path)
    assert not is_held("yeti", False, tmp_path)
    assert not is_held("jabra", True, tmp_path)
