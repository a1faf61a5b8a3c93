"""Counts the people that a sentence lists: "me and Rosie and Nana" is three."""

from itertools import takewhile

from voicegame.engine.phrases import english
from voicegame.engine.phrases.english import PEOPLE, Cue
from voicegame.engine.phrases.spelling import UNITS, Tokens

_PERSONS = PEOPLE["me"] | PEOPLE["one"] | PEOPLE["several"]


def count_heads(words: Tokens) -> tuple[int, bool] | None:
    """How many, and whether that is sure. None if it is no list of people."""
    if counted := _counted_up(words):
        return counted, True
    words = tuple(takewhile(lambda word: word not in PEOPLE["ends"], words))
    around = list(zip(("", *words), words, (*words[1:], ""), strict=False))
    has_total = any(word in UNITS and after not in _PERSONS for _, word, after in around)
    is_list = not PEOPLE["joins"].isdisjoint(words) and PEOPLE["leaves out"].isdisjoint(words)
    if has_total or not is_list:
        return None
    has_me = not PEOPLE["me"].isdisjoint(words)
    counts = [_heads(*each) for each in around]
    heads = has_me + sum(count or 0 for count in counts)
    return (heads, has_me and None not in counts) if heads > 1 else None


def _heads(before: str, word: str, after: str) -> int | None:
    """How many people besides her a word adds, or None if that is not clear."""
    if word in PEOPLE["several"]:
        return UNITS.index(before) if before in UNITS else 2 if word in PEOPLE["pairs"] else None
    if word in PEOPLE["one"]:
        return int(not (word in PEOPLE["describing"] and after in _PERSONS))
    if word in UNITS or word in PEOPLE["me"] or english.cue_of((word,)) != Cue.UNKNOWN:
        return 0
    if before in PEOPLE["titles"]:  # "Auntie Sue" has been counted
        return 0
    is_listed = before in PEOPLE["joins"] | PEOPLE["me"] or after in PEOPLE["joins"]
    return 1 if is_listed and before not in english.ARTICLES else None


def _counted_up(words: Tokens) -> int:
    """Three, for "one, two, three of us"."""
    numbers = list(dict.fromkeys(word for word in words if word in UNITS))
    is_counting = len(numbers) > 1 and _PERSONS.isdisjoint(words[: words.index(numbers[-1])])
    return len(numbers) if is_counting and numbers == UNITS[1 : len(numbers) + 1] else 0
