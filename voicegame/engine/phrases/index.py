"""Finds a question's phrases in a sentence."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum, auto
from functools import lru_cache

from voicegame.engine.phrases import english
from voicegame.engine.phrases.spelling import NUMBERS, ORDINALS, Tokens, plurals, tokens
from voicegame.engine.question import Choice

_SKIPPED = english.FILLERS | english.ARTICLES
_IDIOM_LENGTH = 1.5  # an idiom hides one word, but not a longer phrase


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

    @property
    def is_common(self) -> bool:
        """Whether its words are mostly said for other reasons."""
        return self.kind in (Kind.NUMBER, Kind.EVERYDAY)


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
            for text, phrase in _phrases_of(choice):
                self.written.setdefault(text, phrase)
        # Whole phrases go first, so that "uh huh" does not take "huh".
        shortened = []
        for text, phrase in self.written.items():
            if (words := tokens(text)) != (kept := core(words)):
                shortened.append((kept, phrase))
            elif words:
                self.cores.setdefault(words, phrase)
        for words, phrase in shortened:
            self.cores.setdefault(words, phrase)
        varied = [each for each in self.cores.items() if each[1].kind != Kind.COMMAND]
        for words, phrase in varied:
            for variant, meaning in _variants(words, phrase):
                self.cores.setdefault(variant, meaning)
        for variant, meaning in _by_position(choices):
            self.cores.setdefault(variant, meaning)
        for ordinal in ORDINALS.values():  # a bare "second" is not "just a second"
            if counted := self.cores.get((ordinal, english.COUNTED[0])):
                self.written.setdefault(ordinal, replace(counted, sure=False))
        self._longest = max(map(len, self.cores.keys() | english.IDIOMS))

    def find(self, words: Tokens) -> list[Mention]:
        """The phrases in `words`, in order. Of two that overlap, the more telling is kept."""
        mentions, taken = [], set[int]()
        for _, start, end, phrase in sorted(self._candidates(words), key=lambda each: each[:2]):
            if taken.isdisjoint(range(start, end)):
                taken.update(range(start, end))
                mentions += [Mention(phrase, start, end)] if phrase else []
        return sorted(mentions, key=lambda mention: mention.start)

    def _candidates(
        self, words: Tokens
    ) -> Iterator[tuple[tuple[int, float], int, int, Phrase | None]]:
        """The rank, start, end and meaning of each phrase or idiom. The lowest rank is best."""
        kept = [at for at, word in enumerate(words) if self._counts(word)]
        for first in range(len(kept)):
            for last in range(first, min(first + self._longest, len(kept))):
                key = tuple(words[at] for at in kept[first : last + 1])
                phrase = self.cores.get(key)
                if phrase or key in english.IDIOMS:
                    telling = sum(word not in english.EVERYDAY for word in key)
                    length = len(key) if phrase else _IDIOM_LENGTH
                    yield (-telling, -length), kept[first], kept[last] + 1, phrase

    def _counts(self, word: str) -> bool:
        """A player may be called "An"."""
        phrase = self.cores.get((word,))
        return word not in _SKIPPED or (phrase is not None and phrase.kind == Kind.NAME)


def core(words: Tokens) -> Tokens:
    if _SKIPPED.isdisjoint(words):  # as most of a question's thousands of phrases are
        return words
    return tuple(word for word in words if word not in _SKIPPED) or words


@lru_cache(maxsize=256)
def _phrases_of(choice: Choice) -> list[tuple[str, Phrase]]:
    return [
        (text, Phrase(choice.answer, text in choice.phrases, _kind(choice, core(tokens(text)))))
        for text in choice.phrases + choice.suggestions
    ]


def _kind(choice: Choice, words: Tokens) -> Kind:
    offered = choice.listed and not choice.miss
    if NUMBERS.issuperset(words):
        return Kind.NUMBER
    if choice.answer in english.REPLIES and words[0] in english.REPLIES:
        return Kind.REPLY
    is_own_name = not choice.command and not choice.miss and words == tokens(choice.answer)
    if english.EVERYDAY.issuperset(words) and not is_own_name:
        return Kind.EVERYDAY
    if not offered:
        return Kind.OTHER_NAME
    if choice.command:
        return Kind.COMMAND if len(words) > 1 or words[0] in english.TELLING else Kind.COMMAND_WORD
    return Kind.NAME


def _variants(words: Tokens, phrase: Phrase) -> Iterator[tuple[Tokens, Phrase]]:
    """Other forms of a phrase: "apples", "icecream", and "the second one" for "two"."""
    *start, last = words
    if phrase.kind in (Kind.NAME, Kind.OTHER_NAME) and last not in english.EVERYDAY:
        yield from (((*start, plural), phrase) for plural in plurals(last))
        if len(start) == 1 and start[0] not in english.EVERYDAY:
            yield (start[0] + last,), phrase
    elif not start and last in ORDINALS:
        named = replace(phrase, kind=Kind.NAME)
        yield from (((ORDINALS[last], thing), named) for thing in english.COUNTED)
        yield (ORDINALS[last],), replace(phrase, sure=False)


def _by_position(choices: Sequence[Choice]) -> Iterator[tuple[Tokens, Phrase]]:
    """In a short list, "the first one" suggests the first that is read out."""
    offered = [each.answer for each in choices if each.listed and not (each.command or each.miss)]
    if 1 < len(offered) <= len(ORDINALS) and english.REPLIES.isdisjoint(offered):
        places = [*zip(ORDINALS.values(), offered, strict=False), (english.LAST, offered[-1])]
        for place, answer in places:
            yield (place, english.COUNTED[0]), Phrase(answer, False, Kind.NAME)
