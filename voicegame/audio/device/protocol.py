"""What passes between the Card and its driver process. After the Order, lists of Packets."""

from typing import Any, Literal, NamedTuple

Role = Literal["speaker", "microphone", "earpiece"]
ROLES: tuple[Role, ...] = ("speaker", "microphone", "earpiece")  # in the order opened

DRIVER = "voicegame.audio.device.driver"
TICKS_A_SECOND = 50
LEAST_RESERVE = 1  # ticks; an output is refilled only when it is down to its reserve

Kind = Literal[
    "audio",  # one tick of 16-bit PCM, heard or to be played
    "took",  # an output has taken the oldest tick that it was sent
    "idle",  # an output had nothing to take, and played silence
    "reserve",  # with the ticks that an output is to have in hand when it asks for more
    "xrun",  # PortAudio has lost some of a stream's audio
    "opened",  # with an Opened
    "failed",  # with the Failure
    "changed",  # some device has come or gone
    "rest",  # an output may wake seldom, until it is next sent audio
    "restarted",  # an output has begun or ended its rest, so its clock starts anew
]


class Format(NamedTuple):
    """An open device's name, and the form of its audio."""

    name: str
    rate: int
    channels: int
    order: tuple[int, ...] = ()  # where each of the device's channels is, if a server moved them


class Order(NamedTuple):
    """The first message to a driver process."""

    names: dict[Role, str | None]  # the devices to open; with none, it lists them all
    avoid: list[tuple[int, int]]  # the USB ids of wands, whose microphones are passed over
    microphone: str | None = None  # an unnamed speaker is looked for on this one's card
    home: str | None = None  # the speaker that the game began with


class Opened(NamedTuple):
    """The news that a device is open."""

    format: Format
    home: str | None  # a lasting name for the speaker
    provisional: bool  # the speaker is ALSA's default only because there is no microphone yet


class Failure(NamedTuple):
    """Why a device is not open."""

    cause: Literal[
        "absent", "busy", "refused", "stalled", "overflow", "crashed", "no portaudio", "no plugin"
    ]
    detail: str = ""  # what a refusal said, or the other devices' names, one to a line


class Packet(NamedTuple):
    """One piece of audio or news about one device."""

    kind: Kind
    role: Role
    content: Any = None
    time_s: float = 0.0  # time.monotonic()


Sent = tuple[Kind, Role, Any, float]  # a driver's Packet; plain tuples pickle several times faster
