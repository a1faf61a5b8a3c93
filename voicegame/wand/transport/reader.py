"""Several open devices, read as one stream."""

import select
import sys
import threading
import time
from abc import ABC, abstractmethod
from contextlib import suppress

from voicegame.wand.gestures.flicks import STEP_S
from voicegame.wand.transport.device import Device, Identity, Signal
from voicegame.wand.transport.nodes import Node, NodeFinder
from voicegame.wand.transport.ports import Port

Signals = list[tuple[Identity, Signal]]
_IDLE_WAIT_S = 0.2
_MOST_READS = 16  # a device that never stops must not hold up the others


class DeviceReader(ABC):
    """A thread that reads the connected devices, and scans for new ones every `scan_s`."""

    def __init__(self, scan_s: float) -> None:
        self._scan_s = scan_s
        self._finder = NodeFinder()
        self._sources: dict[Identity, dict[str, Node | Port]] = {}
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, name="wands", daemon=True)

    @abstractmethod
    def _handle(self, signals: Signals, gone: list[Identity], until_s: float) -> bool:
        """Take all that happened up to `until_s`. True if time alone may bring a gesture."""

    @abstractmethod
    def _rescan(self) -> None: ...

    def close(self) -> None:
        self._closing.set()
        if self._thread.is_alive():
            self._thread.join(2 * _IDLE_WAIT_S)

    def _run(self) -> None:
        scan_at_s, busy = time.monotonic() + self._scan_s, False
        while not self._closing.is_set():
            began_s = time.monotonic()  # anything later may still be waiting in the kernel
            signals, gone = self._read(STEP_S if busy else _IDLE_WAIT_S)
            busy = self._handle(signals, gone, began_s)
            if gone or time.monotonic() >= scan_at_s:
                if not gone:  # the other nodes of an unplugged device take a moment to leave
                    self._rescan()
                scan_at_s = time.monotonic() + self._scan_s
        for identity in list(self._sources):
            self._disconnect(identity)

    def _connect(self, device: Device, grab: bool) -> None:
        """Open whichever of its nodes are not open yet. On an OSError none stays open."""
        sources = self._sources.setdefault(device.identity, {})
        try:
            for path in device.paths:
                if path not in sources:
                    sources[path] = Port(path) if device.identity.is_port else Node(path)
                if isinstance(node := sources[path], Node):
                    node.set_grab(grab)
        except OSError:
            self._disconnect(device.identity)
            raise

    def _resting(self, identity: Identity) -> set[str]:
        opened = self._sources.get(identity, {}).values()
        return {end for node in opened if isinstance(node, Node) for end in node.resting}

    def _disconnect(self, identity: Identity) -> None:
        for source in self._sources.pop(identity, {}).values():
            with suppress(OSError):
                source.close()

    def _read(self, timeout_s: float) -> tuple[Signals, list[Identity]]:
        """The signals in the order that they happened, and the devices that have gone."""
        signals: Signals = []
        gone: list[Identity] = []
        # Read until all are empty, or a press that came while we read another would be late.
        for turn in range(_MOST_READS):
            owners = {
                each: key for key, opened in self._sources.items() for each in opened.values()
            }
            ready = _ready(list(owners), 0 if turn else timeout_s)
            if not ready:
                break
            for source in ready:
                try:
                    if owners[source] not in gone:
                        signals += [(owners[source], signal) for signal in source.read()]
                except OSError:
                    self._disconnect(owners[source])
                    gone.append(owners[source])
        return sorted(signals, key=lambda pair: pair[1].at_s), gone


def _ready(sources: list[Node | Port], timeout_s: float) -> list[Node | Port]:
    if sys.platform == "win32":  # it cannot wait on a serial port, so each is read at every step
        time.sleep(min(timeout_s, STEP_S))
        return sources if timeout_s else []
    return select.select(sources, [], [], timeout_s)[0]
