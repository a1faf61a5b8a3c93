"""The drawings that a page fetches once. They are the same whatever the state of play."""

from contextlib import suppress

from voicegame.errors import UserError
from voicegame.frontends.screen.page import Json
from voicegame.games.fairy.settings import FairySettings
from voicegame.games.fairy.state import pack_at
from voicegame.games.printing.art import art
from voicegame.store.config.settings import Settings


def drawings(settings: Settings) -> Json:
    pictures = {}
    with suppress(UserError):  # the game itself tells of a bad pack
        pack = pack_at(settings.section(FairySettings).picture_pack)
        pictures = {picture.name: picture.strokes for picture in pack.pictures}
    return art() | {"pictures": pictures}
