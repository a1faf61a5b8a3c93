"""Flicks and shakes, found in an air mouse's path. Places are complex numbers: x + yj, y down."""

from cmath import phase, pi
from collections import deque
from statistics import median

STEP_S = 0.02
LEAST_COUNTS, USUAL_FLICK_COUNTS, MOST_COUNTS = 80.0, 200.0, 500.0
_SMOOTHING_STEPS = 4  # evens out a tremor, and a radio's lumps
_SLOWEST = 3.0  # in shortest flicks a second: drift and wandering stay below it
_BRISK = 5.0  # a swing reaches this speed at some point
_REST_S = 0.16
_SHAKE_REST_S = 0.4
_SHAKE_SWINGS = 4
_RETURN_S = 3.0


def flick_counts_for(shake_counts: float) -> float:
    """Air mice differ in how many counts they send for a turn, and a shake measures that."""
    return float(round(min(max(shake_counts / 3, LEAST_COUNTS), MOST_COUNTS)))


def _along(path: complex, direction: complex) -> float:
    """How far `path` goes along `direction`, in lengths of `direction`."""
    return (path / direction).real


class FlickDetector:
    """A detector that cuts the path into quick swings, and judges them when the hand rests."""

    def __init__(self, flick_counts: float = USUAL_FLICK_COUNTS) -> None:
        self.shake_counts = 0.0  # the length of a swing in the latest shake
        self._shortest = flick_counts
        self._recent: deque[complex] = deque([0j] * _SMOOTHING_STEPS, _SMOOTHING_STEPS)
        self._swing = 0j  # the quick movement in one direction that is under way
        self._top_speed = 0.0
        self._swings: deque[complex] = deque(maxlen=_SHAKE_SWINGS)
        self._rest_s = 0.0
        self._reported = False  # this run of swings has given its gesture
        self._held = 0j  # the latest flick, while the hand has not come back from it
        self._moved_since = 0j

    @property
    def busy(self) -> bool:
        return bool(self._swings or self._swing or self._held or any(self._recent))

    def step(self, moved: complex) -> list[str]:
        """Take the next STEP_S of movement. Gives `shake`, or `aim 1` to `aim 4`."""
        self._recent.append(moved)
        moved = sum(self._recent) / _SMOOTHING_STEPS
        speed = abs(moved) / STEP_S / self._shortest
        self._rest_s += STEP_S
        if self._swing and (speed < _SLOWEST or _along(moved, self._swing) <= 0):
            self._end_swing()
        if speed >= _SLOWEST:
            self._swing += moved
            self._top_speed = max(speed, self._top_speed)
        if not self._swings:
            self._follow_return(moved)
        if len(self._swings) == _SHAKE_SWINGS and not self._reported:
            self._reported, self._held = True, 0j
            self.shake_counts = median(map(abs, self._swings))
            return ["shake"]
        rest_s = _SHAKE_REST_S if len(self._swings) == _SHAKE_SWINGS else _REST_S
        if self._swings and self._rest_s > rest_s and not self._swing:
            actions = self._judge()
            self._swings.clear()
            self._reported = False
            return actions
        return []

    def settle(self) -> list[str]:
        """Judge now, because a button was pressed and its flick must come first."""
        self._end_swing()
        return self._judge() if self._swings else []

    def _end_swing(self) -> None:
        swing, top_speed = self._swing, self._top_speed
        self._swing, self._top_speed = 0j, 0.0
        if abs(swing) < self._shortest or top_speed < _BRISK:
            return
        self._rest_s = 0.0
        if self._swings and abs(phase(swing / self._swings[-1])) < pi / 3:
            self._swings[-1] += swing  # one swing with a stumble in it
        else:
            self._swings.append(swing)

    def _follow_return(self, moved: complex) -> None:
        if self._held and not self._swing:
            self._moved_since += moved
            if self._rest_s > _RETURN_S or _along(self._moved_since, self._held) < -0.6:
                self._held = 0j

    def _is_return(self, swing: complex) -> bool:
        if not self._held:
            return False
        ratio = swing / self._held
        return -1.6 < ratio.real < -abs(ratio.imag)

    def _judge(self) -> list[str]:
        if self._reported:
            return []
        self._reported = True
        swings = list(self._swings)
        if self._is_return(swings[0]):
            del swings[0]
        self._held = self._moved_since = 0j
        if not swings:
            return []
        # A wind-up is a short swing the other way.
        flick = next(swing for swing in swings if abs(swing) > 0.6 * max(map(abs, swings)))
        if _along(sum(swings[swings.index(flick) :]), flick) > 0.5:
            self._held = flick
        return [f"aim {1 + (flick.real > 0) + 2 * (flick.imag > 0)}"]
