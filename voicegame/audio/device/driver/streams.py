"""PortAudio's streams, which pass audio on in ticks."""

import itertools
import os
import random
from array import array
from collections import deque
from functools import cache
from typing import Any

import sounddevice

from voicegame.audio.device.driver.batcher import PacketBatcher
from voicegame.audio.device.driver.choice import Port, Route
from voicegame.audio.device.protocol import LEAST_RESERVE, TICKS_A_SECOND, Format, Role

_LATENCY_S = 0.04
# Longer blocks take less CPU. An output uses one tick, as two would slow every reply.
_MICROPHONE_TICKS = 2
_RESTING_TICKS = 5
_USUAL_RATES = (48_000, 44_100, 32_000, 16_000)
_MOST_CHANNELS = 8  # a device that claims more is software, which takes any number
_ALSA_POSITIONS = (  # the order in which ALSA's `pulse` device asks for channels
    "front-left",
    "front-right",
    "rear-left",
    "rear-right",
    "front-center",
    "lfe",
    "side-left",
    "side-right",
)
_MOST_WAITING = 40  # ticks
# Some speakerphones sleep on exact zeros, and lose a second as they wake. So silence is played as
# noise of a few steps, 82 dB under full scale, which lasts through a sound server's volume.
_DITHER_STEPS = range(-4, 5)
_DITHER_SAMPLES = 9600


def ports(role: Role) -> list[Port]:
    side = "input" if role == "microphone" else "output"
    default = sounddevice.default.device[side]
    return [
        Port(number, device["name"], number == default, round(device["default_samplerate"]), most)
        for number, device in enumerate(sounddevice.query_devices())
        if (most := device[f"max_{side}_channels"])
    ]


@cache
def _dither(size_bytes: int) -> bytes:
    noise = array("h", random.choices(_DITHER_STEPS, k=_DITHER_SAMPLES)).tobytes()
    return (noise * (size_bytes // len(noise) + 1))[:size_bytes]


class Stream:
    """A running stream, at the device's own rate. It sends no packets until it is `live`."""

    def __init__(
        self, role: Role, route: Route, batcher: PacketBatcher, positions: tuple[str, ...]
    ) -> None:
        self._positions = positions  # of the channels of a sound server's microphone
        self.live = False
        self.reserve = LEAST_RESERVE
        self._waiting: deque[bytes] = deque(maxlen=_MOST_WAITING)
        self._role, self._route, self._batcher = role, route, batcher
        self._resting = False
        self._start()

    def play(self, pcm: bytes) -> None:
        self._waiting.append(_dither(len(pcm)) if pcm == bytes(len(pcm)) else pcm)

    def rest(self, on: bool) -> None:
        """A resting output plays long silences. A stopped one would let the speaker switch off."""
        if on != self._resting:
            self.close()
            self._batcher.send("restarted", self._role)
            self._resting = self._batcher.resting = on
            self._start()

    def format(self, name: str) -> Format:
        channels = self._stream.channels
        given = _ALSA_POSITIONS[:channels]
        moved = channels > 2 and sorted(given) == sorted(self._positions)
        order = tuple(map(given.index, self._positions)) if moved else ()
        return Format(name, round(self._stream.samplerate), channels, order)

    def close(self) -> None:
        self._stream.close()

    @property
    def _ticks(self) -> int:
        """In each of PortAudio's blocks."""
        if self._role == "microphone":
            return _MICROPHONE_TICKS
        return _RESTING_TICKS if self._resting else 1

    def _start(self) -> None:
        keys = ("PULSE_SOURCE" if self._role == "microphone" else "PULSE_SINK", "PIPEWIRE_NODE")
        steering = dict.fromkeys(keys, self._route.node.name) if self._route.node else {}
        if self._role == "earpiece":  # or PipeWire moves a lost earpiece's secret to the speaker
            steering["PULSE_PROP"] = "node.dont-reconnect=true node.dont-fallback=true"
        elif len(self._positions) > 2:  # or PipeWire blends channels whose names ALSA lacks
            steering["PULSE_PROP"] = "stream.dont-remix=true"
        os.environ.update(steering)
        try:
            self._stream = self._open(self._route.port)
            self._stream.start()
        finally:
            for key in steering:
                del os.environ[key]

    def _open(self, port: Port) -> Any:
        if self._role == "microphone":
            kind, callback = sounddevice.RawInputStream, self._heard
            liked = len(self._positions) or (
                port.channels if port.channels <= _MOST_CHANNELS else 2
            )
        else:
            kind, callback, liked = sounddevice.RawOutputStream, self._play, min(2, port.channels)
        rates = [rate for rate in (port.rate, *_USUAL_RATES) if rate % TICKS_A_SECOND == 0]
        counts = dict.fromkeys([liked, 2, 1, port.channels])
        refusals = []
        for rate, channels in itertools.product(dict.fromkeys(rates), counts):
            try:
                frames = self._ticks * rate // TICKS_A_SECOND
                return kind(
                    rate, frames, port.number, channels, "int16", _LATENCY_S, callback=callback
                )
            except sounddevice.PortAudioError as error:
                refusals.append(error)
        raise refusals[0]

    def _heard(self, pcm: Any, _frames: int, _time: object, status: Any) -> None:
        if self.live:
            if status.input_overflow:
                self._batcher.send("xrun", self._role)
            size = len(pcm) // self._ticks
            self._batcher.heard([pcm[at : at + size] for at in range(0, len(pcm), size)])

    def _play(self, pcm: Any, _frames: int, _time: object, status: Any) -> None:
        if self._waiting:
            if status.output_underflow:
                self._batcher.send("xrun", self._role)
            pcm[:] = self._waiting.popleft()
            self._batcher.send("took", self._role, hold=len(self._waiting) > self.reserve)
            return
        pcm[:] = _dither(len(pcm))
        if self.live:
            self._batcher.idle(self._role, self._ticks)
