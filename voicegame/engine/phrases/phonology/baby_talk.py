"""Typed words that spell a small child's form of an answer's word: "wainbow", "pondy"."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import lru_cache
from itertools import chain
from pathlib import Path

from voicegame.engine.phrases.phonology.child_forms import child_forms
from voicegame.engine.phrases.phonology.pronunciations import is_everyday, pronunciations
from voicegame.store.data import read_data

_DATA = read_data(Path(__file__).with_name("letters.yaml"))
_WORD = re.compile(r"[\w'\u2019]+")
_LEAST_LIKENESS = 0.66  # of spellings
_SHORTEST_MISSPELT, _LONGEST = 4, 24  # letters


def put_right(
    words: Sequence[str], odd: Sequence[str], wanted: Sequence[str]
) -> Iterator[tuple[list[str], bool]]:
    """The sentence with `wanted` words for its `odd` ones, and whether it can be nothing else."""
    known = (*wanted, *_DATA["polite"])
    meant = {word: found for word in odd if (found := _word_meant(word, known))}
    if meant:
        restored = [meant[word][0] if word in meant else word for word in words]
        yield restored, all(is_sure for _, is_sure in meant.values())
    # One word may be typed as several: "wa wa fall".
    start, end = words.index(odd[0]), len(words) - list(reversed(words)).index(odd[-1])
    for first, last in ((start, end), (max(0, start - 1), end), (start, end + 1)):
        pieces = words[first:last]
        if len(pieces) > 1 and (found := _word_meant("".join(pieces), wanted)):
            yield [*words[:first], found[0], *words[last:]], False


@lru_cache(16)
def respelt(text: str) -> str:
    """`text` with an everyday word for each non-word that is its form: "dream" for "dweam"."""
    return _WORD.sub(lambda found: _everyday_word(found[0].lower()) or found[0], text)


def _everyday_word(typed: str) -> str | None:
    if not _SHORTEST_MISSPELT <= len(typed) <= _LONGEST or pronunciations(typed):
        return None
    once = list(_changes(typed))
    twice = (each for word in once for each in _changes(word))
    return next(filter(is_everyday, chain(once, twice)), None)


def _changes(word: str) -> Iterator[str]:
    for said, meant in _DATA["stand for"].items():
        for found in re.finditer(said, word):
            yield from (word[: found.start()] + each + word[found.end() :] for each in meant)


def unlisped(typed: str, wanted: Sequence[str]) -> str:
    """The `wanted` word of which this is a form. An everyday word must be a lisped one."""
    found = None if is_everyday(typed) and _DATA["lisp"] not in typed else _form_of(typed, wanted)
    return found[0] if found else typed


def _form_of(typed: str, wanted: Sequence[str]) -> list[str]:
    if is_everyday(typed):
        return [word for word in wanted if not _forms(word).isdisjoint(pronunciations(typed))]
    return [word for word in wanted if _spellings(word).fullmatch(typed)]


def _word_meant(typed: str, wanted: Sequence[str]) -> tuple[str, bool] | None:
    if len(typed) > _LONGEST:
        return None
    if fitting := _form_of(typed, wanted):
        return fitting[0], len(fitting) == 1 and not pronunciations(typed)
    may_be_misspelt = len(typed) >= _SHORTEST_MISSPELT and not is_everyday(typed)
    alike = get_close_matches(typed, wanted, 1, _LEAST_LIKENESS) if may_be_misspelt else []
    return (alike[0], False) if alike else None


def _forms(word: str) -> set[str]:
    return {*pronunciations(word), *(form.phones for form in child_forms(word))}


@lru_cache(256)
def _spellings(word: str) -> re.Pattern[str]:
    ways = ("".join(f"(?:{_DATA['phones'][phone]})" for phone in form) for form in _forms(word))
    return re.compile(f"(?:{'|'.join([*ways, re.escape(word)])})(?:{_DATA['endings']})")
