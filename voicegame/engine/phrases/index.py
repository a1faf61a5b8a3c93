"""Finds a question's phrases in a sentence."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum, auto

from voicegame.engine.phrases import english
from voicegame.engine.phrases.spelling import NUMBERS, ORDINALS, Tokens, plurals, tokens
from voicegame.engine.question import Choice

_SKIPPED = english.FILLERS | english.ARTICLES


class Kind(IntEnum):
    """What sort of phrase it is. Of several in one sentence, the earliest sort here is meant."""

    NAME = auto()  # "castle"
    NUMBER = auto()
    REPLY = auto()  # "yes", where a yes or a no is wanted
    COMMAND = auto()  # "too loud"
    OTHER_NAME = auto()  # understood but not on offer: "blue", where a place is wanted
    COMMAND_WORD = auto()  # "help"
    EVERYDAY = auto()  # "that's it", which is mostly said for other reasons


@dataclass(frozen=True)
class Phrase:
    """What some words mean when they are given as an answer."""

    answer: str
    sure: bool
    kind: Kind


@dataclass(frozen=True)
class Mention:
    """A phrase, and the words of a sentence that it covers."""

    phrase: Phrase
    start: int
    end: int


class PhraseIndex:
    """The phrases of one question. Where two choices share a phrase, the earlier has it."""

    def __init__(self, choices: Sequence[Choice]) -> None:
        self.written: dict[str, Phrase] = {}
        self.cores: dict[Tokens, Phrase] = {}  # without fillers and articles
        for choice in sorted(choices, key=lambda choice: choice.miss):
            for text in choice.phrases + choice.suggestions:
                words = core(tokens(text))
                phrase = Phrase(choice.answer, text in choice.phrases, _kind(choice, words))
                self.written.setdefault(text, phrase)
                if words:
                    self.cores.setdefault(words, phrase)
        for words, phrase in list(self.cores.items()):
            for variant, meaning in _variants(words, phrase):
                self.cores.setdefault(variant, meaning)
        self._longest = max(map(len, self.cores.keys() | english.IDIOMS))

    def find(self, words: Tokens) -> list[Mention]:
        """The phrases in `words`, in order. Of two that overlap, the more telling is kept."""
        kept = [at for at, word in enumerate(words) if self._counts(word)]
        found: list[tuple[bool, int, int, int, Phrase | None]] = []
        for first in range(len(kept)):
            for last in range(first, min(first + self._longest, len(kept))):
                key = tuple(words[at] for at in kept[first : last + 1])
                phrase = self.cores.get(key)
                if phrase or key in english.IDIOMS:
                    is_everyday = phrase is not None and phrase.kind == Kind.EVERYDAY
                    is_weak = is_everyday and not NUMBERS.intersection(key)
                    found.append((is_weak, -len(key), kept[first], kept[last] + 1, phrase))
        mentions, taken = [], set[int]()
        for _, _, start, end, phrase in sorted(found, key=lambda each: each[:3]):
            if taken.isdisjoint(range(start, end)):
                taken.update(range(start, end))
                mentions += [Mention(phrase, start, end)] if phrase else []
        return sorted(mentions, key=lambda mention: mention.start)

    def _counts(self, word: str) -> bool:
        """A player may be called "An"."""
        phrase = self.cores.get((word,))
        return word not in _SKIPPED or (phrase is not None and phrase.kind == Kind.NAME)


def core(words: Tokens) -> Tokens:
    return tuple(word for word in words if word not in _SKIPPED) or words


def _kind(choice: Choice, words: Tokens) -> Kind:
    offered = choice.listed and not choice.miss
    if NUMBERS.issuperset(words):
        return Kind.NUMBER
    if choice.answer in english.REPLIES and english.REPLIES.issuperset(words):
        return Kind.REPLY
    is_own_name = not choice.command and not choice.miss and words == tokens(choice.answer)
    if english.EVERYDAY.issuperset(words) and not is_own_name:
        return Kind.EVERYDAY
    if not offered:
        return Kind.OTHER_NAME
    if choice.command:
        return Kind.COMMAND if len(words) > 1 else Kind.COMMAND_WORD
    return Kind.NAME


def _variants(words: Tokens, phrase: Phrase) -> Iterator[tuple[Tokens, Phrase]]:
    """ "Apples" for "apple", and "the second one" for "two"."""
    *start, last = words
    if phrase.kind in (Kind.NAME, Kind.OTHER_NAME) and last not in english.EVERYDAY:
        yield from (((*start, plural), phrase) for plural in plurals(last))
    elif not start and last in ORDINALS:
        named = replace(phrase, kind=Kind.NAME)
        yield from (((ORDINALS[last], thing), named) for thing in english.COUNTED)
