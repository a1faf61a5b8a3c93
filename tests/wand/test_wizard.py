"""`voicegame wand`, through the real evdev, with the test as the parent."""

import os
import pty
import signal
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest
from evdev import ecodes as e

from tests.rigs.wand_bed import UsbPort
from tests.rigs.wand_child import HUB, ORDINARY, VOICEGAME, eventually
from tests.rigs.wand_gadgets import PAD_CORNERS, TAGS, AirMouse, Clicker, Gamepad, Keyboard, Reader
from tests.rigs.wand_parent import answer, pair_air_mouse
from voicegame.errors import UserError
from voicegame.wand.pairing import wizard
from voicegame.wand.pairing.paired import load_wands, paired_usb_ids, save_wands
from voicegame.wand.pairing.scanner import DeviceScanner

PAIR = (*VOICEGAME, "wand", "pair")


def test_an_air_mouse_is_paired_and_then_tested(bed, start):
    mouse = AirMouse(bed)
    pair_air_mouse(start(*PAIR), mouse)
    (wand,) = load_wands()
    assert (wand.kind, wand.draws, paired_usb_ids()) == ("air mouse", True, {mouse.usb_id})
    test = start(*VOICEGAME, "wand", "test")
    test.expect("Wand 1, the air mouse, is ready")
    test.expect("Try it")
    mouse.flick(2)
    test.expect("Wand 1: moving")
    test.expect("Wand 1: a flick to the garden")
    test.process.send_signal(signal.SIGINT)
    assert test.finish()[0] == 0


def test_a_parent_who_presses_enter_and_types_does_not_pair_the_keyboard(bed, start):
    keyboard, pad = Keyboard(bed, 2), Gamepad(bed)
    pair = start(*PAIR)
    answer(pair, "Plug in your wand", keyboard.type, "\n")
    answer(pair, "may be your keyboard", keyboard.type, "\n")
    answer(pair, "may be your keyboard", keyboard.type, "hello\n")
    answer(pair, "That is a keyboard", keyboard.type, "\n")
    pad.click(e.BTN_SOUTH)
    answer(pair, "One button", pad.click, e.BTN_SOUTH)
    pair.expect("Wand 1 is paired")
    (wand,) = load_wands()
    assert (wand.kind, wand.identity.name) == ("switch", "Gamepad")
    assert keyboard.grabs == [False, False]


def test_a_clicker_proves_itself_by_being_plugged_in_again(bed, start):
    clicker = Clicker(bed)
    pair = start(*PAIR)
    answer(pair, "Plug in your wand", clicker.click, e.KEY_PAGEDOWN)
    pair.expect("unplug it")
    clicker.unplug()
    clicker.plug(socket=1)
    eventually(lambda: pair.holds(clicker.nodes[0]))
    clicker.click(e.KEY_PAGEDOWN)
    answer(pair, "One button", clicker.click, e.KEY_PAGEUP)
    answer(pair, "Two buttons", clicker.click, e.KEY_PAGEUP)
    pair.expect("paired")
    assert load_wands()[0].controls == {"key 109": "press", "key 104": "next"}


def test_four_buttons_are_learnt_and_an_identical_pad_is_a_second_wand(bed, start):
    first, pad = Gamepad(bed, 1), Gamepad(bed, 2)
    save_wands([first.wand()])
    pair = start(*PAIR)
    for prompt, code in zip(("Plug in", "One", "Two", "Three"), PAD_CORNERS, strict=True):
        answer(pair, prompt, pad.click, code)
    pair.expect("Four buttons")
    answer(pair, "for the pond", pad.click, e.BTN_SOUTH)
    answer(pair, "for the castle", pad.click, e.BTN_SOUTH)
    pair.expect("That one is the pond")
    answer(pair, "for the castle", pad.click, e.BTN_EAST)
    answer(pair, "for the garden", pad.click, e.BTN_WEST)
    answer(pair, "for the waterfall", pad.nodes[0].send, (e.EV_ABS, e.ABS_Y, 0))
    answer(pair, "for OK", pad.click, e.BTN_START)
    answer(pair, "for stepping", pad.click, e.BTN_SOUTH)
    pair.expect("Wand 2 is paired")
    hub = start(*HUB)
    hub.expect("count=2")
    first.click(e.BTN_SOUTH)
    pad.click(e.BTN_SOUTH)
    pad.nodes[0].send((e.EV_ABS, e.ABS_Y, 0))
    assert [hub.line() for _ in range(3)] == ["0 touch 3", "1 touch 0", "1 touch 3"]


