"""Serial ports. They are only ever read."""

import os
import time
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from voicegame.wand.transport.device import Device, Identity, Signal
from voicegame.wand.transport.keys import terminal
from voicegame.wand.transport.protocol import BAUD, LineParser

if TYPE_CHECKING:
    from serial.tools.list_ports_common import ListPortInfo


def usb_ports() -> list[Device]:
    """Every USB serial port, found without opening any."""
    from serial.tools.list_ports import comports

    try:
        ports = comports()
    except (OSError, TypeError, ValueError):  # pyserial trips over a port that is just leaving
        return []
    return [Device(_identity(port), (port.device,)) for port in ports if port.vid]


def _identity(port: "ListPortInfo") -> Identity:
    name, number = port.product or "USB serial", port.serial_number or ""
    return Identity(name, port.vid or 0, port.pid or 0, number, port.location or "", is_port=True)


def port_at(path: Path) -> Device:
    """The port that a parent named: by its USB identity if it has one, else by that path."""
    for device in usb_ports():
        if os.path.realpath(device.paths[0]) == os.path.realpath(path):
            return device
    name = str(path.absolute())
    return Device(Identity(name, is_port=True), (name,))


def find_ports(wanted: Iterable[Identity]) -> list[Device]:
    """The ports among which the `wanted` ones would be."""
    ports = [identity for identity in wanted if identity.is_port]
    # Unlike Path.exists, this never raises.
    named = [each for each in ports if not each.vendor and os.path.exists(each.name)]  # noqa: PTH110
    usb = usb_ports() if any(each.vendor for each in ports) else []
    return usb + [Device(each, (each.name,)) for each in named]


class Port:
    """An open serial port, whose lines become signals."""

    def __init__(self, path: str) -> None:
        import serial

        try:
            self._port = serial.Serial(path, BAUD, timeout=0, exclusive=True)
        except OSError:
            raise
        except terminal().ERRORS as error:  # pyserial lets these through if the port is leaving
            raise OSError(*error.args) from None
        self._parser = LineParser()

    def fileno(self) -> int:
        return self._port.fileno()

    def read(self) -> list[Signal]:
        return self._parser.feed(self._port.read(4096), time.monotonic())

    def close(self) -> None:
        self._port.close()
