"""The kernel's input devices, through evdev."""

import errno
import os
import time
from collections import defaultdict
from contextlib import closing
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

from voicegame.wand.transport import codes
from voicegame.wand.transport.axes import Axis
from voicegame.wand.transport.device import MOVE, Device, Identity, Signal

_OLDEST_EVENT_S = 5.0
_CLOCK_JUMP_S = 0.25
HAS_EVDEV = find_spec("evdev") is not None


class NodeFinder:
    """A lister of devices, each with all of its nodes. A node is opened only when it is new."""

    def __init__(self) -> None:
        self.forbidden: list[str] = []
        self._described: dict[tuple[str, int, int], Device] = {}

    def devices(self) -> list[Device]:
        known, self._described, self.forbidden = self._described, {}, []
        # evdev's own list leaves out the nodes that we may not open.
        for path in sorted(map(str, Path("/dev/input").glob("event*"))) if HAS_EVDEV else ():
            try:
                status = Path(path).stat()
                mark = (path, status.st_ino, status.st_ctime_ns)
                self._described[mark] = known.get(mark) or _describe(path)
            except PermissionError:
                self.forbidden.append(path)
            except (OSError, UnicodeDecodeError):  # just leaving, or a name that evdev cannot read
                continue
        groups = defaultdict(list)
        for node in self._described.values():
            identity = node.identity  # the nodes of one USB device differ only in name
            groups[replace(identity, name="") if identity.vendor else identity].append(node)
        return [_joined(nodes) for nodes in groups.values()]


def _describe(path: str) -> Device:
    from evdev import InputDevice

    with closing(InputDevice(path)) as node:
        can = node.capabilities(absinfo=False)
        keys = set(can.get(codes.EV_KEY, ()))
        # Devices on the board itself have made-up numbers, so only their names tell them apart.
        plugs_in = node.info.bustype in (codes.BUS_USB, codes.BUS_BLUETOOTH)
        vendor, product = (node.info.vendor, node.info.product) if plugs_in else (0, 0)
        return Device(
            Identity(node.name, vendor, product, node.uniq, node.phys.partition("/input")[0]),
            (path,),
            points=codes.REL_X in can.get(codes.EV_REL, ()),
            like_desk=keys >= codes.LETTERS or bool(keys & codes.POINTER_BUTTONS),
            has_media_keys=not keys.isdisjoint(codes.MEDIA_KEYS),
        )


def _joined(nodes: list[Device]) -> Device:
    # The kernel adds "Mouse" or "Consumer Control" to the device's own name.
    plainest = min((node.identity for node in nodes), key=lambda each: (len(each.name), each.name))
    return Device(
        plainest,
        tuple(node.paths[0] for node in nodes),
        points=any(node.points for node in nodes),
        like_desk=any(node.like_desk for node in nodes),
        has_media_keys=any(node.has_media_keys for node in nodes),
    )


class _EventClock:
    """A converter of the kernel's wall-clock stamps, which jump when a Pi learns the time."""

    def __init__(self) -> None:
        self._offset_s = 0.0

    def monotonic(self, stamp_s: float) -> float:
        now_s = time.monotonic()
        # One offset for all nodes, kept until a jump: a fresh one each time would reorder events.
        if abs((offset_s := time.time() - now_s) - self._offset_s) > _CLOCK_JUMP_S:
            self._offset_s = offset_s
        at_s = stamp_s - self._offset_s
        return at_s if -_CLOCK_JUMP_S < now_s - at_s < _OLDEST_EVENT_S else now_s


_clock = _EventClock()


class Node:
    """An open event node: one of the files through which a device sends its events."""

    def __init__(self, path: str) -> None:
        from evdev import InputDevice

        self._node = InputDevice(path)
        self._grabbed = False
        self._axes: dict[int, Axis] = {}
        can = self._node.capabilities(absinfo=False)
        if codes.GAMEPAD_BUTTONS.intersection(can.get(codes.EV_KEY, ())):
            for axis in can.get(codes.EV_ABS, ()):
                info = self._node.absinfo(axis)
                if info.max > info.min:
                    self._axes[axis] = Axis(axis, info.min, info.max, info.value, time.monotonic())

    @property
    def resting(self) -> set[str]:
        """The ends at which its triggers rest."""
        return {axis.rest for axis in self._axes.values() if axis.rest}

    def fileno(self) -> int:
        return self._node.fd

    def set_grab(self, grab: bool) -> None:
        """A grab keeps its keys from the terminal, the desktop and the power manager."""
        if grab != self._grabbed:
            (self._node.grab if grab else self._node.ungrab)()
            self._grabbed = grab

    def read(self) -> list[Signal]:
        try:
            events = list(self._node.read())
        except BlockingIOError:
            return []
        if not events:
            raise OSError(errno.ENODEV, os.strerror(errno.ENODEV))
        signals = []
        for event in events:
            at_s = _clock.monotonic(event.timestamp())
            if event.type == codes.EV_KEY:
                signals.append(Signal(at_s, codes.key(event.code), down=event.value == 1))
            elif (event.type, event.code) == (codes.EV_REL, codes.REL_X):
                signals.append(Signal(at_s, MOVE, dx=event.value))
            elif (event.type, event.code) == (codes.EV_REL, codes.REL_Y):
                signals.append(Signal(at_s, MOVE, dy=event.value))
            elif event.type == codes.EV_ABS and event.code in self._axes:
                signals += self._axes[event.code].move(event.value, at_s)
        return signals

    def close(self) -> None:
        self._node.close()
