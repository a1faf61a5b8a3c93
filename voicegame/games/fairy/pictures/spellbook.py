"""Where each picture stands in the spell book.

Families keep their printed books, so no change here may move a picture.
"""

import hashlib
from dataclasses import dataclass
from pathlib import Path

from voicegame.api import read_data
from voicegame.games.fairy.pictures.pack import Pack

_DATA = read_data(Path(__file__).with_name("spellbook.yaml"))
PAGES: dict[str, str] = _DATA["pages"]  # each with its colour in print
SYMBOLS: tuple[str, ...] = tuple(_DATA["symbols"])
FEWEST_PLACES = 3
_PAGE_SIZES = (12, 18)


@dataclass(frozen=True)
class Spell:
    """A place in the book: the page to find, and the symbol to look beside."""

    page: str
    symbol: str


def spell_places(pack: Pack) -> dict[str, tuple[Spell, ...]]:
    """Each picture's places, by its name. It is never twice on one page."""
    symbols = page_symbols(pack)
    places: dict[str, tuple[Spell, ...]] = {picture.name: () for picture in pack.pictures}
    for page in PAGES:
        waiting = sorted(
            places, key=lambda name: (len(places[name]), _shuffle_key("page", page, name))
        )
        chosen = sorted(
            waiting[: len(symbols)], key=lambda name: _shuffle_key("symbol", page, name)
        )
        for name, symbol in zip(chosen, symbols, strict=False):
            places[name] += (Spell(page, symbol),)
    return places


def page_symbols(pack: Pack) -> tuple[str, ...]:
    """The symbols of every page, in order. One that is also a picture's name is a last resort."""
    needed = FEWEST_PLACES * len(pack.pictures) / len(PAGES)
    size = next(size for size in _PAGE_SIZES if size >= needed)
    names = {name for picture in pack.pictures for name in picture.names}
    return tuple(sorted(SYMBOLS, key=lambda symbol: symbol in names)[:size])


def _shuffle_key(*words: str) -> bytes:
    """A shuffle that, unlike `random` and `hash`, is the same on every Python."""
    return hashlib.sha256("/".join(words).encode()).digest()
