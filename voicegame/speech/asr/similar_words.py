"""The words of a model that an answer's word may come back as, and those that it must not."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from itertools import chain, product
from pathlib import Path
from typing import NamedTuple

from voicegame.engine.phrases.phonology.child_forms import Form, child_forms
from voicegame.engine.phrases.phonology.pronunciations import (
    VOWELS,
    containers,
    is_everyday,
    neighbours,
    words_like,
    words_said,
)
from voicegame.speech.asr.model import SpeechModel

WORKED_OUT = "similar_words.jsonl"  # in a tuning's folder, for the games' own words
_NEIGHBOURS, _CONTAINERS = 16, 6
_FORMS_IN_PLAY = 6  # of a word that was not worked out ahead, since each takes a few milliseconds
_FORM_NEIGHBOURS, _USUAL_FORM = 4, 0.1
# A weak vowel in a cluster with w, one weak vowel for another, and one open vowel for the other.
_SLIGHT_CHANGES = (("(?<=[pbfv])w", "^w"), (r"\^(?=.)", "I"), ("c", "a"), ("a", "c"))
Homophones = Callable[[str], Iterable[str]]  # the words that have these phones, commonest first


class StandIn(NamedTuple):
    """One or two of a model's words that sound like a small child's form of another."""

    text: str
    chance: float  # of the form
    is_word: bool  # it is an everyday word too, so it may be meant as that


class SimilarWords(NamedTuple):
    """What sounds like one word."""

    stand_ins: tuple[StandIn, ...]
    neighbours: tuple[str, ...]  # other words that sound like it, nearest first
    form_neighbours: tuple[str, ...]  # and those that sound like its forms


@lru_cache(512)
def similar_words(model: SpeechModel, word: str) -> SimilarWords:
    table = _worked_out(model.tuning.folder / WORKED_OUT)
    if (start := table.find(f'\n["{word}",')) < 0:
        return work_out(word, child_forms(word)[:_FORMS_IN_PLAY], model.knows, words_said)
    _, stand_ins, near, near_forms = json.loads(table[start : table.index("\n", start + 1)])
    return SimilarWords(tuple(StandIn(*each) for each in stand_ins), tuple(near), tuple(near_forms))


@cache
def _worked_out(path: Path) -> str:
    """It stays one string, since a question needs few of its lines."""
    return "\n" + path.read_text("utf-8")


def work_out(
    word: str, forms: Iterable[Form], knows: Callable[[str], bool], homophones: Homophones
) -> SimilarWords:
    @cache
    def known(phones: str) -> list[str]:
        return list(filter(knows, [*homophones(phones), Form(phones, 1).spelling]))

    stand_ins: dict[str, StandIn] = {}
    near_forms: list[str] = []
    for form in (form for form in forms if word not in known(form.phones)):
        like = words_like(form.phones, _FORM_NEIGHBOURS, 1.6) if form.chance >= _USUAL_FORM else []
        near_forms += like
        everyday = filter(is_everyday, words_said(form.phones))
        ways = chain(everyday, [form.spelling], _in_pieces(form.phones, known), like[:1])
        if text := next((t for t in ways if t != word and all(map(knows, t.split()))), None):
            stand_ins.setdefault(text, StandIn(text, round(form.chance, 3), is_everyday(text)))
    near = neighbours(word, _NEIGHBOURS) + containers(word, _CONTAINERS)
    taken = {word, f"{word}s", *near}
    others = (each for each in dict.fromkeys(near_forms) if each not in taken)
    return SimilarWords(tuple(stand_ins.values()), near, tuple(others))


def _in_pieces(phones: str, known: Callable[[str], list[str]]) -> Iterator[str]:
    """One word that has these phones, or else two, and then the same for nearly these phones."""
    for near in dict.fromkeys([phones, *(re.sub(*change, phones) for change in _SLIGHT_CHANGES)]):
        yield from known(near)
        for at in sorted(range(1, len(near)), key=lambda at: abs(2 * at - len(near))):
            # The two may share a consonant, as "lell" and "low" do.
            for first in (near[:at], near[: at + 1]) if near[at] not in VOWELS else (near[:at],):
                if not set(VOWELS).isdisjoint(first) and not set(VOWELS).isdisjoint(near[at:]):
                    yield from map(" ".join, product(known(first)[:1], known(near[at:])[:1]))
