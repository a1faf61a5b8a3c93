"""Each kind of wand, through the real evdev."""

import signal
import time

from evdev import ecodes as e

from tests.rigs.wand_bed import UsbPort
from tests.rigs.wand_child import HUB, eventually
from tests.rigs.wand_gadgets import TAGS, AirMouse, Clicker, Gamepad, Keyboard, Reader
from voicegame.wand.pairing.paired import Wand, save_wands
from voicegame.wand.transport.device import Identity


def test_an_air_mouse_flicks_presses_steps_and_shakes(bed, start):
    keyboard, mouse = Keyboard(bed, 2), AirMouse(bed)
    save_wands([mouse.wand()])
    hub = start(*HUB)
    hub.expect("count=1 can_draw=True")
    assert mouse.grabs == [True, True, True]
    assert keyboard.grabs == [False, False]
    assert not any(map(hub.holds, keyboard.nodes))
    keyboard.type("\n")
    mouse.flick(1)
    hub.expect("0 aim 1")
    mouse.click(e.BTN_LEFT)
    hub.expect("0 press")
    mouse.shake()
    hub.expect("0 shake")
    mouse.click(e.KEY_POWER)
    mouse.click(e.KEY_LEFT)
    hub.expect("0 back")
    mouse.click(e.KEY_SELECT)
    hub.expect("0 press")


def test_unplugging_is_told_once_and_another_socket_just_works(bed, start):
    mouse = AirMouse(bed)
    save_wands([mouse.wand()])
    hub = start(*HUB)
    hub.expect("started")
    mouse.unplug()
    hub.expect("0 unplugged False")
    mouse.plug(socket=3)
    hub.expect("0 plugged True")
    eventually(lambda: all(mouse.grabs))
    mouse.click(e.BTN_LEFT)
    hub.expect("0 press")


def test_a_gamepads_buttons_and_cross_post_once_despite_bounce_and_repeat(bed, start):
    pad = Gamepad(bed)
    save_wands([pad.wand()])
    hub = start(*HUB)
    hub.expect("can_draw=False")
    at = time.time() - 1
    for after_s, value in (
        (0, 1),
        (0.003, 0),
        (0.006, 1),
        (0.3, 2),
        (0.6, 0),
        (0.61, 1),
        (0.62, 0),
    ):
        pad.key(e.BTN_WEST, value, at + after_s)
    for after_s, value in ((0.7, 250), (0.8, 200), (0.99, 255)):
        pad.nodes[0].send((e.EV_ABS, e.ABS_X, value), at=at + after_s)
    pad.click(e.BTN_START)
    assert [hub.line() for _ in range(3)] == ["0 touch 2", "0 next", "0 press"]


def test_a_tag_left_on_the_reader_touches_once(bed, start):
    reader = Reader(bed)
    tags = {f"tag {tag}": f"touch {n}" for n, tag in enumerate(TAGS, 1)}
    save_wands([reader.paired("tag reader", tags)])
    hub = start(*HUB)
    hub.expect("started")
    reader.type(f"{TAGS[3]}\n{TAGS[3]}\n")
    hub.expect("0 touch 3")
    reader.type(f"1111111111\n{TAGS[3]}\n")
    reader.type(TAGS[0])  # some readers send no Enter
    hub.expect("0 touch 0")


def test_identical_buzzers_keep_their_seats_and_the_earlier_press_comes_first(bed, start):
    pads = [Gamepad(bed, socket) for socket in (1, 2, 3)]
    save_wands([pads[n].wand() for n in (2, 0, 1)])
    hub = start(*HUB)
    hub.expect("count=3")
    hub.process.send_signal(signal.SIGSTOP)  # as on a busy Pi: all three wait to be read
    at = time.time() - 0.01
    for pad, after_s in zip(pads, (0.004, 0, 0.002), strict=True):
        pad.click(e.BTN_START, at + after_s)
    time.sleep(0.1)
    hub.process.send_signal(signal.SIGCONT)
    assert [hub.line() for _ in pads] == ["2 press", "0 press", "1 press"]


def test_an_unpaired_twin_is_not_taken_when_the_wand_is_unplugged(bed, start):
    twin, pad = Gamepad(bed, 1), Gamepad(bed, 2)
    save_wands([pad.wand()])
    hub = start(*HUB)
    hub.expect("started")
    pad.unplug()
    hub.expect("0 unplugged")
    pad.plug(socket=4)
    hub.expect("0 plugged")
    assert (twin.grabs, pad.grabs) == ([False], [True])


def test_a_keyboard_paired_by_mistake_is_let_go_once_it_is_typed_on(bed, start):
    clicker = Clicker(bed)
    save_wands([clicker.paired("switch", {"key 28": "press"})])
    start(*HUB).expect("started")
    assert clicker.grabs == [True]
    clicker.type("whatisgoingon")
    eventually(lambda: clicker.grabs == [False])


def test_a_wand_that_another_program_holds_joins_when_it_is_free(bed, start):
    mouse = AirMouse(bed)
    mouse.nodes[1].busy = True
    save_wands([mouse.wand()])
    hub = start(*HUB)
    hub.expect("can_draw=False")
    mouse.nodes[1].busy = False
    hub.expect("0 plugged True")


def test_a_usb_serial_wand_is_found_under_a_new_name_and_other_ports_are_left_alone(bed, start):
    printer, port = UsbPort(bed, "1-1", "PRINTER"), UsbPort(bed, "1-2", "E660")
    identity = Identity("Board", 0x2E8A, 5, "E660", "1-2", is_port=True)
    save_wands([Wand(kind="serial wand", identity=identity)])
    hub = start(*HUB)
    hub.expect("started")
    port.unplug()
    hub.expect("0 unplugged")
    port = UsbPort(bed, "1-3", "E660")
    hub.expect("0 plugged")
    port.write(b"touch 4\r\n")
    hub.expect("0 touch 3")
    assert hub.holds(port)
    assert not hub.holds(printer)
