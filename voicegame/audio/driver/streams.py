"""PortAudio's streams, which pass audio on in ticks."""

import itertools
import os
from collections import deque
from typing import Any

import sounddevice

from voicegame.audio.driver.choice import Port, Route
from voicegame.audio.driver.outbox import Outbox
from voicegame.audio.wire import LOW_TICKS, TICKS_A_SECOND, Format, Kind, Role

_LATENCY_S = 0.04
# Waking up is most of the cost of a quiet room. For an output, two would slow every reply.
_MICROPHONE_TICKS = 2
_USUAL_RATES = (48_000, 44_100, 32_000, 16_000)
_MOST_CHANNELS = 8  # a device that claims more is software, and mixes down by itself
_MOST_WAITING = 10  # ticks


def ports(role: Role) -> list[Port]:
    side = "input" if role == "microphone" else "output"
    default = sounddevice.default.device[side]
    return [
        Port(number, device["name"], number == default, round(device["default_samplerate"]), most)
        for number, device in enumerate(sounddevice.query_devices())
        if (most := device[f"max_{side}_channels"])
    ]


class Stream:
    """A running stream, at the device's own rate. It says nothing until it is made `live`."""

    def __init__(self, role: Role, route: Route, outbox: Outbox) -> None:
        self.live = False
        self.waiting: deque[bytes] = deque(maxlen=_MOST_WAITING)
        self._role = role
        self._outbox = outbox
        keys = ("PULSE_SOURCE" if role == "microphone" else "PULSE_SINK", "PIPEWIRE_NODE")
        steering = dict.fromkeys(keys, route.node.name) if route.node else {}
        os.environ.update(steering)
        try:
            self._stream = self._open(route.port)
            self._stream.start()
        finally:
            for key in steering:
                del os.environ[key]

    def format(self, name: str) -> Format:
        return Format(name, round(self._stream.samplerate), self._stream.channels)

    def close(self) -> None:
        self._stream.close()

    def _open(self, port: Port) -> Any:
        ticks = 1
        if self._role == "microphone":
            kind, callback, ticks = sounddevice.RawInputStream, self._heard, _MICROPHONE_TICKS
            liked = port.channels if port.channels <= _MOST_CHANNELS else 1
        else:
            kind, callback, liked = sounddevice.RawOutputStream, self._play, min(2, port.channels)
        rates = [rate for rate in (port.rate, *_USUAL_RATES) if rate % TICKS_A_SECOND == 0]
        counts = dict.fromkeys([liked, 2, 1, port.channels])
        refusals = []
        for rate, channels in itertools.product(dict.fromkeys(rates), counts):
            try:
                frames = ticks * rate // TICKS_A_SECOND
                return kind(
                    rate, frames, port.number, channels, "int16", _LATENCY_S, callback=callback
                )
            except sounddevice.PortAudioError as error:
                refusals.append(error)
        raise refusals[0]

    def _heard(self, pcm: Any, *_: object) -> None:
        if self.live:
            size = len(pcm) // _MICROPHONE_TICKS
            self._outbox.heard([pcm[at : at + size] for at in range(0, len(pcm), size)])

    def _play(self, pcm: Any, *_: object) -> None:
        if self.waiting:
            pcm[:] = self.waiting.popleft()
            tell = self._outbox.hold if len(self.waiting) > LOW_TICKS else self._outbox.send
            tell(Kind.TOOK, self._role)
            return
        pcm[:] = bytes(len(pcm))
        if self.live:
            self._outbox.send(Kind.IDLE, self._role, stirring=False)
