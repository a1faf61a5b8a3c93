"""The paired wands during play."""

import logging
import threading
import time

from voicegame.audio.messages import Inbox
from voicegame.engine.inputs import WandMove
from voicegame.errors import UserError
from voicegame.wand.device import Device, Identity, match
from voicegame.wand.flicks import STEP_S
from voicegame.wand.gestures import Gestures
from voicegame.wand.nodes import NodeFinder
from voicegame.wand.pairing import Wand, load_wands
from voicegame.wand.ports import find_ports
from voicegame.wand.status import opening_cure
from voicegame.wand.switchboard import Switchboard

log = logging.getLogger(__name__)
SCAN_S = 1.0


class Wands:
    """Posts what the paired wands do, from one thread. No fault of theirs stops the game."""

    def __init__(self, inbox: Inbox) -> None:
        self._inbox = inbox
        try:
            self._wands: list[Wand] = load_wands()
        except UserError as error:
            log.warning("Playing without wands. %s", error)
            self._wands = []
        self._finder = NodeFinder()
        self._live: dict[Identity, tuple[int, Gestures]] = {}
        self._strangers: set[Identity] = set()
        self.troubles: dict[int, str] = {}  # the cure for each wand that will not open
        self._closing = threading.Event()
        self._thread: threading.Thread | None = None

    @property
    def count(self) -> int:
        return len(self._wands)

    @property
    def can_draw(self) -> bool:
        return any(self._wands[index].draws for index in self.plugged_in)

    @property
    def plugged_in(self) -> set[int]:
        return {index for index, _ in list(self._live.values())}

    def start(self) -> None:
        if self._wands and not self._thread:
            self._board = Switchboard()
            self._scan()
            self._thread = threading.Thread(target=self._run, name="wands", daemon=True)
            self._thread.start()

    def close(self) -> None:
        if self._thread and not self._closing.is_set():
            self._closing.set()
            self._board.wake()
            self._thread.join(0.3)
            if not self._thread.is_alive():
                self._board.close()

    def _run(self) -> None:
        scan_at_s = time.monotonic() + SCAN_S
        while not self._closing.is_set():
            busy = any(gestures.busy for _, gestures in self._live.values())
            began_s = time.monotonic()
            signals, gone = self._board.read(STEP_S if busy else scan_at_s - began_s)
            for identity, signal in signals:
                self._post(self._live[identity][1].feed(signal))
            for identity in gone:
                self._post([WandMove("unplugged", self._live.pop(identity)[0])])
                scan_at_s = time.monotonic() + SCAN_S  # its other nodes are still leaving
            for _, gestures in self._live.values():
                # Only up to the read's start: anything later may still be waiting in the kernel.
                self._post(gestures.tick(began_s))
            if time.monotonic() >= scan_at_s:
                self._post([WandMove("plugged", index) for index in self._scan()])
                scan_at_s = time.monotonic() + SCAN_S

    def _post(self, moves: list[WandMove]) -> None:
        for move in moves:
            self._inbox.put(move)

    def _scan(self) -> list[int]:
        """Connect the wands that have appeared, and say which they are."""
        here = self.plugged_in
        missing = {i: wand.identity for i, wand in enumerate(self._wands) if i not in here}
        devices = find_ports(missing.values())
        if not all(wand.identity.is_port for wand in self._wands):
            devices += self._finder.devices()
        present = {device.identity: device for device in devices}
        for identity, (index, gestures) in list(self._live.items()):
            # Again, for a node that came late and for a wand that has turned out to be a keyboard.
            device = present.get(identity)
            if device and not self._connect(index, device, grab=not gestures.typed_on):
                del self._live[identity]
                self._post([WandMove("unplugged", index)])
        free = [each for each in present if each not in self._live]
        # A twin that was here beside its wand is somebody's own, and stays so when the wand goes.
        own = missing.values()
        found = match(
            missing, (each for each in free if each in own or each not in self._strangers)
        )
        self._strangers = {each for each in free if not each.is_port} - set(found.values())
        arrived = [index for index in found if self._connect(index, present[found[index]])]
        for index in arrived:
            self._live[found[index]] = (index, Gestures(self._wands[index], index))
        return arrived

    def _connect(self, index: int, device: Device, grab: bool = True) -> bool:
        try:
            self._board.connect(device, grab)
        except OSError as error:
            if index not in self.troubles:
                self.troubles[index] = opening_cure(device, error)
                log.warning("Cannot use wand %d. %s", index + 1, self.troubles[index])
            return False
        self.troubles.pop(index, None)
        return True
