"""Which device to open, given part of a name or none."""

import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from voicegame.audio.device.driver.server import Node, UsbId

CARDS = Path("/proc/asound")
# The ALSA devices that may lead to a sound server. Only through the first can it be watched.
_SERVER_PORTS = ("pulse", "pipewire", "default")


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

    @property
    def card(self) -> int | None:
        found = re.search(r"\(hw:(\d+),", self.name)
        return int(found[1]) if found else None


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
        served = nodes and port in gateways and gateways[0].name == "pulse"
        found[port.name if port.label in found else port.label] = Route(
            gateways[0] if served else port
        )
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


def default_route(known: dict[str, Route], served: bool) -> Route | None:
    """The way to the default device. ALSA's own default may bypass a sound server."""
    if served and "pulse" in known:
        return known["pulse"]
    return next((r for r in known.values() if r.port.default and not r.node), None)


def speaker_beside(microphone: Route, known: dict[str, Route]) -> Route | None:
    """The output on the microphone's own card, as in a speakerphone."""
    card, name = microphone.port.card, microphone.port.name
    beside = (
        r for r in known.values() if (r.port.name == name if card is None else r.port.card == card)
    )
    return next(beside, None)


def is_held(name: str | None, capture: bool, cards: Path = CARDS) -> bool:
    """Whether a program holds the named card, or any. PortAudio does not list such a card."""
    for status in cards.glob(f"card*/pcm*{'c' if capture else 'p'}/sub0/status"):
        with suppress(OSError):
            number = status.parents[2].name.removeprefix("card")
            card = re.search(rf"^ *{number} \[.* - (.*)", (cards / "cards").read_text(), re.M)
            wanted = card and plain(name or "").partition(":")[0] in plain(card[1])
            if wanted and "owner_pid" in status.read_text():
                return True
    return False


def usual_microphone(
    known: dict[str, Route], avoid: Collection[UsbId], cards: Path = CARDS
) -> Route | None:
    """The default input, unless that is a wand's own microphone."""
    nodes = [route for route in known.values() if route.node]
    default = default_route(known, served=bool(nodes))
    for route in nodes:
        if route.node and route.node.default:
            if route.node.usb_id not in avoid:
                return default
            real = (r for r in nodes if r.node and not r.node.name.endswith(".monitor"))
            return next((r for r in real if r.node and r.node.usb_id not in avoid), None)
    hardware = [route for route in known.values() if route.port.card is not None]
    candidates = filter(None, [default, *hardware])
    return next((r for r in candidates if usb_id(r.port, cards) not in avoid), None)


def usb_id(port: Port, cards: Path = CARDS) -> UsbId | None:
    try:  # with no sound server, ALSA's own names lead to the first card
        vendor, product = (cards / f"card{port.card or 0}/usbid").read_text().split(":")
        return int(vendor, 16), int(product, 16)
    except (OSError, ValueError):
        return None


def plain(name: str) -> str:
    return " ".join(name.casefold().split())
