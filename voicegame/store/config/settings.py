"""The settings that every game shares. `config.yaml` says what each one does."""

from datetime import time
from pathlib import Path
from typing import Annotated, Literal, TypeVar

from pydantic import (
    AfterValidator,
    BeforeValidator,
    TypeAdapter,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)

from voicegame.store.config.hours import Hours
from voicegame.store.config.players import MAX_PLAYERS, Pictures, Player, Players, count_in
from voicegame.store.document import Section, Version
from voicegame.store.tree import fold
from voicegame.store.values import (
    Count,
    Flag,
    Number,
    OptionalPath,
    Volume,
    between,
    is_off,
    one_of,
    warn,
)

__all__ = ["MAX_PLAYERS", "Pictures", "Player", "Settings"]

SLOWEST, FASTEST = 0.5, 3.0
SHORTEST_SCAN_S, LONGEST_SCAN_S = 0.5, 20.0
WORDINESS = ("brief", "normal", "full")
NAMED_MODELS = (Path("starter"), Path("official"))

S = TypeVar("S", bound=Section)


def _off_is_zero(value: object) -> object:
    return 0 if is_off(value) else value


def _patience(value: float) -> float:
    if value and not 0.5 <= value <= 20:
        raise ValueError(f"{value:g} is out of range. Use 0.5 to 20, or off")
    return value


def _player_count(value: object) -> object:
    if value is None or is_off(value) or fold(str(value)) in ("null", "default"):
        return None
    if not 1 <= (count := count_in(value) or 0) <= MAX_PLAYERS:
        raise ValueError(f"`{value}` will not do. Use 1 to {MAX_PLAYERS}, or off")
    return count


def _undo(value: object) -> object:
    if fold(str(value)) == "always":
        return "always"
    try:
        return not is_off(value) and TypeAdapter(bool).validate_python(value)
    except ValueError:
        raise ValueError("this is not clear. Write yes or no, or always") from None


def _screen(value: object) -> object:
    if fold(str(value)) == "network":
        return "network"
    try:
        return "yes" if not is_off(value) and TypeAdapter(bool).validate_python(value) else "no"
    except ValueError:
        raise ValueError("this is not clear. Write yes or no, or network") from None


def _port(value: object) -> object:
    return None if is_off(value) or fold(str(value)) in ("null", "default") else value


def _device(value: object, info: ValidationInfo) -> object:
    """Part of a name; None for the default device, or for no earpiece; `off` for no microphone."""
    role, word = info.field_name, fold(str(value))
    if value is None or word in ("null", "default"):
        return None
    if is_off(value) or word == "disabled":
        if role == "speaker":
            warn(info, "the default speaker is used. For no sound, run `voicegame play --text`")
        return "off" if role == "microphone" else None
    if word in ("on", "yes", "true"):
        if role == "earpiece":
            warn(info, "there is no earpiece until you name it. `voicegame doctor` lists the names")
        return None
    return value


def _model(value: object, check: ValidatorFunctionWrapHandler) -> object:
    """A folder or, where there is none of that name, one of the named models."""
    folder = check(value)
    is_named = str(value) in map(str, NAMED_MODELS) and not folder.is_dir()
    return Path(str(value)) if is_named else folder


Device = Annotated[str | None, BeforeValidator(_device)]


class Settings(Section):
    """The shared settings. `config.settings_type` adds those of each installed game."""

    version: Version = 1
    players: Players = ()
    player_count: Annotated[int | None, BeforeValidator(_player_count)] = None

    voice: Annotated[Literal["espeak", "piper"], one_of("espeak", "piper")] = "espeak"
    speed: Annotated[Number, between(SLOWEST, FASTEST)] = 1.0
    wordiness: Annotated[str, one_of(*WORDINESS)] = "normal"
    voice_volume: Volume = 0.8
    sound_volume: Volume = 0.8
    music_volume: Annotated[Volume, BeforeValidator(_off_is_zero)] = 0.8
    top_volume: Volume = 1.0
    quiet_hours: Hours = None

    narration_only: Flag = False
    patience: Annotated[Number, BeforeValidator(_off_is_zero), AfterValidator(_patience)] = 1.0
    switches: Annotated[Count, BeforeValidator(_off_is_zero), between(0, 2)] = 0
    scan_seconds: Annotated[Number, between(SHORTEST_SCAN_S, LONGEST_SCAN_S)] = 2.0
    undo: Annotated[bool | Literal["always"], BeforeValidator(_undo)] = True
    interrupting: Flag = True

    screen: Annotated[Literal["no", "yes", "network"], BeforeValidator(_screen)] = "no"
    screen_port: Annotated[
        Annotated[Count, between(1024, 65535)] | None, BeforeValidator(_port)
    ] = None

    model: Annotated[OptionalPath, WrapValidator(_model)] = None
    microphone: Device = None
    speaker: Device = None
    earpiece: Device = None

    @model_validator(mode="before")
    @classmethod
    def _from_a_count_of_players(cls, given: object, info: ValidationInfo) -> object:
        if not isinstance(given, dict) or (count := count_in(given.get("players"))) is None:
            return given
        if count > MAX_PLAYERS:
            doubt = f"the table has {MAX_PLAYERS} seats, so the speaker will ask how many play"
            warn(info, doubt, key="players")
        usable = count if 0 < count <= MAX_PLAYERS else None
        return {"player_count": usable} | given | {"players": ()}

    def section(self, kind: type[S]) -> S:
        """One game's own settings."""
        return self if isinstance(self, kind) else kind()

    def is_quiet_hour(self, now: time) -> bool:
        if self.quiet_hours is None:
            return False
        start, end = self.quiet_hours
        return start <= now < end if start <= end else not end <= now < start
