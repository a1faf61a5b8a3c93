"""Noticing that the computer cannot keep up with the microphone."""

import math

BEHIND_S = 0.6  # more than one slow decoding explains
BEHIND_FOR_S = 1.5
RECOVERY_S = 60.0


class OverloadDetector:
    """Tells from the age of each block whether they pile up faster than they are dealt with."""

    def __init__(self) -> None:
        self._kept_up_s: float | None = None
        self._overloaded_s = -math.inf

    def is_overloaded(self, age_s: float, now_s: float) -> bool:
        """`now_s` is on the audio clock. It stays True until it has long kept up."""
        if age_s < BEHIND_S or self._kept_up_s is None:
            self._kept_up_s = now_s
        if now_s - self._kept_up_s > BEHIND_FOR_S:
            self._overloaded_s = now_s
        return now_s - self._overloaded_s < RECOVERY_S
