"""A gamepad's cross, sticks and triggers, as buttons."""

from voicegame.wand.transport.device import Signal

_PUSHED, _RELEASED, _CENTRED = 0.7, 0.4, 0.15  # of the travel from the middle to an end
_FIRST_STAY_S, _LONGEST_STAY_S = 5.0, 10.0
_CENTRE_WEIGHT = 5  # a hand can hold an end for long, but only a spring holds the very middle


class Axis:
    """An analogue control, with a button at each end but the one where it rests.

    It rests where it has spent the most time. Its place on opening is only a first guess, since
    it may be held then, and some pads report zero until they are first touched.
    """

    def __init__(self, code: int, low: int, high: int, value: int, at_s: float) -> None:
        self._code, self._low, self._high = code, low, high
        self._value, self._since_s = value, at_s
        self._end = self._end_at(value, "")
        self._stays_s = {"": 0.0} | {self._end: _FIRST_STAY_S}  # by end; "" is the middle

    @property
    def rest(self) -> str:
        """The end where a trigger rests, or nothing for a stick."""
        return max(self._stays_s, key=self._stays_s.__getitem__)

    def move(self, value: int, at_s: float) -> list[Signal]:
        stay_s = min(max(at_s - self._since_s, 0), _LONGEST_STAY_S)
        if self._end:
            self._stays_s[self._end] = self._stays_s.get(self._end, 0) + stay_s
        elif abs(self._travel(self._value)) < _CENTRED:
            self._stays_s[""] += _CENTRE_WEIGHT * stay_s
        before, self._end = self._end, self._end_at(value, self._end)
        self._value, self._since_s = value, at_s
        changes = ((before, False), (self._end, True)) if self._end != before else ()
        return [Signal(at_s, end, down) for end, down in changes if end not in ("", self.rest)]

    def _travel(self, value: int) -> float:
        return (2 * value - self._low - self._high) / (self._high - self._low)

    def _end_at(self, value: int, before: str) -> str:
        travel = self._travel(value)
        end = f"axis {self._code} {'high' if travel > 0 else 'low'}"
        return end if abs(travel) > (_RELEASED if end == before else _PUSHED) else ""
