"""What is plugged in, and what it sends."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

MOVE = "move"


@dataclass(frozen=True)
class Identity:
    """The description of a device that stays the same when it is plugged in again."""

    name: str
    vendor: int = 0
    product: int = 0
    serial_number: str = ""
    socket: str = ""  # tells apart two of a kind that have no serial number
    is_port: bool = False  # a serial port; one that is not USB has its path for a name

    def could_be(self, other: "Identity") -> bool:
        """Whether `other` may be this device in another socket."""
        # Printers and wands share serial chips, and opening a printer's port resets it.
        if self.is_port and len(self.serial_number.lstrip("0")) < 2:
            return self == other
        return replace(self, socket=other.socket) == other


@dataclass(frozen=True)
class Device:
    """A plugged-in device, with the path of each of its event nodes, or of its port."""

    identity: Identity
    paths: tuple[str, ...]
    points: bool = False  # it can move a pointer
    like_desk: bool = False  # nothing in its description tells it from a keyboard or a mouse
    has_media_keys: bool = False  # for volume or mute


@dataclass(frozen=True)
class Signal:
    """One change of one control, such as `key 28`, `axis 16 low`, `tag 0042` or `move`."""

    at_s: float  # on the monotonic clock
    control: str
    down: bool = True  # False for a release or a repeat
    dx: float = 0.0
    dy: float = 0.0


def match(wanted: Mapping[int, Identity], present: Iterable[Identity]) -> dict[int, Identity]:
    """The device for each wand. One in its own socket is never taken for its twin."""
    free = list(present)
    found: dict[int, Identity] = {}
    for fits in (Identity.__eq__, Identity.could_be):
        for wand, identity in wanted.items():
            fitting = [other for other in free if fits(identity, other)]
            if fitting and wand not in found:
                found[wand] = fitting[0]
                free.remove(fitting[0])
    return found
