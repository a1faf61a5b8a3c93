"""The streams of one driver process."""

import sys
import time

from sounddevice import PortAudioError

from voicegame.audio.device.driver import choice
from voicegame.audio.device.driver.batcher import PacketBatcher
from voicegame.audio.device.driver.choice import Route
from voicegame.audio.device.driver.server import Node, SoundServer
from voicegame.audio.device.driver.streams import Stream, ports
from voicegame.audio.device.protocol import Failure, Opened, Order, Role

_LOOK_EVERY_S = 1.0
WAKING_S = 1.0  # a USB speakerphone may be asleep until its stream begins, and deaf for so long
_DEVICE_UNAVAILABLE = -9985  # PortAudio's code for a device that is in use


class StreamManager:
    """Opens a driver's streams, and watches that the sound server does not move them."""

    def __init__(
        self,
        batcher: PacketBatcher,
        streams: dict[Role, Stream],
        order: Order,
    ) -> None:
        self._streams = streams
        self._batcher = batcher
        self._avoid = {(vendor, product) for vendor, product in order.avoid}
        self._microphone = order.microphone
        self._home = order.home  # the speaker that the game began with
        self._named: dict[Role, Node | None] = {}
        self._server = SoundServer.connect()

    def report_absent(self, role: Role) -> None:
        self._batcher.send("failed", role, Failure("absent", "\n".join(self._routes(role))))

    def open(self, role: Role, name: str | None) -> None:
        """Start a stream, and tell the game how that went."""
        known = self._routes(role)
        if not (route := self._choose(role, name, known)):
            return self._report_no_route(role, name)
        positions = self._positions(route) if role == "microphone" else ()
        try:
            stream = Stream(role, route, self._batcher, positions)
        except PortAudioError as error:
            busy = _DEVICE_UNAVAILABLE in error.args or "busy" in str(error)
            failure = Failure("busy" if busy else "refused", str(error.args[0]))
            return self._batcher.send("failed", role, failure)
        if self._server:
            self._server.adopt(role)
        place = self._place(role)
        if role == "earpiece" and route.node and not place:  # secrets could go anywhere unseen
            stream.close()
            return self._batcher.send("failed", role, Failure("no plugin"))
        if name:
            self._named[role] = route.node or place
        if self._is_misrouted(role):
            stream.close()
            return self.report_absent(role)
        provisional = role == "speaker" and not name and self._is_bare_alsa and not self._home
        provisional = provisional and not self._microphone_route()
        if role == "speaker":
            self._home = place.name if place else route.port.label
        label = next((label for label, r in known.items() if place and r.node == place), None)
        opened = stream.format(label or route.port.label)
        self._streams[role] = stream
        if role == "speaker" and (place.usb_id if place else choice.usb_id(route.port)):
            time.sleep(WAKING_S)
        self._batcher.send("opened", role, Opened(opened, self._home, provisional))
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
        # ALSA's default is the first card, which on a Raspberry Pi is HDMI or a headphone socket.
        microphone = self._microphone_route() if self._is_bare_alsa else None
        beside = microphone and choice.speaker_beside(microphone, known)
        return beside or choice.default_route(known, served=bool(self._server))

    @property
    def _is_bare_alsa(self) -> bool:
        return sys.platform == "linux" and not self._server

    def _microphone_route(self) -> Route | None:
        return self._choose("microphone", self._microphone, self._routes("microphone"))

    def _report_no_route(self, role: Role, name: str | None) -> None:
        reachable = any(route.node for route in self._routes("speaker").values())
        if self._nodes("speaker") and not reachable:
            self._batcher.send("failed", role, Failure("no plugin"))
        elif not self._server and choice.is_held(name, capture=role == "microphone"):
            self._batcher.send("failed", role, Failure("busy"))
        else:
            self.report_absent(role)

    def _positions(self, route: Route) -> tuple[str, ...]:
        """The channels to ask a server for. Asked for fewer than there are, it mixes them."""
        if not self._server or route.port.card is not None:
            return ()
        node = route.node or next((n for n in self._nodes("microphone") if n.default), None)
        # PulseAudio gives ALSA only silence from channels that have no place in the room.
        usable = node and (self._server.is_pipewire or "front-left" in node.positions)
        return node.positions if node and usable else ("mono",)

    def _is_misrouted(self, role: Role) -> bool:
        """Whether the server has put something else in the place of a lost device."""
        named = self._named.get(role)
        if not (place := self._place(role)):  # PipeWire ends a named device's stream with it
            return bool(named and named.name not in [node.name for node in self._nodes(role)])
        if named:
            beside_speaker = role == "earpiece" and place == self._place("speaker")
            return place.name != named.name or place.playback or beside_speaker
        if role == "microphone":
            return place.playback or place.usb_id in self._avoid
        # A busy server may not have listed the stream yet, and then its home is only a port.
        homes = [*(node.name for node in self._nodes(role)), *(port.label for port in ports(role))]
        lost = self._home and self._home not in homes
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
