"""The CMU dictionary and word frequencies, from the copies that PocketSphinx ships."""

from pathlib import Path

import pocketsphinx

from models.recipe.phones import PHONES, Lexicon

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
