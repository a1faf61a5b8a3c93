"""The sound server (PulseAudio or PipeWire), which moves streams without telling PortAudio."""

import os
import sys
from collections.abc import Collection
from typing import Any, NamedTuple, Self

from voicegame.audio.device.protocol import Role

UsbId = tuple[int, int]  # vendor, product


class Node(NamedTuple):
    """One of the server's microphones or outputs."""

    name: str
    label: str
    default: bool
    dummy: bool = False  # an output that no loudspeaker is behind
    playback: bool = False  # a "microphone" that only repeats what an output plays
    usb_id: UsbId | None = None
    positions: tuple[str, ...] = ()  # of a microphone's channels, such as "front-left"


class SoundServer:
    """A connection to the sound server, which knows where this process's streams lead."""

    def __init__(self, pulse: Any) -> None:
        self._pulse = pulse
        self._streams: dict[Role, int] = {}
        self._changed = False
        self.is_pipewire = "PipeWire" in pulse.server_info().server_name
        pulse.event_mask_set("sink", "source", "sink_input", "source_output", "server")
        pulse.event_callback_set(self._on_event)

    @classmethod
    def connect(cls) -> Self | None:
        if sys.platform != "linux":
            return None
        try:
            import pulsectl
        except OSError:  # no libpulse, so no server either
            return None
        try:
            pulse = pulsectl.Pulse("voicegame", connect=False)
            pulse.connect(autospawn=False)
            return cls(pulse)
        except pulsectl.PulseError:
            return None

    def nodes(self, role: Role) -> dict[int, Node]:
        defaults = self._pulse.server_info()
        sinks = {
            sink.index: Node(
                sink.name,
                sink.description,
                default=sink.name == defaults.default_sink_name,
                dummy=_is_dummy(sink),
                usb_id=_usb_id(sink.proplist),
            )
            for sink in self._pulse.sink_list()
        }
        if role != "microphone":
            return sinks
        # Noise filters pass a real microphone through a dummy output of their own.
        audible = {index for index, sink in sinks.items() if sink.default or not sink.dummy}
        return {
            source.index: Node(
                source.name,
                source.description,
                default=source.name == defaults.default_source_name,
                playback=source.monitor_of_sink in audible,
                usb_id=_usb_id(source.proplist),
                positions=tuple(source.channel_list),
            )
            for source in self._pulse.source_list()
        }

    def adopt(self, role: Role) -> None:
        """Note which of this process's streams has just been started for `role`, if any."""
        known = [index for other, index in self._streams.items() if _same_side(role, other)]
        for stream in self._own_streams(role):
            if stream.index not in known:
                self._streams[role] = stream.index

    def place(self, role: Role) -> Node | None:
        """Where the stream for `role` now leads. None if it does not go through the server."""
        streams = self._own_streams(role)
        if role in self._streams and all(each.index != self._streams[role] for each in streams):
            self.adopt(role)  # ALSA makes its stream anew after an underrun
        for stream in streams:
            if stream.index == self._streams.get(role):
                return self.nodes(role).get(stream.source if role == "microphone" else stream.sink)
        return None

    def wait_for_change(self, timeout_s: float) -> bool:
        if not self._changed:
            self._pulse.event_listen(timeout=timeout_s)
        changed, self._changed = self._changed, False
        return changed

    def _own_streams(self, role: Role) -> Collection[Any]:
        pulse = self._pulse
        streams = pulse.source_output_list() if role == "microphone" else pulse.sink_input_list()
        return [s for s in streams if s.proplist.get("application.process.id") == str(os.getpid())]

    def _on_event(self, _: object) -> None:
        self._changed = True
        self._pulse.event_listen_stop()


def _is_dummy(sink: Any) -> bool:
    maker = f"{sink.driver} {sink.proplist.get('factory.name')}"  # PulseAudio's, and PipeWire's
    return "null-sink" in maker or "null-audio-sink" in maker or sink.name == "auto_null"


def _same_side(role: Role, other: Role) -> bool:
    return (role == "microphone") == (other == "microphone")


def _usb_id(properties: dict[str, str]) -> UsbId | None:
    try:
        return int(properties["device.vendor.id"], 16), int(properties["device.product.id"], 16)
    except (KeyError, ValueError):
        return None
