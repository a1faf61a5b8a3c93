"""Princess Magic Fairy's keys of the config."""

from typing import Annotated

from voicegame.api import Flag, OptionalPath, Section, one_of


class FairySettings(Section):
    """The settings that only Princess Magic Fairy reads."""

    secret: Annotated[str, one_of("whisper", "book", "earpiece", "screen")] = "whisper"
    all_air_cards: Flag = False
    picture_pack: OptionalPath = None
