"""A span of the day, such as the quiet hours."""

import re
from datetime import time
from typing import Annotated

from pydantic import BeforeValidator, ValidationInfo

from voicegame.store.values import is_off, warn

_CLOCK = r"(\d\d?)(?:[:.](\d\d))? *(am|pm)?"
LONGEST_LIKELY_H = 18
_MORNING = time(7)


def written(hours: tuple[time, time]) -> str:
    return "-".join(f"{each:%H:%M}" for each in hours)


def length_h(start: time, end: time) -> float:
    return (end.hour - start.hour + (end.minute - start.minute) / 60) % 24


def _clock_time(hour: str, minute: str | None, half: str | None) -> time:
    hours = int(hour) % 12 + 12 * (half == "pm") if half else int(hour)
    if hours > 24 or int(minute or 0) > 59 or (half and int(hour) > 12):
        raise ValueError("that is not a time of day. Write it like 19:30-07:00")
    return time(hours % 24, int(minute or 0))


def _hours(value: object, info: ValidationInfo) -> object:
    if value is None or isinstance(value, tuple):
        return value
    if is_off(value) or str(value).lower() == "null":
        return None
    text = " - ".join(map(str, value)) if isinstance(value, list) else str(value)
    found = re.fullmatch(rf"{_CLOCK} *(?:-|\u2013|\u2014|to) *{_CLOCK}", text.lower())
    if alone := re.fullmatch(_CLOCK, text.lower()):
        start = _clock_time(*alone.groups())
        start = start.replace(hour=start.hour + 12) if 5 <= start.hour < 12 else start
        cure = f"Did you mean `{written((start, _MORNING))}`?"
        raise ValueError(f"`{text}` is not clear. Write both times, like 19:30-07:00. {cure}")
    if not found or bool(found[3]) != bool(found[6]):
        raise ValueError(f"`{text}` is not clear. Write it like 19:30-07:00 or 7:30pm-7am")
    start, end = _clock_time(*found.group(1, 2, 3)), _clock_time(*found.group(4, 5, 6))
    length = length_h(start, end)
    # `7-8` is more often a night than an hour of the morning. `07:00-08:00` leaves no doubt.
    both_morning = not found[3] and found[1][0] != "0" and 5 <= start.hour < 12 and end.hour < 10
    if both_morning or not 0 < length <= LONGEST_LIKELY_H:
        evening = start.replace(hour=(start.hour + 12) % 24)
        meant = (evening, end) if start.hour <= 12 else (start, end.replace(hour=end.hour % 12))
        question = f"Did you mean {written(meant)}?" if meant != (start, end) else "Is that right?"
        warn(info, f"`{text}` is quiet for {length:.3g} of the day's 24 hours. {question}")
    return start, end


Hours = Annotated[tuple[time, time] | None, BeforeValidator(_hours)]
