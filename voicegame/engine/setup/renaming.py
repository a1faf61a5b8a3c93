"""Giving a player of the unfinished game her new name."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from voicegame.engine.catalogue import games
from voicegame.engine.setup.seating import possible_seats
from voicegame.engine.table import Table
from voicegame.errors import UserError
from voicegame.store.plugins import why_missing
from voicegame.store.state.saves import SavedGame


def renamed(saved: SavedGame, old: str, new: str, table: Table) -> SavedGame:
    """The save, with her name changed wherever it stands. The table's family has the new one.

    A game's state is its own, so a name is known only by its text. Raises UserError if that
    could be something else too, as with a picture called tiger.
    """
    texts = set(_texts(saved.state))
    if old not in texts:
        return saved
    if saved.game not in games():
        raise UserError(f"{saved.game} {why_missing(saved.game)[0]}.")
    words = set(games()[saved.game].every_phrase(table))
    if clash := (words & {old, new}) | (texts & {new} - {old}):
        raise UserError(f"It has another use for the word {min(clash)}.")
    called = next((seat.called for seat in possible_seats(table) if seat.name == new), ())

    def swap(value: Any) -> Any:
        if isinstance(value, list):
            return list(map(swap, value))
        if isinstance(value, dict):
            swapped = {swap(key): swap(each) for key, each in value.items()}
            if value.get("name") == old and "called" in value:  # her Seat
                swapped["called"] = list(called)
            return swapped
        return new if value == old else value

    return replace(saved, state=swap(saved.state))


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for each in (*value, *value.values()) if isinstance(value, dict) else value:
            yield from _texts(each)
