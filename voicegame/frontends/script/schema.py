"""What a script holds. docs/scripts.md describes it."""

import re
from typing import TYPE_CHECKING, Annotated, Self, cast, get_args

from pydantic import BeforeValidator, Field, model_validator

from voicegame.engine import events
from voicegame.engine.catalogue import games
from voicegame.engine.inputs import Gesture, WandMove
from voicegame.frontends.script.background import Background
from voicegame.store.config.layers import settings_type
from voicegame.store.document import Section, Version
from voicegame.store.values import (
    Count,
    Flag,
    Number,
    OptionalPath,
    Several,
    Volume,
    between,
    did_you_mean,
    one_of,
)
from voicegame.wand.pairing.paired import CORNERS

if TYPE_CHECKING:
    from voicegame.store.config.settings import Settings as EverySetting
else:
    EverySetting = settings_type()

MAX_SAID = 300  # characters
_OF_GAMES = [kind for game in games().values() for kind in game.EVENTS]
EVENTS = tuple(dict.fromkeys(kind.TYPE for kind in (*events.EVENTS, *_OF_GAMES)))
_ACTIONS = ("say", "recording", "wand", "noise", "silence", "background", "expect", "expect_no")


def _wand_move(value: object) -> WandMove:
    gesture, *rest = re.split(r"[\s,]+", str(value).lower())
    if gesture not in get_args(Gesture):
        raise ValueError(f"`{gesture}` is no move. {did_you_mean(gesture, get_args(Gesture))}")
    known, detail = cast(Gesture, gesture), " ".join(rest)
    if known in ("aim", "touch"):
        if detail not in CORNERS:
            raise ValueError(f"`{known}` needs a corner. {did_you_mean(detail, CORNERS)}")
        return WandMove(known, corner=CORNERS.index(detail))
    if known == "move":
        if not re.fullmatch(r"-?\d{1,6} -?\d{1,6}", detail):
            raise ValueError("`move` needs two whole numbers, such as `move 20 -5`")
        return WandMove(known, dx=int(rest[0]), dy=int(rest[1]))
    if not re.fullmatch(r"[1-6]?", detail):
        raise ValueError(f"only a wand's number, 1 to 6, can follow `{known}`")
    return WandMove(known, wand=int(detail or 1) - 1)


def _pattern(value: object) -> dict[str, object]:
    pattern = dict(value) if isinstance(value, dict) else {"type": value}
    kind = str(pattern.get("type", "")).lower()
    if kind not in EVENTS:
        raise ValueError(f"`type: {kind}` is no event. {did_you_mean(kind, EVENTS)}")
    return pattern | {"type": kind}


def _voice(value: object) -> str:
    if not re.fullmatch(r"en(-[a-z0-9]+)*(\+[a-z0-9]+)?", voice := str(value).lower()):
        raise ValueError(f"`{value}` is no English espeak voice. Write it like en-us+f3")
    return voice


Seconds = Annotated[Number, between(0, 3600, "0 to 3600 seconds")]
Pattern = Annotated[dict[str, object], BeforeValidator(_pattern)]
Voice = Annotated[str, BeforeValidator(_voice)]


class Step(Section):
    """One action or one expectation."""

    say: Annotated[str, Field(max_length=MAX_SAID)] | None = None
    recording: OptionalPath = None
    wand: Annotated[WandMove, BeforeValidator(_wand_move)] | None = None
    noise: Seconds | None = None
    silence: Seconds | None = None
    background: Background | None = None
    expect: Pattern | None = None
    expect_no: Pattern | None = None
    voice: Voice | None = None
    interrupt: Flag = False

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if sum(getattr(self, action) is not None for action in _ACTIONS) != 1:
            raise ValueError(f"start each step with `- ` and just one of: {', '.join(_ACTIONS)}")
        return self


class Script(Section):
    """A whole script file."""

    version: Version = 1
    game: Annotated[str | None, one_of(*games())] = None
    players: Count | None = None
    seed: Count = 0
    wands: Annotated[Count, between(0, 6)] = 0
    echo: Volume = 0.0
    voice: Voice | None = None
    background: Background | None = None
    settings: EverySetting = Field(default_factory=EverySetting)
    steps: Several[Step]
