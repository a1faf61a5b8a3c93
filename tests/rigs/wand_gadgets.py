"""Devices as their owners describe them, to plug into a Bed."""

import math
import time

from evdev import ecodes as e

from tests.rigs.wand_bed import EventNode
from voicegame.wand.pairing.paired import Wand
from voicegame.wand.transport import codes
from voicegame.wand.transport.device import Identity

KEYBOARD = {e.EV_KEY: range(1, 112)}
MOUSE = {e.EV_KEY: [e.BTN_LEFT, e.BTN_RIGHT], e.EV_REL: [e.REL_X, e.REL_Y]}
MEDIA = {e.EV_KEY: [e.KEY_SELECT, e.KEY_POWER, e.KEY_VOLUMEUP]}
PAD = {e.EV_KEY: range(e.BTN_SOUTH, e.BTN_THUMBR), e.EV_ABS: [e.ABS_X, e.ABS_Y]}
PAD_CORNERS = (e.BTN_NORTH, e.BTN_EAST, e.BTN_WEST, e.BTN_SOUTH)
TAGS = ("0004518823", "0004518824", "0012007741", "3735928559")


class Gadget:
    """A simulated USB device, with one event node for each of its parts."""

    axis = (127, 0, 255)  # each one's value, least and most

    def __init__(self, bed, socket=1):
        self._bed = bed
        self.plug(socket)

    def plug(self, socket):
        self.socket = f"usb-bed-1.{socket}"
        self.nodes = [
            EventNode(
                self._bed,
                self.name + end,
                can,
                self.usb_id,
                f"{self.socket}/input{n}",
                axis=self.axis,
            )
            for n, (end, can) in enumerate(self.parts.items())
        ]

    def unplug(self):
        for node in self.nodes:
            node.unplug()

    @property
    def grabs(self):
        return [node.grabbed for node in self.nodes]

    def paired(self, kind, controls, **more):
        identity = Identity(self.name, *self.usb_id, socket=self.socket)
        return Wand(kind=kind, identity=identity, controls=controls, **more)

    def key(self, code, value, at=None):
        abilities = zip(self.nodes, self.parts.values(), strict=True)
        node = next(node for node, can in abilities if code in can[e.EV_KEY])
        node.send((e.EV_KEY, code, value), at=at)

    def click(self, code, at=None):
        self.key(code, 1, at)
        self.key(code, 0, at)

    def type(self, text):
        at = time.time()
        for character in text:
            self.click(
                e.ecodes["KEY_ENTER" if character == "\n" else f"KEY_{character.upper()}"], at
            )


class Keyboard(Gadget):
    """A desk keyboard."""

    name, usb_id, parts = "Desk Keyboard", (0x046D, 0xC31C), {"": KEYBOARD, " Consumer": MEDIA}


class Clicker(Gadget):
    """A slide clicker, which describes itself as a keyboard."""

    name, usb_id, parts = "Presenter", (0x1D57, 0xAD03), {"": KEYBOARD}


class Reader(Gadget):
    """An RFID reader, which types each tag's number."""

    name, usb_id, parts = "ID Reader", (0xFFFF, 0x0035), {"": KEYBOARD}


class Gamepad(Gadget):
    """A gamepad with buttons and one stick."""

    name, usb_id, parts = "Gamepad", (0x0079, 0x0011), {"": PAD}

    def wand(self):
        corners = {codes.key(code): f"touch {n}" for n, code in enumerate(PAD_CORNERS, 1)}
        others = {codes.key(e.BTN_START): "press", "axis 0 high": "next"}
        return self.paired("buttons", corners | others)


class TriggerPad(Gadget):
    """A gamepad whose two analogue triggers rest at zero."""

    name, usb_id, axis = "Trigger Pad", (0x045E, 0x028E), (0, 0, 255)
    parts = {"": PAD | {e.EV_ABS: [e.ABS_Z, e.ABS_RZ]}}  # noqa: RUF012

    def pull(self, trigger, held_s=0.0):
        for value in (60, 130, 255, 130, 0):
            self.nodes[0].send((e.EV_ABS, trigger, value))
            time.sleep(held_s if value == 255 else 0)


class AirMouse(Gadget):
    """A gyro remote, which is a keyboard and a mouse at once."""

    name, usb_id = "Air Remote", (0x1915, 0x1025)
    parts = {"": KEYBOARD, " Mouse": MOUSE, " Consumer Control": MEDIA}  # noqa: RUF012

    def wand(self):
        return self.paired("air mouse", codes.AIR_MOUSE_CONTROLS, draws=True)

    def flick(self, corner):
        out = complex(400 if corner % 2 else -400, 400 if corner > 1 else -400)
        self.swing(out, -out)

    def shake(self):
        self.swing(*[600, -600] * 3)

    def swing(self, *paths):
        """Each takes 0.16 s. The frames keep their own time, however late we are in sending."""
        frames = [
            path * (math.cos(math.pi * n / 16) - math.cos(math.pi * (n + 1) / 16)) / 2
            for path in map(complex, paths)
            for n in range(16)
        ]
        began = time.time()
        for n, step in enumerate(frames):
            at = began + n * 0.01
            time.sleep(max(at - time.time(), 0))
            moves = (e.EV_REL, e.REL_X, round(step.real)), (e.EV_REL, e.REL_Y, round(step.imag))
            self.nodes[1].send(*moves, at=at)


class Speakerphone(Gadget):
    """A USB speakerphone's own keys."""

    name, usb_id = "Speakerphone", (0x0B0E, 0x0420)
    keys = (e.KEY_VOLUMEUP, e.KEY_VOLUMEDOWN, e.KEY_MUTE, e.KEY_MICMUTE)
    parts = {"": {e.EV_KEY: keys}}  # noqa: RUF012
