"""The commands that depend on the table: those of a game under way, the jar and the address."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache

from voicegame.engine.phrases.phrasebook import PHRASEBOOK
from voicegame.engine.question import Choice
from voicegame.engine.table import Seat

JOIN, LEAVE, SKIP_TURN = "join", "leave", "skip turn"
LAST_ROUND, TIME_LIMIT, EASIER = "last round", "time limit", "make it easier"
JAR, ADDRESS = "jar", "address"
CONFIRMED = (JOIN, LEAVE, SKIP_TURN, LAST_ROUND, TIME_LIMIT, EASIER)
EVERYWHERE = (PHRASEBOOK.aside(JAR), replace(PHRASEBOOK.aside(ADDRESS), listed=False))
STORY = Choice("story", (), command=True, listed=False)  # a button of the screen's
# By the key of its words: the field of a Seat, and its new value.
HELP = {
    "little one": ("little_one", True),
    "not little one": ("little_one", False),
    "blind": ("blind", True),
    "not blind": ("blind", False),
    "deaf": ("deaf", True),
    "not deaf": ("deaf", False),
}


@lru_cache(maxsize=4)
def in_game(playing: tuple[Seat, ...], others: tuple[Seat, ...]) -> tuple[Choice, ...]:
    """The commands of a game with these players, which the others could join."""
    return (
        _naming(JOIN, others),
        _naming(LEAVE, playing),
        _naming(SKIP_TURN, playing),
        PHRASEBOOK.widened(PHRASEBOOK.aside(LAST_ROUND), "bedtime"),
        PHRASEBOOK.aside(TIME_LIMIT),
        PHRASEBOOK.aside(EASIER),
        *(
            Choice(f"{seat.name} {key}", tuple(_phrases(key, [seat])), command=True, listed=False)
            for seat in playing
            for key, (need, wanted) in HELP.items()
            if getattr(seat, need) != wanted and seat.called
        ),
    )


def _naming(key: str, seats: Iterable[Seat]) -> Choice:
    command = PHRASEBOOK.aside(key)
    return replace(command, phrases=(*command.phrases, *_phrases(f"{key}, by name", seats)))


def _phrases(key: str, seats: Iterable[Seat]) -> Iterator[str]:
    for name in (name for seat in seats for name in seat.called[:2]):
        yield from PHRASEBOOK.phrases(key, name=name)
