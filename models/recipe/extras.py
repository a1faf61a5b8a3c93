"""The words that the model knows on request."""

import unicodedata
from collections.abc import Iterable
from pathlib import Path

from models.recipe.phones import GARBAGE, PHONES, Lexicon

EXTRA_WORDS = Path(__file__).with_name("extra_words.txt")
CHILD_FORMS = Path(__file__).with_name("child_forms.txt")  # written by models/child_forms.py
_SOUNDS = PHONES[GARBAGE + 1 :]


def listed_words(name: str) -> set[str]:
    """The words of a file in this folder."""
    lines = Path(__file__).with_name(name).read_text("utf-8").splitlines()
    return {word for line in lines for word in line.partition("#")[0].split()}


def with_extras(path: Path, common: Iterable[str], dictionary: Lexicon) -> Lexicon:
    """The `common` words and those listed at `path`. Raises ValueError for a faulty line."""
    spoken = {word: dictionary[word] for word in common}
    text = unicodedata.normalize("NFC", path.read_text("utf-8-sig"))
    for number, line in enumerate(text.splitlines(), 1):
        if not (parts := line.partition("#")[0].lower().split()):
            continue
        # The CMU dictionary's own pages mark stress with a digit, which this model ignores.
        word, phones = parts[0], [phone.upper().rstrip("012") for phone in parts[1:]]
        ways = spoken.get(word, dictionary.get(word, []))
        if not set(phones) <= set(_SOUNDS) or not (ways or phones):
            raise ValueError(
                f"{path}, line {number}: cannot tell how `{word}` sounds. Put one word on a line, "
                f"then its phones, like `brolly B R AA L IY`. The phones are {' '.join(_SOUNDS)}."
            )
        spoken[word] = [*ways, [PHONES.index(phone) for phone in phones]] if phones else ways
    return spoken
