"""The paired wands during play."""

import logging

from voicegame.audio.messages import Inbox
from voicegame.engine.inputs import WandMove
from voicegame.errors import UserError
from voicegame.wand.gestures.decoder import GestureDecoder
from voicegame.wand.pairing.paired import Wand, load_wands
from voicegame.wand.pairing.status import opening_cure
from voicegame.wand.transport.device import Device, Identity, match
from voicegame.wand.transport.ports import find_ports
from voicegame.wand.transport.reader import DeviceReader, Signals

log = logging.getLogger(__name__)
SCAN_S = 1.0


class Wands(DeviceReader):
    """The paired wands, whose moves it posts to `inbox`. No fault of theirs stops the game."""

    def __init__(self, inbox: Inbox) -> None:
        super().__init__(SCAN_S)
        self._inbox = inbox
        try:
            self._wands: list[Wand] = load_wands()
        except UserError as error:
            log.warning("Playing without wands. %s", error)
            self._wands = []
        self._live: dict[Identity, tuple[int, GestureDecoder]] = {}
        self._unpaired: set[Identity] = set()
        self.troubles: dict[int, str] = {}  # the cure for each wand that will not open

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
        if self._wands:
            self._scan()
            self._thread.start()

    def _handle(self, signals: Signals, gone: list[Identity], until_s: float) -> bool:
        for identity, signal in signals:
            gestures = self._live[identity][1]
            gestures.resting = self._resting(identity)
            self._post(gestures.feed(signal))
        self._post([WandMove("unplugged", self._live.pop(identity)[0]) for identity in gone])
        for _, gestures in self._live.values():
            self._post(gestures.tick(until_s))
        return any(gestures.busy for _, gestures in self._live.values())

    def _rescan(self) -> None:
        self._post([WandMove("plugged", index) for index in self._scan()])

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
            if device and not self._open(index, device, grab=not gestures.typed_on):
                del self._live[identity]
                self._post([WandMove("unplugged", index)])
        free = [each for each in present if each not in self._live]
        # An identical device that was plugged in beside a wand is never taken for that wand.
        own = missing.values()
        found = match(missing, (each for each in free if each in own or each not in self._unpaired))
        self._unpaired = {each for each in free if not each.is_port} - set(found.values())
        arrived = [index for index in found if self._open(index, present[found[index]])]
        for index in arrived:
            self._live[found[index]] = (index, GestureDecoder(self._wands[index], index))
        return arrived

    def _open(self, index: int, device: Device, grab: bool = True) -> bool:
        try:
            self._connect(device, grab)
        except OSError as error:
            if index not in self.troubles:
                self.troubles[index] = opening_cure(device, error)
                log.warning("Cannot use wand %d. %s", index + 1, self.troubles[index])
            return False
        self.troubles.pop(index, None)
        return True
