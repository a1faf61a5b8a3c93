"""What passes between the Card and its driver process."""

import struct
from enum import IntEnum
from typing import Literal, NamedTuple

Role = Literal["speaker", "microphone", "earpiece"]
ROLES: tuple[Role, ...] = ("speaker", "microphone", "earpiece")  # in the order opened

TICKS_A_SECOND = 50
LOW_TICKS = 1  # an output is refilled only when it is down to this, which halves the wake-ups
NO_PORTAUDIO = 3  # the driver's exit status


class Kind(IntEnum):
    AUDIO = 0  # one tick of 16-bit PCM, heard or to be played
    TOOK = 1  # an output has taken the oldest tick that it was sent
    IDLE = 2  # an output had nothing to take, and played silence
    OPENED = 3  # the Format and the speaker's lasting name, as JSON
    FAILED = 4  # it could not be opened, and why
    ABSENT = 5  # there is no such device, and the names that there are, one to a line
    CHANGED = 6  # some device has come or gone
    REST = 7  # an output may wake seldom, until it is next sent audio
    RESTARTED = 8  # an output has begun or ended its rest, so its clock starts anew


class Format(NamedTuple):
    name: str
    rate: int
    channels: int


class Packet(NamedTuple):
    kind: Kind
    role: Role
    time_s: float = 0.0  # time.monotonic()
    content: bytes = b""

    def packed(self) -> bytes:
        role = ROLES.index(self.role)
        return _HEADER.pack(self.kind, role, self.time_s, len(self.content)) + self.content


_HEADER = struct.Struct("<BBdI")


def take_packets(received: bytearray) -> list[Packet]:
    """Remove the whole packets from the front of `received`."""
    packets = []
    while len(received) >= _HEADER.size:
        kind, role, time_s, size = _HEADER.unpack_from(received)
        end = _HEADER.size + size
        if len(received) < end:
            break
        packets.append(Packet(Kind(kind), ROLES[role], time_s, bytes(received[end - size : end])))
        del received[:end]
    return packets
