"""The audio itself: from the mixer to the outputs, and from the microphone to the game."""

from collections import deque

import numpy as np

from voicegame.audio.device.alignment import Alignment
from voicegame.audio.device.conversion import Capture, Playback
from voicegame.audio.device.protocol import LOW_TICKS, TICKS_A_SECOND, Format, Packet, Role
from voicegame.audio.dsp.resampler import Resampler
from voicegame.audio.messages import HEARING_RATE, QUIET, Block, Pcm
from voicegame.audio.playback.mixer import Mixer
from voicegame.audio.samples import RATE, to_pcm

_TICKS_AHEAD = 3  # more would ride out a longer stall, but make "stop" slower
_ECHO_TICKS = 25


class AudioRouter:
    """Moves audio between the open devices and the game."""

    def __init__(self, mixer: Mixer) -> None:
        self.may_rest = False
        self._resting = False
        self._mixer = mixer
        self._outputs: dict[Role, Playback] = {}
        self._capture: Capture | None = None
        self._alignment = Alignment()
        self._for_listener = Resampler(RATE, HEARING_RATE)
        self._coming: deque[Pcm] = deque()  # sent to the speaker, and not yet taken
        self._ringing = False  # the resamplers still hold the end of a sound
        self._quiet_ticks = _ECHO_TICKS

    @property
    def speaker_quiet(self) -> bool:
        return self._quiet_ticks >= _ECHO_TICKS

    def opened(self, role: Role, device: Format) -> None:
        if role == "microphone":
            self._capture = Capture(device)
        else:
            self._outputs[role] = Playback(device)
        if role != "earpiece":
            self._alignment = Alignment()

    def closed(self, role: Role) -> None:
        self._outputs.pop(role, None)
        if role == "microphone":
            self._capture = None
        elif role == "speaker":
            self._coming.clear()
            self._resting = False

    def take(self, packet: Packet) -> Block | None:
        """Take a device's tick. Blocks come with the microphone's, or else with the speaker's."""
        if packet.kind == "restarted":
            self._alignment = Alignment()
        elif packet.role == "speaker":
            played = self._coming.popleft() if packet.kind == "took" else QUIET
            self._quiet_ticks = self._quiet_ticks + 1 if played is QUIET else 0
            self._alignment.played(played, packet.time_s)
            return None if self._capture else Block(QUIET, played)
        elif packet.role == "microphone" and self._capture and "speaker" in self._outputs:
            heard = self._capture(packet.content, self.speaker_quiet)
            return Block(heard, self._alignment.heard(packet.time_s, self._coming))
        return None

    def rest_if_allowed(self) -> list[Packet]:
        idle = "speaker" in self._outputs and self.speaker_quiet and not self._coming
        if not self.may_rest or not idle or self._resting:
            return []
        self._resting = True
        return [Packet("rest", "speaker")]

    def feed(self) -> list[Packet]:
        """The audio that the outputs need now. In silence nothing is sent at all."""
        packets: list[Packet] = []
        if len(self._coming) > LOW_TICKS or "speaker" not in self._outputs:
            return packets
        while len(self._coming) < _TICKS_AHEAD and ((busy := self._mixer.busy) or self._ringing):
            self._ringing, self._resting = busy, False
            speaker, earpiece = self._mixer.read(RATE // TICKS_A_SECOND)
            played = to_pcm(self._for_listener((speaker[:, 0] + speaker[:, 1]) / 2))
            self._coming.append(played if np.count_nonzero(played) else QUIET)
            for role, playback in self._outputs.items():
                pcm = playback(speaker if role == "speaker" else earpiece)
                packets.append(Packet("audio", role, pcm))
        return packets
