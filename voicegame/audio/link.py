"""The game's end of one driver process."""

import contextlib
import json
import os
import select
import socket
import time
from collections.abc import Collection, Mapping

from voicegame.audio.child import Child
from voicegame.audio.wire import NO_PORTAUDIO, Packet, Role, take_packets


class Link:
    """Opens the devices in `names`, where None is the default one. It never blocks."""

    def __init__(
        self,
        names: Mapping[Role, str | None],
        avoid: Collection[tuple[int, int]] = (),
        home: str | None = None,
    ) -> None:
        self.ended = False
        self._received, self._unsent = bytearray(), b""
        order = {"names": names, "avoid": list(avoid), "home": home}
        self._child = Child("voicegame.audio.driver", json.dumps(order))
        os.set_blocking(self._child.requests.fileno(), False)

    @property
    def lacks_portaudio(self) -> bool:
        """Known once it has ended and been closed."""
        return self._child.exit_status == NO_PORTAUDIO

    def fileno(self) -> int:
        return self._child.replies.fileno()

    def receive(self) -> list[Packet]:
        """Call only once `readable` has named it."""
        piece = os.read(self.fileno(), 1 << 15)
        self.ended |= not piece
        self._received += piece
        return take_packets(self._received)

    def send(self, packet: Packet) -> None:
        """It goes at the next `flush`, so that the driver is woken only once."""
        self._unsent += packet.packed()

    def flush(self) -> None:
        content, self._unsent, written = self._unsent, b"", 0
        if content:
            with contextlib.suppress(BrokenPipeError):
                written = self._child.requests.write(content)
        self.ended |= written != len(content)

    def close(self) -> None:
        self._child.close()


class Bell:
    """Wakes a thread that is waiting in `readable`."""

    def __init__(self) -> None:
        self._rung, self._heard = socket.socketpair()
        self._rung.setblocking(False)

    def ring(self) -> None:
        with contextlib.suppress(OSError):  # closed, or rung enough already
            self._rung.send(b"!")

    def fileno(self) -> int:
        return self._heard.fileno()

    def answer(self) -> None:
        self._heard.recv(4096)

    def close(self) -> None:
        self._rung.close()
        self._heard.close()


def readable(links: Collection[Link], timeout_s: float, bell: Bell | None = None) -> list[Link]:
    poll = select.poll()
    for source in filter(None, [*links, bell]):
        poll.register(source, select.POLLIN)
    ready = dict(poll.poll(timeout_s * 1000))
    if bell and bell.fileno() in ready:
        bell.answer()
    return [link for link in links if link.fileno() in ready]


def device_names(timeout_s: float = 5.0) -> dict[Role, list[str]]:
    """What can be chosen for each role. A role is left out if the driver does not answer."""
    names: dict[Role, list[str]] = {}
    deadline = time.monotonic() + timeout_s
    with contextlib.closing(Link({})) as link:
        while "earpiece" not in names and not link.ended and time.monotonic() < deadline:
            for packet in link.receive() if readable([link], 0.1) else ():
                names[packet.role] = packet.content.decode().splitlines()
    return names
