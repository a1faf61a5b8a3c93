"""Packets for the game. While nothing is happening they go in batches, so that it can sleep."""

import threading
import time

from voicegame.audio.child import Handler
from voicegame.audio.device.protocol import Kind, Role, Sent

_BATCH_S, _RESTING_BATCH_S = 0.31, 0.48
_ALERT_S = 1.5  # outlasts the listener's longest wait for the end of an answer
_NEXT_HEARD_S = 0.1  # a working microphone sends more often than this
_PEAK_STRIDE = 29  # samples; a prime, so that every channel is seen


class PacketBatcher:
    """Sends packets at once for a while after any activity, and otherwise in batches."""

    def __init__(self, send: Handler) -> None:
        self.resting = False
        self._send = send
        self._held: list[Sent] = []
        self._lock = threading.Lock()
        self._sent_s = self._heard_s = self._alert_until_s = 0.0
        self._usual_peak = 0.0

    def heard(self, ticks: list[bytes]) -> None:
        peak = max(memoryview(b"".join(ticks)).cast("h")[::_PEAK_STRIDE])
        self._heard_s = time.monotonic()
        self.send("audio", "microphone", *ticks, active=peak > 2.2 * self._usual_peak + 4)
        self._usual_peak += (peak - self._usual_peak) * (0.15 if peak < self._usual_peak else 0.1)

    def idle(self, role: Role, ticks: int) -> None:
        """Note an output's silence. It goes with the microphone's next packets, if any come."""
        now = time.monotonic()
        if now - self._heard_s < _NEXT_HEARD_S:
            with self._lock:
                self._held += [("idle", role, None, now)] * ticks
        else:
            self.send("idle", role, *[None] * ticks, active=False)

    def send(
        self, kind: Kind, role: Role, *contents: object, active: bool = True, hold: bool = False
    ) -> None:
        """Send a packet for each of `contents`, or one empty one. `hold` waits for the next."""
        now = time.monotonic()
        with self._lock:
            self._held += [(kind, role, content, now) for content in contents or [None]]
            if active and not hold:
                self._alert_until_s = now + _ALERT_S
            batch_s = _RESTING_BATCH_S if self.resting else _BATCH_S
            if (now < self._alert_until_s and not hold) or now > self._sent_s + batch_s:
                self._send(self._held)
                self._held, self._sent_s = [], now
