"""Listening to every device at once, to find the one that a parent is holding."""

import threading
import time
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from queue import Empty, SimpleQueue

from voicegame.errors import UserError
from voicegame.wand import codes
from voicegame.wand.bounce import BUTTON_REST_S, Debouncer
from voicegame.wand.device import MOVE, Device, Identity, Signal
from voicegame.wand.flicks import flick_counts_for
from voicegame.wand.gestures import Gestures
from voicegame.wand.nodes import NodeFinder, has_evdev
from voicegame.wand.pairing import Wand
from voicegame.wand.ports import port_at, usb_ports
from voicegame.wand.status import evdev_cure, opening_cure, permission_cure
from voicegame.wand.switchboard import Switchboard
from voicegame.wand.tags import TagReader

_SCAN_S = 0.2
_PATIENT_SCANS = 10  # udev sets a new node's group a moment after it appears


@dataclass(frozen=True)
class Sighting:
    device: Device
    control: str  # a key, an axis, a tag, a serial line, or `shake`
    swing_counts: float = 0.0  # for a shake that was found in a path


@dataclass
class _Watched:
    device: Device
    motion: Gestures
    tags: TagReader = field(default_factory=TagReader)
    debouncer: Debouncer = field(default_factory=lambda: Debouncer(BUTTON_REST_S))


class Survey:
    """Opening a serial port can reset what is on it, so only a named or new one is opened."""

    def __init__(self, serial_path: Path | None = None) -> None:
        self._named = port_at(serial_path) if serial_path else None
        self._finder = NodeFinder()
        self._watched: dict[Identity, _Watched] = {}
        self._sightings: SimpleQueue[Sighting | UserError] = SimpleQueue()
        self._troubles: Counter[str] = Counter()
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, name="survey", daemon=True)
        self.present = {device.identity for device in self._devices()}
        self.never_unplugged = set(self.present)
        self.chosen: Identity | None = None  # the one device to grab

    def __enter__(self) -> "Survey":
        if not self._named and not has_evdev():
            raise UserError(f"{evdev_cure()} A serial wand needs only `--serial PATH`.")
        self._board = Switchboard()
        if troubles := self._scan():
            self._board.close()
            raise UserError(troubles[0])
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._closing.set()
        self._thread.join()
        self._board.close()

    def next(self, until_s: float) -> Sighting | None:
        try:
            sighting = self._sightings.get(timeout=max(until_s - time.monotonic(), 0))
        except Empty:
            return None
        if isinstance(sighting, UserError):
            raise sighting
        return sighting

    def forget_sightings(self) -> None:
        while self.next(0):
            pass

    def _run(self) -> None:
        scan_at_s = 0.0
        while not self._closing.is_set():
            began_s = time.monotonic()
            signals, gone = self._board.read(0.05)
            for identity, signal in signals:
                self._see(self._watched[identity], signal)
            self.never_unplugged.difference_update(gone)
            for watched in self._watched.values():
                self._report(watched, watched.tags.tick(began_s))
                self._see(watched, Signal(began_s, MOVE))
            if began_s >= scan_at_s:
                self._troubles = Counter({each: self._troubles[each] + 1 for each in self._scan()})
                for trouble, scans in self._troubles.items():
                    if scans == _PATIENT_SCANS:
                        self._sightings.put(UserError(trouble))
                scan_at_s = time.monotonic() + _SCAN_S

    def _see(self, watched: _Watched, signal: Signal) -> None:
        if signal.control == MOVE:
            if any(move.gesture == "shake" for move in watched.motion.feed(signal)):
                swing_counts = watched.motion.flicks.shake_counts
                self._sightings.put(Sighting(watched.device, "shake", swing_counts))
        elif signal.control not in codes.MODIFIERS | codes.POWER:
            self._report(watched, [signal, *watched.tags.feed(signal)])

    def _report(self, watched: _Watched, signals: list[Signal]) -> None:
        for signal in signals:
            if watched.debouncer.is_new(signal.control, signal.down, signal.at_s):
                self._sightings.put(Sighting(watched.device, signal.control))

    def _devices(self) -> list[Device]:
        return [self._named] if self._named else self._finder.devices() + usb_ports()

    def _scan(self) -> list[str]:
        """Follow what is plugged in. Gives the cure for each device that cannot be opened."""
        devices = self._devices()
        self.present = {device.identity for device in devices}
        self.never_unplugged &= self.present
        troubles = [permission_cure(path, "input") for path in self._finder.forbidden]
        for identity in set(self._watched) - self.present:
            self._board.disconnect(identity)
            del self._watched[identity]
        for device in devices:
            identity = device.identity
            if identity.is_port and identity in self.never_unplugged and not self._named:
                continue
            try:
                self._board.connect(device, grab=identity == self.chosen)
            except OSError as error:
                troubles.append(opening_cure(device, error))
            watched = self._watched.setdefault(identity, _Watched(device, _shake_finder(identity)))
            watched.device = device
        return troubles


def _shake_finder(identity: Identity) -> Gestures:
    keen = Wand(kind="air mouse", identity=identity, draws=True, flick_counts=flick_counts_for(0))
    return Gestures(keen, 0)
