"""The settings that every game shares, each with its description."""

import difflib
from datetime import time
from functools import partial
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, TypeVar

from pydantic import (
    AfterValidator,
    BeforeValidator,
    TypeAdapter,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)

from voicegame.store.config.about import AT_ONCE, NEXT_GAME, RESTART, About
from voicegame.store.config.hours import Hours, written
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
LONGEST_PLAY_MINUTES = 240
WORDINESS = ("brief", "normal", "full")
NAMED_MODELS = (Path("starter"), Path("official"))

S = TypeVar("S", bound=Section)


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


def _yes_no_or(word: str, yes: object, no: object) -> BeforeValidator:
    def pick(value: object) -> object:
        if fold(str(value)) == word:
            return word
        try:
            return yes if not is_off(value) and TypeAdapter(bool).validate_python(value) else no
        except ValueError:
            is_close = difflib.get_close_matches(str(value).lower()[:80], [word], cutoff=0.8)
            guess = f". Did you mean `{word}`?" if is_close else ""
            raise ValueError(f"this is not clear. Write yes or no, or {word}{guess}") from None

    return BeforeValidator(pick)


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
_OR_OFF = BeforeValidator(lambda value: 0 if is_off(value) else value)
_narrator = partial(About, "The narrator", counts=AT_ONCE)
_playing = partial(About, "Playing", counts=AT_ONCE)
_browser = partial(About, "The table in a browser")
_devices = partial(About, "Devices")


class Settings(Section):
    """The shared settings. `layers.settings_type` adds those of each installed game."""

    OTHER_NAMES: ClassVar[dict[str, str]] = {
        **dict.fromkeys(("bedtime", "bed_time", "night", "quiet", "quiet_at_night"), "quiet_hours"),
        **dict.fromkeys(("volume", "max_volume", "loudness", "loudest_allowed"), "top_volume"),
        **dict.fromkeys(("time_limit", "play_time", "time_for_play"), "play_minutes"),
        **dict.fromkeys(("children", "kids", "names"), "players"),
        "port": "screen_port",
    }

    version: Version = 1
    players: Annotated[Players, About("Players", "real names, in seat order", NEXT_GAME)] = ()
    player_count: Annotated[
        int | None,
        BeforeValidator(_player_count),
        About("Players", "how many play, 1 to 6; empty means that the speaker asks", NEXT_GAME),
    ] = None

    voice: Annotated[
        Literal["espeak", "piper"],
        one_of("espeak", "piper"),
        _narrator("espeak, or piper after `voicegame models fetch --voice`", counts=RESTART),
    ] = "espeak"
    speed: Annotated[Number, between(SLOWEST, FASTEST), _narrator("0.5 to 3")] = 1.0
    wordiness: Annotated[
        str, one_of(*WORDINESS), _narrator("brief, normal (gets shorter as you learn) or full")
    ] = "normal"
    voice_volume: Annotated[Volume, _narrator("of the top volume")] = 0.8
    sound_volume: Annotated[Volume, _narrator("of the top volume")] = 0.8
    music_volume: Annotated[
        Volume, _OR_OFF, _narrator("or off; it is always softer than the voice, and follows it")
    ] = 0.8
    top_volume: Annotated[Volume, _narrator("nobody can go above this by voice")] = 1.0
    quiet_hours: Annotated[
        Hours,
        _narrator("such as 19:30-07:00; a game has a last round, and the speaker does not wake"),
    ] = None

    narration_only: Annotated[Flag, _playing("yes: nothing needs sight, print or pointing")] = False
    play_minutes: Annotated[
        Count,
        _OR_OFF,
        between(0, LONGEST_PLAY_MINUTES),
        _playing("after so long there is a last round, and then goodnight; or off"),
    ] = 0
    patience: Annotated[
        Number,
        _OR_OFF,
        AfterValidator(_patience),
        _playing("2 waits twice as long for an answer; off waits for ever"),
    ] = 1.0
    switches: Annotated[
        Count,
        _OR_OFF,
        between(0, 2),
        _playing(
            "1: choices are offered in turn and a press picks; 2: one steps, one picks",
            counts=RESTART,
            options=("0", "1", "2"),
        ),
    ] = 0
    scan_seconds: Annotated[
        Number,
        between(SHORTEST_SCAN_S, LONGEST_SCAN_S),
        _playing("with one switch, the time to press after each choice is offered"),
    ] = 2.0
    undo: Annotated[
        bool | Literal["always"],
        _yes_no_or("always", True, False),
        _playing(
            "no: an answer cannot be taken back; always: with no limit in a game",
            options=("yes", "no", "always"),
        ),
    ] = True
    interrupting: Annotated[
        Flag,
        _playing(
            "answer over the narrator where the echo test passes; no: always take turns",
            counts=RESTART,
        ),
    ] = True

    screen: Annotated[
        Literal["no", "yes", "network"],
        _yes_no_or("network", "yes", "no"),
        _browser(
            "yes: for this computer; network: for tablets on the home network too",
            options=("no", "yes", "network"),
        ),
    ] = "no"
    screen_port: Annotated[
        Annotated[Count, between(1024, 65535)] | None,
        BeforeValidator(_port),
        _browser("1024 to 65535; empty means 8642, or any port if that one is taken"),
    ] = None

    model: Annotated[
        OptionalPath,
        WrapValidator(_model),
        _devices(
            "starter, official or a Vosk model folder; empty means the starter, which hears best"
        ),
    ] = None
    microphone: Annotated[Device, _devices("off: play by wand or switch alone")] = None
    speaker: Annotated[Device, _devices("where the narrator speaks")] = None
    earpiece: Annotated[
        Device, _devices("a second output, for `secret: earpiece`; off or empty means none")
    ] = None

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

    def as_written(self) -> dict[str, Any]:
        """Plain values that a config would read back the same."""
        return self.model_dump(mode="json") | {
            "players": [player.model_dump(exclude_none=True) for player in self.players],
            "quiet_hours": self.quiet_hours and written(self.quiet_hours),
        }

    def gain(self, volume: float) -> float:
        """For one of the volumes. Squaring makes even steps of the setting sound roughly even."""
        return (volume * self.top_volume) ** 2

    def is_quiet_hour(self, now: time) -> bool:
        if self.quiet_hours is None:
            return False
        start, end = self.quiet_hours
        return start <= now < end if start <= end else not end <= now < start
