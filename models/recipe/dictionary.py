"""The CMU dictionary and word frequencies, from the copies that PocketSphinx ships."""

from pathlib import Path

import pocketsphinx

from models.recipe.extras import EXTRA_WORDS, listed_words, with_extras
from models.recipe.phones import PHONES, Lexicon

COMMON_WORDS = 40_000
_CHILDRENS_RANK = 2_000  # words that children know follow so many of the commonest
_ENGLISH = Path(pocketsphinx.get_model_path("en-us"))


def pronunciations() -> Lexicon:
    """Every word of the CMU dictionary, with its usual pronunciation first."""
    words: Lexicon = {}
    for line in (_ENGLISH / "cmudict-en-us.dict").read_text().splitlines():
        word, *names = line.split()
        words.setdefault(word.split("(")[0], []).append([PHONES.index(name) for name in names])
    return words


def commonest(words: list[str], count: int) -> list[str]:
    model = pocketsphinx.NGramModel.readfile(str(_ENGLISH / "en-us.lm.bin"))
    return sorted(words, key=lambda word: -model.prob([word]))[:count]


def vocabulary() -> Lexicon:
    """The starter's words, commonest first, without a small child's forms of them."""
    dictionary = pronunciations()
    plain = [word for word in dictionary if word.replace("'", "").isalpha()]
    spoken = with_extras(EXTRA_WORDS, commonest(plain, COMMON_WORDS), dictionary)
    known, ranked = listed_words("childrens_words.txt"), list(spoken)
    words = [*ranked[:_CHILDRENS_RANK], *(word for word in ranked if word in known), *ranked]
    return {word: spoken[word] for word in words}
