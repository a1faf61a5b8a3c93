"""Whom a sentence speaks of: a player, the child herself, or someone with a new name."""

import re
from collections.abc import Sequence

from voicegame.engine.phrases import english
from voicegame.engine.phrases.english import PEOPLE, Cue
from voicegame.engine.phrases.remarks.topics import first_names
from voicegame.engine.phrases.spelling import plain_words, tokens
from voicegame.engine.table import Seat

_WRITTEN_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_LONGEST_NAME = 20  # letters


def named(text: str, seats: Sequence[Seat]) -> Seat | None:
    """The last of these players that the words name."""
    words = (word.removesuffix("'s") for word in plain_words(text))
    said = f" {' '.join(words)} "
    places = {
        max(said.rfind(f" {' '.join(plain_words(name))}{end} ") for end in ("", "s")): seat
        for seat in seats
        for name in seat.called
    }
    return places[max(places)] if max(places, default=-1) >= 0 else None


def is_about_herself(text: str) -> bool:
    words = set(tokens(text))
    return words.isdisjoint(PEOPLE["one"] | PEOPLE["others"]) and not words.isdisjoint(
        PEOPLE["mine"]
    )


def is_about_someone(text: str) -> bool:
    return not (PEOPLE["one"] | PEOPLE["others"] | PEOPLE["mine"]).isdisjoint(tokens(text))


def name_in(text: str, word: str, is_typed: bool) -> str:
    """The name that begins with `word`, as it was written. It is empty if that can be none.

    The recogniser turns a name that it lacks into other words, so a spoken one must be listed.
    """
    is_possible = is_typed and english.cue_of((word,)) == Cue.UNKNOWN
    written = (each for each in _WRITTEN_WORD.findall(text) if plain_words(each)[:1] == [word])
    name = next(written, "") if is_possible or word in first_names() else ""
    is_plain = name.islower() or name.isupper()
    return (name.title() if is_plain else name) if len(name) <= _LONGEST_NAME else ""


def first_name_in(text: str) -> str:
    """A listed first name that is no everyday word, if the sentence has one."""
    listed = (word for word in tokens(text) if word in first_names())
    word = next((word for word in listed if english.cue_of((word,)) == Cue.UNKNOWN), "")
    return word and name_in(text, word, is_typed=True)
