"""Firefly Dance's keys of the config."""

from functools import partial
from typing import Annotated

from voicegame.api import AT_ONCE, NEXT_GAME, About, Flag, Section, one_of

_about = partial(About, "Firefly Dance", counts=NEXT_GAME)
_ROBOT = (
    "how well the speaker's own player remembers: easy, medium or hard. "
    "auto begins easy, and adjusts between games to the child"
)


class FireflySettings(Section):
    """The settings that only Firefly Dance reads."""

    auto_roll: Annotated[Flag, _about("yes: the speaker rolls for everyone", counts=AT_ONCE)] = (
        False
    )
    name_the_light: Annotated[Flag, _about("yes: hear a corner and say its colour")] = False
    robot: Annotated[str, one_of("auto", "easy", "medium", "hard"), _about(_ROBOT)] = "auto"
