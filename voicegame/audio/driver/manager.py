"""The streams of one driver process."""

import time
from collections.abc import Collection

from sounddevice import PortAudioError

from voicegame.audio.driver import choice
from voicegame.audio.driver.batcher import PacketBatcher
from voicegame.audio.driver.choice import Route
from voicegame.audio.driver.server import Node, SoundServer, UsbId
from voicegame.audio.driver.streams import Stream, ports
from voicegame.audio.protocol import Failure, Role

_LOOK_EVERY_S = 1.0


class StreamManager:
    """Opens a driver's streams, and watches that the sound server does not move them."""

    def __init__(
        self,
        batcher: PacketBatcher,
        streams: dict[Role, Stream],
        avoid: Collection[UsbId],
        home: str | None,
    ) -> None:
        self._streams = streams
        self._batcher = batcher
        self._avoid = avoid
        self._home = home  # the speaker that the game began with
        self._named: dict[Role, Node | None] = {}
        self._server = SoundServer.connect()

    def report_absent(self, role: Role) -> None:
        self._batcher.send("failed", role, Failure("absent", "\n".join(self._routes(role))))

    def open(self, role: Role, name: str | None) -> None:
        """Start a stream, and tell the game how that went."""
        known = self._routes(role)
        if not (route := self._choose(role, name, known)):
            return self.report_absent(role)
        try:
            stream = Stream(role, route, self._batcher)
        except PortAudioError as error:
            return self._batcher.send("failed", role, Failure("refused", str(error.args[0])))
        if self._server:
            self._server.adopt(role)
        place = self._place(role)
        if name:
            self._named[role] = route.node or place
        if self._is_misrouted(role):
            stream.close()
            return self.report_absent(role)
        if role == "speaker":
            self._home = place.name if place else route.port.label
        label = next((label for label, r in known.items() if place and r.node == place), None)
        opened = stream.format(label or route.port.label)
        self._streams[role] = stream
        self._batcher.send("opened", role, (opened, self._home))
        stream.live = True
        return None

    def watch(self) -> None:
        """Return as soon as a stream has been moved to where it must not be."""
        seen = self._devices()
        while True:
            if not self._server:
                time.sleep(_LOOK_EVERY_S)
            elif not self._server.wait_for_change(_LOOK_EVERY_S):
                if _cards() == seen[0]:
                    continue
            elif any(self._is_misrouted(role) for role in reversed(self._streams)):
                return
            if seen != (seen := self._devices()):
                self._batcher.send("changed", "microphone")

    def _routes(self, role: Role) -> dict[str, Route]:
        return choice.routes(ports(role), self._nodes(role))

    def _choose(self, role: Role, name: str | None, known: dict[str, Route]) -> Route | None:
        if name:
            return choice.by_name(name, known)
        if role == "microphone":
            return choice.usual_microphone(known, self._avoid)
        if self._home and not self._server:  # the default may now be an unused socket
            return choice.by_name(self._home, known)
        return next((r for r in known.values() if r.port.default and not r.node), None)

    def _is_misrouted(self, role: Role) -> bool:
        """Whether the server has put something else in the place of a lost device."""
        if not (place := self._place(role)):
            return False
        if named := self._named.get(role):
            beside_speaker = role == "earpiece" and place == self._place("speaker")
            return place.name != named.name or place.playback or beside_speaker
        if role == "microphone":
            return place.playback or place.usb_id in self._avoid
        lost = self._home and self._home not in [node.name for node in self._nodes(role)]
        return place.name == "auto_null" or bool(lost and place.dummy)

    def _place(self, role: Role) -> Node | None:
        return self._server.place(role) if self._server else None

    def _nodes(self, role: Role) -> list[Node]:
        return list(self._server.nodes(role).values()) if self._server else []

    def _devices(self) -> tuple[str, list[Node]]:
        return _cards(), self._nodes("microphone")


def _cards() -> str:
    try:
        return (choice.CARDS / "cards").read_text()
    except OSError:
        return ""
