"""Text as words, so that different spellings of one sentence compare equal."""

import re
import unicodedata
from functools import lru_cache
from pathlib import Path

from voicegame.store.data import read_data

Tokens = tuple[str, ...]
_DATA = read_data(Path(__file__).with_name("spelling.yaml"))
UNITS: list[str] = _DATA["numbers"]
_TENS: list[str] = _DATA["tens"]
NUMBERS = frozenset(UNITS + _TENS)
ORDINALS: dict[str, str] = _DATA["ordinals"]
_ENDINGS = [(re.compile(ending), to) for ending, to in _DATA["stems"]]
_APOSTROPHES = str.maketrans(dict.fromkeys("\u2018\u2019\u02bc\u00b4`", "'"))
_WORD = re.compile(r"\d+|[^\W\d_]+(?:'[^\W\d_]+)*")


def plain_words(text: str) -> list[str]:
    """Words as a speech model spells them: lower case, no accents, numbers written out."""
    bare = unicodedata.normalize("NFKD", text.translate(_APOSTROPHES)).casefold()
    if not bare.isascii():  # each new grammar spells thousands of phrases
        bare = "".join(letter for letter in bare if not unicodedata.combining(letter))
    words: list[str] = []
    for word in _WORD.findall(bare):
        words += _spelled(word) if word.isdecimal() else [_DATA["spellings"].get(word, word)]
    return words


@lru_cache(maxsize=8192)
def tokens(text: str) -> Tokens:
    """Plain words with contractions written out: "I dunno" is "i do not know"."""
    return tuple(part for word in plain_words(text) for part in _written_out(word).split())


def plurals(word: str) -> set[str]:
    return {f"{word}s", f"{word}es", re.sub("y$", "ies", word)} - {word}


@lru_cache(maxsize=4096)
def stem(word: str) -> str:
    """Roughly, so that "stripes" and "stripy" are alike, and "swims" and "swimming"."""
    for ending, replacement in _ENDINGS:
        word = ending.sub(replacement, word)
    return word


def _written_out(word: str) -> str:
    bare = word.replace("'", "")
    if bare in _DATA["contractions"]:
        return str(_DATA["contractions"][bare])
    for ending, full in _DATA["endings"].items():
        if word.endswith(ending):
            return f"{word.removesuffix(ending)} {full}".replace("'", "")
    return bare


def _spelled(digits: str) -> list[str]:
    if len(digits) > 2 or int(digits[0]) == 0:
        return [UNITS[int(digit)] for digit in digits]
    tens, units = divmod(int(digits), 10)
    if tens < 2:
        return [UNITS[int(digits)]]
    return [_TENS[tens - 2], *([UNITS[units]] if units else [])]
