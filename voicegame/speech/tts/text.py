"""What a voice is given: plain words, with nothing that it could take for markup."""

import re
import unicodedata

_PUNCTUATION = " .,!?:;'-"
_SPOKEN = str.maketrans({"\u2019": "'", "\u2018": "'", "\u2014": ", ", "&": " and "})


def speakable(text: str) -> str:
    """Latin letters, digits and pauses alone. Markup, emoji and control codes are dropped."""
    text = unicodedata.normalize("NFKC", text).translate(_SPOKEN).replace("%", " percent")
    text = " ".join("".join(map(_kept, text)).split())
    # Punctuation with no word before it would be read out by name.
    text = re.sub(r" (?:'s\b)?(?=[.,!?:;])", "", text).lstrip(_PUNCTUATION)
    return re.sub(r"([.,!?:;])[.,!?:;]+", r"\1", text)


def sentences(text: str) -> list[str]:
    """The speakable sentences of `text`, which recur far more often than whole lines do."""
    parts = (speakable(part) for part in re.split(r"(?<=[.!?])(?<!\.\.\.)\s+", text))
    return [part for part in parts if part]


def _kept(character: str) -> str:
    if character in _PUNCTUATION or (character.isascii() and character.isdigit()):
        return character
    if character.isalpha() and unicodedata.name(character, "").startswith("LATIN"):
        return character
    return "" if unicodedata.category(character) in ("Mn", "Cf") else " "
