"""Keeping the devices open: noticing when one stops, and trying it again until it is back."""

import logging
import math
import time
from collections.abc import Collection, Mapping
from contextlib import closing, suppress
from dataclasses import dataclass
from queue import Empty, SimpleQueue

from voicegame.audio.child import Child
from voicegame.audio.device.protocol import (
    DRIVER,
    Failure,
    Format,
    Opened,
    Order,
    Packet,
    Role,
    Sent,
)
from voicegame.audio.device.router import AudioRouter
from voicegame.audio.messages import Block
from voicegame.audio.playback.mixer import Mixer

log = logging.getLogger(__name__)

_STALLED_AFTER_S = 1.0
_LOOK_S = 0.35  # just over the gap between a quiet room's batches
_OPENING_S = 5.0
_RETRY_S = 1.5  # a try costs about a tenth of a second of CPU


@dataclass
class Device:
    """The state of one role. It is opening while it has a driver, and open once it has a format."""

    name: str | None
    expected: bool  # False for a default microphone that has never been there
    driver: int = 0  # the number of its driver process, or 0 for none
    format: Format | None = None
    failure: Failure | None = None  # kept until it is open again
    due_s: float = 0.0  # with a driver, when it must next be heard from; without, the next try


class DeviceSupervisor:
    """Runs the driver processes. Devices share one to save memory, and a retry gets a new one."""

    def __init__(
        self,
        mixer: Mixer,
        names: Mapping[Role, str | None],
        avoid: Collection[tuple[int, int]],
        microphone: str | None,
    ) -> None:
        self.devices = {
            role: Device(name, expected=role != "microphone" or name is not None)
            for role, name in names.items()
        }
        self.router = AudioRouter(mixer)
        mixer.on_play = self.wake
        self._order = Order({}, list(avoid), microphone)
        self._provisional = False  # the speaker was chosen before there was a microphone
        self._drivers: dict[int, Child] = {}
        self._started = 0
        self._received: SimpleQueue[tuple[int, list[Sent] | None]] = SimpleQueue()
        self._stepped_s = math.inf

    def wake(self) -> None:
        """Make `step` stop waiting. Any thread may call this."""
        self._received.put((0, []))

    def step(self) -> list[Block]:
        """Wait a moment for the devices, and deal with whatever they did or failed to do."""
        self._open_what_is_due()
        messages = []
        with suppress(Empty):
            messages.append(self._received.get(timeout=_LOOK_S))
        messages += [self._received.get() for _ in range(self._received.qsize())]
        now = time.monotonic()
        away_s, self._stepped_s = now - self._stepped_s, now
        if away_s > _STALLED_AFTER_S:
            self._start_afresh()
            return []
        packets = [p for number, batch in messages if number in self._drivers for p in batch or ()]
        blocks = [block for sent in packets if (block := self._take(Packet._make(sent), now))]
        # A driver must not open two streams at once, and a rest reopens one.
        opening = any(device.driver and not device.format for device in self.devices.values())
        outgoing = self.router.feed() + ([] if opening else self.router.rest_if_allowed())
        for number, driver in self._drivers.items():
            if batch := [p for p in outgoing if self.devices[p.role].driver == number]:
                driver.send(batch)
        if packets:
            *_, sent_s = packets[-1]
            self.router.reserve.note(sent_s, time.monotonic())
        self._drop_failed_drivers(now, [number for number, batch in messages if batch is None])
        self._follow_a_late_microphone()
        return blocks

    def close(self) -> None:
        for driver in self._drivers.values():
            driver.close()

    def _open_what_is_due(self) -> None:
        now = time.monotonic()
        shut = {role: device for role, device in self.devices.items() if not device.driver}
        if any(device.due_s <= now for device in shut.values()):
            number = self._started = self._started + 1
            driver = self._drivers[number] = Child(
                DRIVER, lambda m: self._received.put((number, m))
            )
            driver.send(self._order._replace(names={r: d.name for r, d in shut.items()}))
            for device in shut.values():
                device.driver, device.due_s = number, now + _OPENING_S

    def _take(self, packet: Packet, now: float) -> Block | None:
        if packet.kind == "changed":
            for device in self.devices.values():
                if not device.driver:  # a new card takes a moment to be ready
                    device.due_s = min(device.due_s, now + _RETRY_S)
            return None
        device = self.devices[packet.role]
        device.due_s = now + _STALLED_AFTER_S
        if packet.kind == "opened":
            self._opened(packet.role, packet.content)
        elif packet.kind == "failed":
            self._retry_later(device, packet.content)
        else:
            return self.router.take(packet)
        return None

    def _opened(self, role: Role, opened: Opened) -> None:
        device = self.devices[role]
        device.format, device.expected, device.failure = opened.format, True, None
        self.router.opened(role, opened.format)
        log.info("The %s is %s.", role, opened.format)
        if role == "speaker":
            self._order = self._order._replace(home=opened.home)
            self._provisional |= opened.provisional

    def _follow_a_late_microphone(self) -> None:
        """At boot a USB speakerphone can come after the game has settled on a silent socket."""
        if (
            self._provisional
            and (microphone := self.devices.get("microphone"))
            and microphone.format
        ):
            self._order, self._provisional = self._order._replace(home=None), False
            for number in list(self._drivers):
                self._drop(number, Failure("stalled"))

    def _drop_failed_drivers(self, now: float, ended: Collection[int]) -> None:
        for number in list(self._drivers):
            served = [device for device in self.devices.values() if device.driver == number]
            late = [device for device in served if device.due_s < now]
            for device in late:
                device.failure = Failure("stalled")
            if number in ended or late or not served:
                self._drop(number, Failure("crashed" if number in ended else "stalled"))

    def _drop(self, number: int, failure: Failure) -> None:
        """End a driver. Its open devices are tried again at once, and the rest get `failure`."""
        self._drivers.pop(number).close()
        for role, device in self.devices.items():
            if device.driver == number and device.format:
                device.driver, device.format, device.due_s = 0, None, 0.0
                self.router.closed(role)
            elif device.driver == number:
                self._retry_later(device, failure)

    def _retry_later(self, device: Device, failure: Failure) -> None:
        device.expected |= failure.cause in ("refused", "busy")
        dormant = failure.cause == "absent" and not device.expected
        device.driver, device.failure = 0, failure
        device.due_s = math.inf if dormant else time.monotonic() + _RETRY_S

    def _start_afresh(self) -> None:
        """This process was stopped or starved, so what waits in the pipes is stale."""
        if (microphone := self.devices.get("microphone")) and microphone.format:
            microphone.failure = Failure("overflow")
        for number in list(self._drivers):
            self._drop(number, Failure("stalled"))


def device_names() -> dict[Role, list[str]]:
    """What can be chosen for each role. A role is left out if the driver does not answer."""
    names: dict[Role, list[str]] = {}
    received: SimpleQueue[list[Sent] | None] = SimpleQueue()
    with closing(Child(DRIVER, received.put)) as driver, suppress(Empty):
        driver.send(Order({}, []))
        while "earpiece" not in names and (packets := received.get(timeout=_OPENING_S)):
            names |= {role: failure.detail.splitlines() for _, role, failure, _ in packets}
    return names
