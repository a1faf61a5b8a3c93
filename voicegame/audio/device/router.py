"""The audio itself: from the mixer to the outputs, and from the microphone to the game."""

import time
from collections import Counter, deque

import numpy as np

from voicegame.audio.device.alignment import Alignment
from voicegame.audio.device.conversion import Capture, Playback
from voicegame.audio.device.protocol import TICKS_A_SECOND, Format, Packet, Role
from voicegame.audio.device.reserve import Reserve
from voicegame.audio.dsp.resampler import Resampler
from voicegame.audio.messages import HEARING_RATE, QUIET, Block, Pcm
from voicegame.audio.playback.mixer import Mixer
from voicegame.audio.samples import RATE, to_pcm

_REFILL_TICKS = 2  # over the reserve; two at a time halve the wake-ups
_ECHO_TICKS = 25


class AudioRouter:
    """Moves audio between the open devices and the game."""

    def __init__(self, mixer: Mixer) -> None:
        self.may_rest = False
        self.reserve = Reserve()
        self.gaps: Counter[Role] = Counter()  # where audio was lost, or came too late to be played
        self._goes_on: deque[bool] = deque()  # for each tick that is coming: it ends inside a clip
        self._is_mid_clip = False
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
            self._goes_on.clear()
            self._resting = False

    def take(self, packet: Packet) -> Block | None:
        """Take a device's tick. Blocks come with the microphone's, or else with the speaker's."""
        if packet.kind == "restarted":
            self._alignment = Alignment()
        elif packet.kind == "xrun":
            self.gaps[packet.role] += 1
        elif packet.role == "speaker":
            if packet.kind == "idle" and self._is_mid_clip:
                self.gaps["speaker"] += 1
            self._is_mid_clip = packet.kind == "took" and self._goes_on.popleft()
            played = self._coming.popleft() if packet.kind == "took" else QUIET
            self._quiet_ticks = self._quiet_ticks + 1 if played is QUIET else 0
            self._alignment.played(played, packet.time_s)
            return None if self._capture else Block(QUIET, played, time.monotonic())
        elif packet.role == "microphone" and self._capture and "speaker" in self._outputs:
            heard = self._capture(packet.content, self.speaker_quiet)
            played = self._alignment.heard(packet.time_s, self._coming)
            return Block(heard, played, time.monotonic())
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
        reserve = self.reserve.ticks
        if len(self._coming) > reserve or "speaker" not in self._outputs:
            return packets
        wanted = reserve + _REFILL_TICKS
        while len(self._coming) < wanted and ((busy := self._mixer.busy) or self._ringing):
            self._ringing, self._resting = busy, False
            speaker, earpiece = self._mixer.read(RATE // TICKS_A_SECOND)
            self._goes_on.append(self._mixer.is_mid_clip)
            played = to_pcm(self._for_listener((speaker[:, 0] + speaker[:, 1]) / 2))
            self._coming.append(played if np.count_nonzero(played) else QUIET)
            for role, playback in self._outputs.items():
                pcm = playback(speaker if role == "speaker" else earpiece)
                packets.append(Packet("audio", role, pcm))
        return packets and [*(Packet("reserve", role, reserve) for role in self._outputs), *packets]
