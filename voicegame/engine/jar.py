"""The family's jar: a firefly for each finished game, and every few games one with a name."""

from dataclasses import dataclass, replace
from pathlib import Path

from voicegame.engine.events import MovedIn
from voicegame.engine.narration import Narration, joined
from voicegame.engine.question import Line
from voicegame.engine.table import Table
from voicegame.store.data import read_data

_DATA = read_data(Path(__file__).with_name("jar.yaml"))
GAMES_FOR_A_NAME = int(_DATA["every"])
MOST_INTRODUCED = 3  # in one look at the jar; the next look goes on from there


@dataclass(frozen=True)
class NamedFirefly:
    """One that lives in the jar. Its tune is the sound of the same name as its `key`."""

    key: str
    name: str
    colour: str  # of its glow, as CSS
    about: str


NAMED = tuple(NamedFirefly(key, **firefly) for key, firefly in _DATA["fireflies"].items())


def named_in(count: int) -> tuple[NamedFirefly, ...]:
    """Those with names in a jar of so many, in the order that they came."""
    return NAMED[: count // GAMES_FOR_A_NAME]


def welcome(table: Table) -> list[Line | MovedIn]:
    """The news of the firefly that has just been earned."""
    count, narration = table.family.jar, Narration(table)
    lines = narration.talk("jar" if count > 1 else "new jar", "gem", count=count)
    if named_in(count) == named_in(count - 1):
        return [*lines]
    firefly = named_in(count)[-1]
    news = narration.talk("moves in", name=firefly.name)
    return [
        *lines,
        MovedIn(firefly.key, firefly.name),
        *_showing(firefly, news),
        *_introduce(firefly, narration),
    ]


def describe(table: Table) -> list[Line]:
    count, narration = table.family.jar, Narration(table)
    if not table.keeps_family:
        return narration.talk("no jar")
    lines = narration.talk("in the jar", fireflies=narration.counted("fireflies", count))
    if not (named := named_in(count)):
        return [*lines, *narration.talk("no names yet" if count else "empty jar")]
    start = (narration.uses("in the jar") - 1) * MOST_INTRODUCED % len(named)
    if len(named) > 1:
        lines += narration.talk("jar names", names=joined([each.name for each in named]))
    for firefly in (*named[start:], *named[:start])[:MOST_INTRODUCED]:
        lines += _introduce(firefly, narration)
    return lines


def _introduce(firefly: NamedFirefly, narration: Narration) -> list[Line]:
    tune = narration.talk("its tune", name=firefly.name)
    return _showing(firefly, [Line(firefly.about), *tune, Line(sound=firefly.key)])


def _showing(firefly: NamedFirefly, lines: list[Line]) -> list[Line]:
    return [replace(line, strip=(("jar", ""), (f"jar {firefly.key}", ""))) for line in lines]
