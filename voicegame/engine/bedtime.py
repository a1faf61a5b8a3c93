"""The clocks that end an evening: `play_minutes`, a spoken time limit and the quiet hours."""

import math
from dataclasses import dataclass

from voicegame.engine.inputs import Now
from voicegame.store.config.settings import Settings

REST_S = 3600  # of sleep, after which `play_minutes` starts afresh


@dataclass
class Bedtime:
    """How long this sitting has lasted. It runs from its first game, but not while asleep."""

    limit_s: float = math.inf  # when a spoken time limit runs out
    keeps_quiet_hours: bool = False  # false if a grown-up started the program during them
    _began_s: float | None = None
    _asleep_since_s: float | None = None

    def begin_game(self, now: Now) -> None:
        if self._began_s is None:
            self._began_s = now.seconds

    def sleep(self, now: Now) -> None:
        self.wake(now)
        self._asleep_since_s = now.seconds

    def wake(self, now: Now) -> None:
        if self._asleep_since_s is not None:
            played_s = self._played_s(now)
            self._began_s = now.seconds - played_s if played_s else None
            self._asleep_since_s = None
            if self.limit_s <= now.seconds:
                self.limit_s = math.inf

    def allowed_s(self, settings: Settings, now: Now) -> float:
        """The time that a parent's settings leave."""
        allowed_s = settings.play_minutes * 60 - self._played_s(now)
        if not settings.play_minutes:
            allowed_s = math.inf
        if settings.quiet_hours and self.keeps_quiet_hours:
            if settings.is_quiet_hour(now.time_of_day):
                return 0
            start, clock = settings.quiet_hours[0], now.time_of_day
            minutes = (start.hour - clock.hour) * 60 + start.minute - clock.minute
            return min(allowed_s, minutes % (24 * 60) * 60 - clock.second)
        return allowed_s

    def left_s(self, settings: Settings, now: Now) -> float:
        return min(self.allowed_s(settings, now), self.limit_s - now.seconds)

    def _played_s(self, now: Now) -> float:
        if self._began_s is None:
            return 0
        if self._asleep_since_s is None:
            return now.seconds - self._began_s
        is_rested = now.seconds - self._asleep_since_s >= REST_S
        return 0 if is_rested else self._asleep_since_s - self._began_s
