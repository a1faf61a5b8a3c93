"""Princess Magic Fairy's keys of the config."""

from functools import partial
from typing import Annotated

from voicegame.api import AT_ONCE, NEXT_GAME, About, Flag, OptionalPath, Section, one_of

_about = partial(About, "Princess Magic Fairy")


class FairySettings(Section):
    """The settings that only Princess Magic Fairy reads."""

    secret: Annotated[
        str,
        one_of("whisper", "book", "earpiece", "screen"),
        _about("how the drawer learns the picture: whisper, book, earpiece or screen", AT_ONCE),
    ] = "whisper"
    all_air_cards: Annotated[Flag, _about("yes: nobody draws on a back", NEXT_GAME)] = False
    picture_pack: Annotated[OptionalPath, _about("a YAML file of your own pictures")] = None
