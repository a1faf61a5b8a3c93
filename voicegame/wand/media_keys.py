"""The volume and mute keys of speakerphones, which nothing else handles without a desktop."""

import sys
from contextlib import suppress
from enum import Enum

from voicegame.audio.messages import Inbox
from voicegame.wand.pairing.paired import paired_usb_ids
from voicegame.wand.transport import codes
from voicegame.wand.transport.device import Device, Identity
from voicegame.wand.transport.nodes import HAS_EVDEV
from voicegame.wand.transport.reader import DeviceReader, Signals

SCAN_S = 2.0


class MediaKey(Enum):
    """A press of one of the keys, or the news that a device with such keys has gone."""

    LOUDER = "louder"
    QUIETER = "quieter"
    MUTE = "mute"
    MUTE_MICROPHONE = "mute microphone"
    GONE = "gone"


_KEYS = {
    codes.key(codes.VOLUME_UP): MediaKey.LOUDER,
    codes.key(codes.VOLUME_DOWN): MediaKey.QUIETER,
    codes.key(codes.MUTE): MediaKey.MUTE,
    codes.key(codes.MUTE_MICROPHONE): MediaKey.MUTE_MICROPHONE,
}


class MediaKeys(DeviceReader):
    """Posts those keys to `inbox`, from each device that is no keyboard, mouse or paired wand."""

    def __init__(self, inbox: Inbox) -> None:
        super().__init__(SCAN_S)
        self._inbox = inbox
        self._wands = paired_usb_ids()

    def start(self) -> None:
        if HAS_EVDEV and sys.platform == "linux":
            self._thread.start()

    def _run(self) -> None:
        self._rescan()  # here, since to describe every device would hold up the first word
        super()._run()

    def _handle(self, signals: Signals, gone: list[Identity], until_s: float) -> bool:
        for _, signal in signals:
            if signal.down and signal.control in _KEYS:
                self._inbox.put(_KEYS[signal.control])
        if gone:
            self._inbox.put(MediaKey.GONE)
        return False

    def _rescan(self) -> None:
        for device in filter(self._is_speakerphone, self._finder.devices()):
            with suppress(OSError):  # another program has taken its keys
                self._connect(device, grab=True)  # or a desktop would turn its own volume too

    def _is_speakerphone(self, device: Device) -> bool:
        usb_id = device.identity.vendor, device.identity.product
        is_other = device.like_desk or device.points or usb_id in self._wands
        return device.has_media_keys and bool(device.identity.vendor) and not is_other
