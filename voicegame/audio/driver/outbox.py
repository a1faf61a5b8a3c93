"""Packets for the game. While nothing is happening they go in batches, so that it can sleep."""

import os
import threading
import time

from voicegame.audio.wire import Kind, Packet, Role

_BATCH_S, _RESTING_BATCH_S = 0.19, 0.48
_ALERT_S = 1.5  # outlasts the listener's longest wait for the end of an answer
_GLANCE_EVERY = 29  # samples; a prime, so that every channel is seen


class Outbox:
    def __init__(self) -> None:
        self.resting = False
        self._pipe = os.fdopen(os.dup(1), "wb")
        self._held: list[tuple[Kind, Role, float, bytes]] = []
        self._lock = threading.Lock()
        self._sent_s = self._alert_until_s = 0.0
        self._usual_peak = 0.0
        os.dup2(2, 1)

    def heard(self, ticks: list[bytes]) -> None:
        peak = max(max(memoryview(pcm).cast("h")[::_GLANCE_EVERY]) for pcm in ticks)
        stirring = peak > 2.2 * self._usual_peak + 4
        self._post("microphone", [(Kind.AUDIO, pcm) for pcm in ticks], stirring)
        self._usual_peak += (peak - self._usual_peak) * (0.15 if peak < self._usual_peak else 0.1)

    def send(self, kind: Kind, role: Role, content: bytes = b"", stirring: bool = True) -> None:
        self._post(role, [(kind, content)], stirring)

    def hold(self, kind: Kind, role: Role) -> None:
        """It goes with the next packet or batch."""
        self._post(role, [(kind, b"")], stirring=False, can_wait=True)

    def _post(
        self, role: Role, items: list[tuple[Kind, bytes]], stirring: bool, can_wait: bool = False
    ) -> None:
        now = time.monotonic()
        with self._lock:
            self._held += [(kind, role, now, content) for kind, content in items]
            if stirring:
                self._alert_until_s = now + _ALERT_S
            batch_s = _RESTING_BATCH_S if self.resting else _BATCH_S
            if (now < self._alert_until_s and not can_wait) or now > self._sent_s + batch_s:
                self._pipe.write(b"".join(Packet(*held).packed() for held in self._held))
                self._pipe.flush()
                self._held.clear()
                self._sent_s = now
