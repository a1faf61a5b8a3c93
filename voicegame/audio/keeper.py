"""Keeping the devices open: noticing when one stops, and trying it again until it is back."""

import json
import logging
import math
import time
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Literal

from voicegame.audio.flow import Flow
from voicegame.audio.link import Bell, Link, readable
from voicegame.audio.messages import Block
from voicegame.audio.mixer import Mixer
from voicegame.audio.wire import Format, Kind, Packet, Role

log = logging.getLogger(__name__)

_STALLED_AFTER_S = 1.0
_OPENING_S = 5.0
_RETRY_S = 1.5  # a try costs about a tenth of a second of CPU

Cause = Literal["absent", "refused", "stalled", "overflow", "crashed", "no portaudio"]


@dataclass(frozen=True)
class Trouble:
    cause: Cause
    detail: str = ""  # what a refusal said, or the names that there are for an absent device


@dataclass
class Device:
    """One role: being opened while it has a link alone, and open once it has a format too."""

    name: str | None
    expected: bool  # False for a default microphone that has never been there
    link: Link | None = None
    format: Format | None = None
    trouble: Trouble | None = None  # kept until it is open again
    due_s: float = 0.0  # with a link, when it must next be heard from; without, the next try


class Keeper:
    """Devices share a driver process to save memory. One that is lost is tried in another."""

    def __init__(
        self, mixer: Mixer, names: Mapping[Role, str | None], avoid: Collection[tuple[int, int]]
    ) -> None:
        self.devices = {
            role: Device(name, expected=role != "microphone" or name is not None)
            for role, name in names.items()
        }
        self.flow = Flow(mixer, self._send)
        self.bell = Bell()
        mixer.on_play = self.bell.ring
        self._avoid = avoid
        self._home: str | None = None
        self._links: list[Link] = []
        self._stepped_s = math.inf

    def step(self) -> list[Block]:
        """Wait a moment for the devices, and deal with whatever they did or failed to do."""
        self._open_what_is_due()
        ready = readable(self._links, 0.2, self.bell)
        now = time.monotonic()
        away_s, self._stepped_s = now - self._stepped_s, now
        if away_s > _STALLED_AFTER_S:
            self._start_afresh()
            return []
        packets = [packet for link in ready for packet in link.receive()]
        blocks = [block for packet in packets if (block := self._take(packet, now))]
        self.flow.feed()
        # A driver must not open two streams at once.
        if all(device.format or not device.link for device in self.devices.values()):
            self.flow.rest_if_allowed()
        for link in self._links:
            link.flush()
        self._drop_the_dead(now)
        return blocks

    def close(self) -> None:
        self.bell.close()
        for link in self._links:
            link.close()

    def _open_what_is_due(self) -> None:
        now = time.monotonic()
        if any(not device.link and device.due_s <= now for device in self.devices.values()):
            shut = {role: device for role, device in self.devices.items() if not device.link}
            link = Link({role: d.name for role, d in shut.items()}, self._avoid, self._home)
            self._links.append(link)
            for device in shut.values():
                device.link, device.due_s = link, now + _OPENING_S

    def _take(self, packet: Packet, now: float) -> Block | None:
        if packet.kind == Kind.CHANGED:
            for device in self.devices.values():
                if not device.link:  # a new card takes a moment to be ready
                    device.due_s = min(device.due_s, now + _RETRY_S)
            return None
        device = self.devices[packet.role]
        device.due_s = now + _STALLED_AFTER_S
        if packet.kind == Kind.OPENED:
            opened = json.loads(packet.content)
            device.format, self._home = Format(*opened["format"]), opened["home"]
            device.expected, device.trouble = True, None
            self.flow.opened(packet.role, device.format)
            log.info("The %s is %s.", packet.role, device.format)
        elif packet.kind in (Kind.ABSENT, Kind.FAILED):
            cause: Cause = "absent" if packet.kind == Kind.ABSENT else "refused"
            self._give_up(device, Trouble(cause, packet.content.decode()))
        else:
            return self.flow.take(packet)
        return None

    def _drop_the_dead(self, now: float) -> None:
        for link in list(self._links):
            served = [device for device in self.devices.values() if device.link is link]
            late = [device for device in served if device.due_s < now]
            if link.ended or late or not served:
                for device in late:
                    device.trouble = Trouble("stalled")
                self._drop(link)

    def _drop(self, link: Link) -> None:
        """Devices that were open are tried again at once. Only if that fails are they at fault."""
        link.close()
        self._links.remove(link)
        for role, device in self.devices.items():
            if device.link is link and device.format:
                device.link, device.format, device.due_s = None, None, 0.0
                self.flow.closed(role)
            elif device.link is link:
                ending: Cause = "no portaudio" if link.lacks_portaudio else "crashed"
                self._give_up(device, Trouble(ending if link.ended else "stalled"))

    def _give_up(self, device: Device, trouble: Trouble) -> None:
        device.expected |= trouble.cause == "refused"
        dormant = trouble.cause == "absent" and not device.expected
        device.link, device.trouble = None, trouble
        device.due_s = math.inf if dormant else time.monotonic() + _RETRY_S

    def _start_afresh(self) -> None:
        """This process was stopped or starved, so what waits in the pipes is stale."""
        if (microphone := self.devices.get("microphone")) and microphone.format:
            microphone.trouble = Trouble("overflow")
        for link in list(self._links):
            self._drop(link)

    def _send(self, packet: Packet) -> None:
        if link := self.devices[packet.role].link:
            link.send(packet)
