"""What players may see of Firefly Dance. It is the same for all of them."""

from dataclasses import dataclass, replace

from voicegame.api import Event
from voicegame.games.firefly.board import TRACK
from voicegame.games.firefly.events import GemsWon, Practised, Swapped, Touched
from voicegame.games.firefly.rules import FLYING, PRACTISING, SEEKING, Rules


@dataclass(frozen=True)
class Garden:
    """The table, with only those fireflies that are lit."""

    phase: str
    scores: dict[str, int]
    gems: int
    track: tuple[str, ...]  # empty in name the light, where a space's colour is the answer
    space: int
    wanted: list[str]  # colours or, in name the light, corners
    asked: str | None  # the corner whose colour is to be named
    flyer: str | None  # the colour that is to fly next
    lit: dict[str, str]  # the colour at each corner that was found in this turn


def garden(rules: Rules) -> Garden:
    now, in_turn = rules.now, rules.phase in (SEEKING, FLYING)
    wanted = now.wanted if rules.phase == SEEKING else []
    asked = rules.corner_of(rules.sought) if wanted and now.naming else None
    return Garden(
        now.phase,
        dict(now.scores),
        now.gems,
        () if now.naming else TRACK,
        now.space,
        [rules.corner_of(colour) if now.naming else colour for colour in wanted],
        now.to_practise[0] if rules.phase == PRACTISING else asked,
        rules.flyer if rules.phase == FLYING else None,
        {rules.corner_of(colour): colour for colour in now.found if in_turn},
    )


def after(before: Garden, happened: Event, now: Garden) -> Garden:
    """The table once that event has been told. The rules may be further on."""
    match happened:
        case Touched(right=True):
            return replace(before, lit=before.lit | {happened.corner: happened.colour})
        case Touched(again=False):
            return replace(before, wanted=[], asked=None, lit={})
        case Touched() | Practised():
            return before
        case GemsWon():
            return replace(before, scores=now.scores, gems=now.gems, asked=None)
        case Swapped():
            return replace(before, lit=now.lit, flyer=None, wanted=[])
    return now
