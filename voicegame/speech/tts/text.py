"""What a voice is given: plain words, with nothing that it could take for markup."""

import re
import unicodedata
from itertools import groupby

from voicegame.speech.tts.romanise import romanised
from voicegame.store.config.settings import Settings

_PUNCTUATION = " .,!?:;'-"
_SPOKEN = str.maketrans({"\u2019": "'", "\u2018": "'", "\u2014": ", ", "&": " and "})


def speakable(text: str) -> str:
    """Latin letters, digits and pauses alone. Markup, emoji and control codes are dropped."""
    text = unicodedata.normalize("NFKC", text).translate(_SPOKEN).replace("%", " percent")
    runs = groupby("".join(map(_kept, text)), _is_in_word)
    words = (romanised("".join(run)) if is_word else "".join(run) for is_word, run in runs)
    text = " ".join("".join(words).split())
    # Punctuation with no word before it would be read out by name.
    text = re.sub(r" (?:'s\b)?(?=[.,!?:;])", "", text).lstrip(_PUNCTUATION)
    return re.sub(r"([.,!?:;])[.,!?:;]+", r"\1", text)


def sentences(text: str) -> list[str]:
    """The speakable sentences of `text`, which recur far more often than whole lines do."""
    parts = (speakable(part) for part in re.split(r"(?<=[.!?])(?<!\.\.\.)\s+", text))
    return [part for part in parts if part]


def with_spoken_names(text: str, settings: Settings) -> str:
    """`text`, with each player's name as it is to be spoken."""
    spoken = {each.name.casefold(): each.spoken for each in settings.players if each.spoken}
    if not spoken:
        return text
    names = "|".join(map(re.escape, sorted(spoken, key=len, reverse=True)))
    pattern = rf"(?i)(?<!\w)({names})(?!\w)"
    return re.sub(pattern, lambda name: spoken.get(name[0].casefold(), name[0]), text)


def _kept(character: str) -> str:
    if character in _PUNCTUATION or _is_in_word(character):
        return character
    if character.isdecimal():
        return str(int(character))
    return "" if unicodedata.category(character) == "Cf" else " "


def _is_in_word(character: str) -> bool:
    return unicodedata.category(character)[0] in "LM"
