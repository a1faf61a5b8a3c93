"""Listening to every device at once, to find the one that a parent is holding."""

import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from queue import Empty, SimpleQueue

from voicegame.errors import UserError
from voicegame.wand.gestures.debounce import BUTTON_REST_S, Debouncer
from voicegame.wand.gestures.decoder import GestureDecoder
from voicegame.wand.gestures.flicks import LEAST_COUNTS
from voicegame.wand.gestures.tags import TagReader
from voicegame.wand.pairing.paired import Wand
from voicegame.wand.pairing.status import evdev_cure, opening_cure, permission_cure
from voicegame.wand.transport import codes
from voicegame.wand.transport.device import MOVE, Device, Identity, Signal
from voicegame.wand.transport.nodes import HAS_EVDEV
from voicegame.wand.transport.ports import port_at, usb_ports
from voicegame.wand.transport.reader import DeviceReader, Signals

_SCAN_S = 0.2
_PATIENT_SCANS = 10  # udev sets a new node's group a moment after it appears


@dataclass(frozen=True)
class Activation:
    """One use of one control of a device."""

    device: Device
    control: str  # a key, an axis, a tag, a serial line, or `shake`
    swing_counts: float = 0.0  # for a shake that was found in a path


class _Watched:
    """A device and the decoders of its signals."""

    def __init__(self, device: Device) -> None:
        self.device = device
        wand = Wand(
            kind="air mouse", identity=device.identity, draws=True, flick_counts=LEAST_COUNTS
        )
        self.motion = GestureDecoder(wand, 0)
        self.tags = TagReader()
        self.debouncer = Debouncer(BUTTON_REST_S)


class DeviceScanner(DeviceReader):
    """A reader of every device that could be a wand.

    Opening a serial port can reset what is on it, so only a named or new one is opened.
    """

    def __init__(self, serial_path: Path | None = None) -> None:
        super().__init__(_SCAN_S)
        self._named = port_at(serial_path) if serial_path else None
        self._watched: dict[Identity, _Watched] = {}
        self._activations: SimpleQueue[Activation | UserError] = SimpleQueue()
        self._troubles: Counter[str] = Counter()
        self.present = {device.identity for device in self._devices()}
        self.never_unplugged = set(self.present)
        self.chosen: Identity | None = None  # the one device to grab

    def start(self) -> None:
        if not self._named and not HAS_EVDEV:
            raise UserError(f"{evdev_cure()} A serial wand needs only `--serial PATH`.")
        troubles = self._scan()
        self._thread.start()
        if troubles:
            raise UserError(troubles[0])

    def next(self, until_s: float) -> Activation | None:
        try:
            activation = self._activations.get(timeout=max(until_s - time.monotonic(), 0))
        except Empty:
            return None
        if isinstance(activation, UserError):
            raise activation
        return activation

    def _handle(self, signals: Signals, gone: list[Identity], until_s: float) -> bool:
        for identity, signal in signals:
            self._see(self._watched[identity], signal)
        self.never_unplugged.difference_update(gone)
        for watched in self._watched.values():
            self._report(watched, watched.tags.tick(until_s))
            self._see(watched, Signal(until_s, MOVE))
        return True

    def _rescan(self) -> None:
        self._troubles = Counter({each: self._troubles[each] + 1 for each in self._scan()})
        for trouble, scans in self._troubles.items():
            if scans == _PATIENT_SCANS:
                self._activations.put(UserError(trouble))

    def _see(self, watched: _Watched, signal: Signal) -> None:
        if signal.control == MOVE:
            if any(move.gesture == "shake" for move in watched.motion.feed(signal)):
                swing_counts = watched.motion.flicks.shake_counts
                self._activations.put(Activation(watched.device, "shake", swing_counts))
        elif signal.control not in codes.MODIFIERS | codes.POWER:
            self._report(watched, [signal, *watched.tags.feed(signal)])

    def _report(self, watched: _Watched, signals: list[Signal]) -> None:
        for signal in signals:
            if watched.debouncer.is_new(signal.control, signal.down, signal.at_s):
                self._activations.put(Activation(watched.device, signal.control))

    def _devices(self) -> list[Device]:
        return [self._named] if self._named else self._finder.devices() + usb_ports()

    def _scan(self) -> list[str]:
        """Follow what is plugged in. Gives the cure for each device that cannot be opened."""
        devices = self._devices()
        self.present = {device.identity for device in devices}
        self.never_unplugged &= self.present
        troubles = [permission_cure(path, "input") for path in self._finder.forbidden]
        for identity in set(self._watched) - self.present:
            self._disconnect(identity)
            del self._watched[identity]
        for device in devices:
            identity = device.identity
            if identity.is_port and identity in self.never_unplugged and not self._named:
                continue
            try:
                self._connect(device, grab=identity == self.chosen)
            except OSError as error:
                troubles.append(opening_cure(device, error))
            self._watched.setdefault(identity, _Watched(device)).device = device
        return troubles
