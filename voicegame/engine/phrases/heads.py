"""Counts the people that a sentence lists: "me and Rosie and Nana" is three."""

from itertools import takewhile

from voicegame.engine.phrases import english
from voicegame.engine.phrases.english import PEOPLE, Cue
from voicegame.engine.phrases.spelling import UNITS, Tokens


def count_heads(words: Tokens) -> tuple[int, bool] | None:
    """How many, and whether that is sure. None if it is no list of people."""
    if counted := _counted_up(words):
        return counted, True
    words = tuple(takewhile(lambda word: word not in PEOPLE["ends"], words))
    if PEOPLE["joins"].isdisjoint(words) or not PEOPLE["leaves out"].isdisjoint(words):
        return None
    heads, has_me, is_sure = 0, False, True
    for at, word in enumerate(words):
        before, after = words[at - 1] if at else "", words[at + 1 : at + 2]
        if word in PEOPLE["me"]:
            heads, has_me = heads + (not has_me), True
        elif word in PEOPLE["several"]:
            heads += UNITS.index(before) if before in UNITS else 2
            is_sure &= before in UNITS or word in PEOPLE["pairs"]
        elif word in PEOPLE["one"]:
            heads += not (after and after[0] in PEOPLE["one"] and word in PEOPLE["describing"])
        elif word not in UNITS and english.cue_of((word,)) == Cue.UNKNOWN:
            is_listed = before in PEOPLE["joins"] or not PEOPLE["joins"].isdisjoint(after)
            is_name = is_listed or before in PEOPLE["me"]
            heads += is_name and before not in PEOPLE["titles"]
            is_sure &= is_name
    return (heads, is_sure and has_me) if heads > 1 else None


def _counted_up(words: Tokens) -> int:
    """Three, for "one, two, three of us"."""
    numbers = list(dict.fromkeys(word for word in words if word in UNITS))
    return len(numbers) if len(numbers) > 1 and numbers == UNITS[1 : len(numbers) + 1] else 0
