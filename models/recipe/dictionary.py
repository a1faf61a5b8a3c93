"""The CMU dictionary and word frequencies, from the copies that PocketSphinx ships."""

from functools import cache
from pathlib import Path
from typing import Any

import pocketsphinx

from models.recipe.phones import PHONES, Lexicon

_ENGLISH = Path(pocketsphinx.get_model_path("en-us"))
_LOG_BASE = 1.0001


def pronunciations() -> Lexicon:
    """Every word of the CMU dictionary, with its usual pronunciation first."""
    words: Lexicon = {}
    for line in (_ENGLISH / "cmudict-en-us.dict").read_text().splitlines():
        word, *names = line.split()
        words.setdefault(word.split("(")[0], []).append([PHONES.index(name) for name in names])
    return words


@cache
def _language_model() -> Any:
    return pocketsphinx.NGramModel.readfile(str(_ENGLISH / "en-us.lm.bin"))


def chance_of(word: str, *after: str) -> float:
    """How likely `word` is in ordinary talk, given the words before it, the nearest first."""
    return float(_LOG_BASE ** _language_model().prob([word, *after]))


def commonest(words: list[str], count: int) -> list[str]:
    return sorted(words, key=chance_of, reverse=True)[:count]