def test_pairing_a_tag_reader_again_replaces_its_tags_and_keeps_its_place(bed, start):
    reader, pad = Reader(bed), Gamepad(bed, 2)
    save_wands([reader.paired("tag reader", {"tag 123456": "touch 1"}), pad.wand()])
    pair = start(*PAIR)
    answer(pair, "pond's tag", reader.type, TAGS[0] + "\n")
    pair.expect("That is a tag reader")
    answer(pair, "castle", reader.type, TAGS[0] + "\n")  # it still lies there
    reader.type(TAGS[1] + "\n")
    answer(pair, "garden", reader.type, TAGS[2] + "\n")
    answer(pair, "waterfall", reader.type, TAGS[3] + "\n")
    pair.expect("Wand 1 is paired")
    tags = {f"tag {tag}": f"touch {n}" for n, tag in enumerate(TAGS, 1)}
    assert load_wands() == [reader.paired("tag reader", tags), pad.wand()]


def test_only_a_serial_port_plugged_in_during_pairing_is_opened(bed, start):
    printer = UsbPort(bed, "1-1")
    pair = start(*PAIR)
    pair.expect("Plug in your wand")
    port = UsbPort(bed, "1-2")
    eventually(lambda: pair.holds(port))
    time.sleep(0.5)  # opening ends by dropping what has come so far
    port.write(b"booting...\r\npress\r\n")
    answer(pair, "That is a serial wand", port.write, b"press\n")
    assert not pair.holds(printer)
    pair.expect("paired")
    (wand,) = load_wands()
    assert (wand.identity.socket, wand.draws) == ("1-2", False)


def test_a_named_serial_wand_that_sends_its_path_can_draw(start):
    wand_end, port = pty.openpty()
    pair = start(*PAIR, "--serial", os.ttyname(port))
    answer(pair, "Plug in your wand", os.write, wand_end, b"press\n")
    pair.expect("That is a serial wand")
    for step in ([40] * 16 + [-40] * 16) * 4:
        os.write(wand_end, b"move %d 0\n" % step)
        time.sleep(0.01)
    pair.expect("paired")
    assert load_wands()[0].draws
    os.close(wand_end)
    os.close(port)


def test_a_permissions_problem_gets_the_exact_cure(bed, start):
    pad = Gamepad(bed)
    save_wands([pad.wand()])
    pad.nodes[0].pty.chmod(0)
    status, message = start(*ORDINARY, *PAIR).finish()
    assert status == 2
    assert "You may not open /dev/input/event0. Run `sudo usermod -aG " in message
    start(*ORDINARY, *VOICEGAME, "wand", "test").expect("sudo usermod -aG ")
    assert load_wands() == [pad.wand()]


def test_without_evdev_pairing_says_how_to_get_it(start):
    program = "import sys; sys.modules['evdev'] = None; import voicegame.__main__"
    status, message = start(sys.executable, "-c", program, "wand", "pair").finish()
    assert status == 2
    assert "-m pip install evdev" in message


@pytest.mark.parametrize("name", ["missing", "plain-file"])
def test_a_path_that_is_no_serial_port_is_refused(tmp_path, name):
    (tmp_path / "plain-file").touch()
    with (
        pytest.raises(UserError, match=f"Cannot open .*{name}"),
        closing(DeviceScanner(tmp_path / name)) as scanner,
    ):
        scanner.start()


def test_with_no_answer_it_asks_twice_and_gives_up(monkeypatch):
    monkeypatch.setattr(wizard, "PATIENCE_S", 0.05)
    ends, said = pty.openpty(), []
    with (
        closing(DeviceScanner(Path(os.ttyname(ends[1])))) as scanner,
        pytest.raises(UserError, match="No wand answered"),
    ):
        scanner.start()
        wizard.PairingWizard(scanner, lambda text, sound="": said.append(text)).learn()
    assert len(said) == 2
    for end in ends:
        os.close(end)
