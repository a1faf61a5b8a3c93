"""The faults that `check_game` looks for. Each check raises AssertionError with cause and cure."""

from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import Any

from voicegame.audio.playback.music import TUNES
from voicegame.audio.sounds import SHARED_SOUNDS
from voicegame.engine.catalogue import GameType
from voicegame.engine.events import Event, Over, Started
from voicegame.engine.question import Line


def check_sounds(game: GameType, names: Iterable[str]) -> None:
    if missing := set(names) - {"", *game.SOUNDS, *SHARED_SOUNDS}:
        raise AssertionError(f"The sound `{min(missing)}` is missing. Add it to SOUNDS.")


def check_lines(game: GameType, outputs: Iterable[object]) -> None:
    lines = [output for output in outputs if isinstance(output, Line)]
    check_sounds(game, (line.sound for line in lines))
    if missing := {line.music for line in lines} - {"", *TUNES}:
        raise AssertionError(f"The music `{min(missing)}` is missing. Use opening or ending.")


def check_spoken(outputs: Sequence[object]) -> None:
    """Words follow each public event, and an interruption cannot skip those of a result."""
    for at, happened in enumerate(outputs, 1):
        if not isinstance(happened, Event) or not happened.is_public:
            continue
        following = takewhile(lambda output: not isinstance(output, Event), outputs[at:])
        said = [line for line in public_lines(following) if line.text]
        if not said and not isinstance(happened, Started):
            cause = f"The public event {happened.as_json()} is never spoken"
            raise AssertionError(f"{cause}. Give it words in `narrate`.")
        if (happened.REVEALS or isinstance(happened, Over)) and not any(e.fact for e in said):
            cause = f"The result {happened.as_json()} is never spoken if a player interrupts"
            raise AssertionError(f"{cause}. Tell it with `fact`, not `talk`.")


def check_same(one: Any, other: Any, fault: str, place: str = "") -> None:
    """Compare two JSON values. The `fault` is given `{place}`, and the values that differ there."""
    if one == other:
        return
    if isinstance(one, dict) and isinstance(other, dict) and one.keys() == other.keys():
        for key in one:
            check_same(one[key], other[key], fault, f"{place}.{key}".removeprefix("."))
    raise AssertionError(f"{fault.format(place=f'`{place}`')} It was {one!r}, and {other!r}.")


def public_lines(outputs: Iterable[object]) -> list[Line]:
    return [output for output in outputs if isinstance(output, Line) and not output.secret]
