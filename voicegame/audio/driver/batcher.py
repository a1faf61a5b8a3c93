"""Packets for the game. While nothing is happening they go in batches, so that it can sleep."""

import threading
import time

from voicegame.audio.child import Handler
from voicegame.audio.protocol import Kind, Packet, Role

_BATCH_S, _RESTING_BATCH_S = 0.19, 0.48
_ALERT_S = 1.5  # outlasts the listener's longest wait for the end of an answer
_PEAK_STRIDE = 29  # samples; a prime, so that every channel is seen


class PacketBatcher:
    """Sends packets at once for a while after any activity, and otherwise in batches."""

    def __init__(self, send: Handler) -> None:
        self.resting = False
        self._send = send
        self._held: list[Packet] = []
        self._lock = threading.Lock()
        self._sent_s = self._alert_until_s = 0.0
        self._usual_peak = 0.0

    def heard(self, ticks: list[bytes]) -> None:
        peak = max(max(memoryview(pcm).cast("h")[::_PEAK_STRIDE]) for pcm in ticks)
        self.send("audio", "microphone", *ticks, active=peak > 2.2 * self._usual_peak + 4)
        self._usual_peak += (peak - self._usual_peak) * (0.15 if peak < self._usual_peak else 0.1)

    def send(
        self, kind: Kind, role: Role, *contents: object, active: bool = True, hold: bool = False
    ) -> None:
        """Send a packet for each of `contents`, or one empty one. `hold` waits for the next."""
        now = time.monotonic()
        with self._lock:
            self._held += [Packet(kind, role, content, now) for content in contents or [None]]
            if active and not hold:
                self._alert_until_s = now + _ALERT_S
            batch_s = _RESTING_BATCH_S if self.resting else _BATCH_S
            if (now < self._alert_until_s and not hold) or now > self._sent_s + batch_s:
                self._send(self._held)
                self._held, self._sent_s = [], now
