"""Respelling words that the English voices would read out letter by letter, or as codes."""

import re
import unicodedata
from itertools import pairwise
from pathlib import Path

from anyascii import anyascii

from voicegame.store.data import read_data

_LAST_KNOWN_LETTER = "\u017f"  # espeak has sounds for European accents, up to Latin Extended-A
_DATA = read_data(Path(__file__).with_name("romanise.yaml"))
_PINYIN: dict[str, str] = _DATA["pinyin"]
_LONG_VOWELS = {letter: sound for sound, letters in _DATA["letters"].items() for letter in letters}


def romanised(word: str) -> str:
    """`word`, which is letters and their marks, in letters that an English voice can say."""
    if max(word) <= _LAST_KNOWN_LETTER:
        return word
    if unicodedata.name(word[0], "").startswith("CJK"):
        pinyin = " ".join(map(anyascii, word)).lower()
        return re.sub("|".join(_PINYIN), lambda found: _PINYIN[found[0]], pinyin).title()
    spelt = _with_vowels(word) if _omits_vowels(word[0]) else anyascii(word)
    return re.sub("[^A-Za-z]", "", spelt).capitalize()


def _omits_vowels(letter: str) -> bool:
    """True of the alphabets without capitals, apart from those of East Asia."""
    return unicodedata.category(letter) == "Lo" and unicodedata.east_asian_width(letter) != "W"


def _with_vowels(word: str) -> str:
    """An "a" goes between each two consonants, unless a mark says what does."""
    sounds = [(_LONG_VOWELS.get(each) or anyascii(each).lower(), each.isalpha()) for each in word]
    spelt = sounds[0][0]
    for (before, is_letter), (sound, is_letter_too) in pairwise(sounds):
        consonants = re.fullmatch("[^aeiou]{2}", before[-1:] + sound[:1])
        spelt += "a" + sound if is_letter and is_letter_too and consonants else sound
    return spelt
