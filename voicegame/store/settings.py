"""The settings that every game shares. `config.yaml` says what each one does."""

import re
from datetime import time
from typing import Annotated, Literal, TypeVar

from pydantic import AfterValidator, BeforeValidator, model_validator

from voicegame.store.document import Section, Version
from voicegame.store.tree import fold
from voicegame.store.values import (
    Count,
    Flag,
    Number,
    OptionalPath,
    OptionalText,
    Several,
    Volume,
    between,
    one_of,
)

MAX_PLAYERS = 6
MAX_NAME_LENGTH = 40
SLOWEST, FASTEST = 0.5, 3.0
SHORTEST_SCAN_S, LONGEST_SCAN_S = 0.5, 20.0
WORDINESS = ("brief", "normal", "full")
_CLOCK = r"(\d\d?)(?:[:.](\d\d))? *(am|pm)?"

S = TypeVar("S", bound=Section)
Pictures = Literal["seen", "felt", "told"]


def _short_name(name: str) -> str:
    if len(name) > MAX_NAME_LENGTH or len(name.split()) > 3:
        raise ValueError(f"a name has up to 3 words and {MAX_NAME_LENGTH} letters. Shorten it")
    return " ".join(name.split())


class Player(Section):
    """One named player, and the help that she gets."""

    name: Annotated[str, AfterValidator(_short_name)]
    little_one: Flag = False
    blind: Flag = False
    pictures: Annotated[Pictures | None, one_of("seen", "felt", "told")] = None

    @model_validator(mode="before")
    @classmethod
    def _from_a_name_alone(cls, given: object) -> object:
        return {"name": given} if isinstance(given, str) else given


def _one_table(players: tuple[Player, ...]) -> tuple[Player, ...]:
    names = [player.name.casefold() for player in players]
    if len(names) > MAX_PLAYERS:
        raise ValueError(f"the table has {MAX_PLAYERS} seats. List no more than that")
    for index, name in enumerate(names):
        if name in names[:index]:
            raise ValueError(f"two players are called {players[index].name}. Rename one")
    return players


def _off_is_zero(value: object) -> object:
    return 0 if fold(str(value)) in ("off", "no", "false", "never", "none") else value


def _patience(value: float) -> float:
    if value and not 0.5 <= value <= 20:
        raise ValueError(f"{value:g} is out of range. Use 0.5 to 20, or off")
    return value


def _clock_time(hour: str, minute: str | None, half: str | None) -> time:
    hours = int(hour) % 12 + 12 * (half == "pm") if half else int(hour)
    if hours > 24 or int(minute or 0) > 59 or (half and int(hour) > 12):
        raise ValueError("that is not a time of day. Write it like 19:30-07:00")
    return time(hours % 24, int(minute or 0))


def _hours(value: object) -> object:
    if value is None or isinstance(value, tuple):
        return value
    if _off_is_zero(value) == 0 or str(value).lower() == "null":
        return None
    text = " - ".join(map(str, value)) if isinstance(value, list) else str(value)
    found = re.fullmatch(rf"{_CLOCK} *(?:-|\u2013|\u2014|to) *{_CLOCK}", text.lower())
    if not found or bool(found[3]) != bool(found[6]):
        raise ValueError(f"`{text}` is not clear. Write it like 19:30-07:00 or 7:30pm-7am")
    return _clock_time(found[1], found[2], found[3]), _clock_time(found[4], found[5], found[6])


class Settings(Section):
    """The shared settings. `config.settings_type` adds those of each installed game."""

    version: Version = 1
    players: Annotated[Several[Player], AfterValidator(_one_table)] = ()

    voice: Annotated[Literal["espeak", "piper"], one_of("espeak", "piper")] = "espeak"
    speed: Annotated[Number, between(SLOWEST, FASTEST)] = 1.0
    wordiness: Annotated[str, one_of(*WORDINESS)] = "normal"
    voice_volume: Volume = 0.8
    sound_volume: Volume = 0.8
    top_volume: Volume = 1.0
    quiet_hours: Annotated[tuple[time, time] | None, BeforeValidator(_hours)] = None

    narration_only: Flag = False
    patience: Annotated[Number, BeforeValidator(_off_is_zero), AfterValidator(_patience)] = 1.0
    switches: Annotated[Count, BeforeValidator(_off_is_zero), between(0, 2)] = 0
    scan_seconds: Annotated[Number, between(SHORTEST_SCAN_S, LONGEST_SCAN_S)] = 2.0
    undo: Flag = True
    interrupting: Flag = True

    model: OptionalPath = None
    microphone: OptionalText = None
    speaker: OptionalText = None
    earpiece: OptionalText = None

    def section(self, kind: type[S]) -> S:
        """One game's own settings."""
        return self if isinstance(self, kind) else kind()

    def is_quiet_hour(self, now: time) -> bool:
        if self.quiet_hours is None:
            return False
        start, end = self.quiet_hours
        return start <= now < end if start <= end else not end <= now < start
