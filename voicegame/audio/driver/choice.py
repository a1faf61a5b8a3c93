"""Which device to open, given part of a name or none."""

import re
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from voicegame.audio.driver.server import Node, UsbId

CARDS = Path("/proc/asound")
_SERVER_PORTS = ("pulse", "pipewire", "default")  # the ALSA devices that lead to a sound server


class Port(NamedTuple):
    """One of PortAudio's inputs or outputs."""

    number: int
    name: str
    default: bool
    rate: int
    channels: int

    @property
    def label(self) -> str:
        """The name without its card number, which changes between boots."""
        return re.sub(r" \(hw:\d+,\d+\)$", "", self.name)


class Route(NamedTuple):
    """A way to a device: a port, and the sound server's node if it goes through one."""

    port: Port
    node: Node | None = None


def routes(ports: Sequence[Port], nodes: Collection[Node]) -> dict[str, Route]:
    """Everything that can be named. The server's come first, since it holds the hardware."""
    gateways = [port for name in _SERVER_PORTS for port in ports if port.name == name]
    found: dict[str, Route] = {}
    for node in nodes if gateways else ():
        if not node.playback:
            twins = sum(other.label == node.label for other in nodes) > 1
            found[node.name if twins else node.label] = Route(gateways[0], node)
    for port in ports:
        found[port.name if port.label in found else port.label] = Route(port)
    return found


def by_name(name: str, known: dict[str, Route]) -> Route | None:
    """An exact match, or else the first that holds `name`, in any letter case."""
    wanted = plain(name)
    names = [
        (plain(alias), route)
        for label, route in known.items()
        for alias in (label, route.node.name if route.node else route.port.name)
    ]
    exact = [route for alias, route in names if alias == wanted]
    partial = [route for alias, route in names if wanted in alias]
    return exact[-1] if exact else next(iter(partial), None)


def usual_microphone(
    known: dict[str, Route], avoid: Collection[UsbId], cards: Path = CARDS
) -> Route | None:
    """The default input, unless that is a wand's own microphone."""
    nodes = [route for route in known.values() if route.node]
    default = next((r for r in known.values() if r.port.default and not r.node), None)
    for route in nodes:
        if route.node and route.node.default:
            if route.node.usb_id not in avoid:
                return default
            real = (r for r in nodes if r.node and not r.node.name.endswith(".monitor"))
            return next((r for r in real if r.node and r.node.usb_id not in avoid), None)
    hardware = [route for route in known.values() if "(hw:" in route.port.name]
    candidates = filter(None, [default, *hardware])
    return next((r for r in candidates if _usb_id(r.port, cards) not in avoid), None)


def _usb_id(port: Port, cards: Path) -> UsbId | None:
    found = re.search(r"\(hw:(\d+),", port.name)
    try:  # with no sound server, ALSA's own names lead to the first card
        vendor, product = (cards / f"card{found[1] if found else 0}/usbid").read_text().split(":")
        return int(vendor, 16), int(product, 16)
    except (OSError, ValueError):
        return None


def plain(name: str) -> str:
    return " ".join(name.casefold().split())
