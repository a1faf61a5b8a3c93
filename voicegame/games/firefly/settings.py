"""Firefly Dance's keys of the config."""

from typing import Annotated

from voicegame.api import Flag, Section, one_of


class FireflySettings(Section):
    """The settings that only Firefly Dance reads."""

    auto_roll: Flag = False
    name_the_light: Flag = False
    robot: Annotated[str, one_of("auto", "easy", "medium", "hard")] = "auto"
