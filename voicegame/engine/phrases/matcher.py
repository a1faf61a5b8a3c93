"""Which choice a sentence means, typed or heard."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from voicegame.engine.phrases import english
from voicegame.engine.question import Choice

Words = tuple[str, ...]
_APOSTROPHES = str.maketrans(dict.fromkeys("\u2018\u2019\u02bc\u00b4`", "'"))
_WORD = re.compile(r"\d+|[^\W\d_]+(?:'[^\W\d_]+)*")
_MOST_WORDS = 60


@dataclass(frozen=True)
class Match:
    """The answer that some words give."""

    answer: str
    sure: bool
    correction: bool = False


def match(text: str, choices: Sequence[Choice]) -> Match | None:
    """The one choice that all of `text` means, if there is one."""
    return matcher_for(tuple(choices)).match(text)


def plain_words(text: str) -> list[str]:
    """Words as a speech model spells them: lower case, no accents, numbers written out."""
    letters = unicodedata.normalize("NFKD", text.translate(_APOSTROPHES)).casefold()
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    words: list[str] = []
    for word in _WORD.findall(bare):
        words += _spelled(word) if word.isdecimal() else [english.SPELLINGS.get(word, word)]
    return words


def is_number(words: Iterable[str]) -> bool:
    return all(word in english.NUMBERS or word in english.TENS for word in words)


class Matcher:
    """The phrases of one question, indexed."""

    def __init__(self, choices: Sequence[Choice]) -> None:
        self._choices = choices
        self._literal: dict[str, Match] = {}
        self._exact: dict[Words, Match] = {}
        self._cores: dict[Words, Match] = {}
        self._commands = {choice.answer for choice in choices if choice.command}
        self._commands -= {choice.answer for choice in choices if not choice.command}
        for sure in (True, False):
            for choice in choices:
                for phrase in choice.phrases if sure else choice.suggestions:
                    found = Match(choice.answer, sure)
                    self._literal.setdefault(_literal(phrase), found)
                    if words := _key(phrase):
                        self._exact.setdefault(words, found)
                        self._cores.setdefault(self._core(words) or words, found)
        self._longest = max(map(len, self._cores), default=0)

    def match(self, text: str) -> Match | None:
        words = _key(text)
        if found := self._literal.get(_literal(text)) or self._exact.get(words):
            return found
        if len(words) > _MOST_WORDS:
            return None
        core = tuple(word for word in words if word not in _SKIPPED or (word,) in self._exact)
        if found := self._cores.get(core):
            return None if is_number(core) and set(words) & set(english.ARTICLES) else found
        return self._among_carriers(core, has_article=bool(set(words) & set(english.ARTICLES)))

    def could_go_on(self, text: str) -> bool:
        """Whether `text` is also how a phrase of another answer starts."""
        words, found = self._core(_key(text)), self.match(text)
        return any(
            core[: len(words)] == words and other != found and not self.is_command(other.answer)
            for core, other in self._cores.items()
        )

    def is_talk(self, text: str) -> bool:
        """Whether `text` was not a try at answering, and so gets no reply when spoken."""
        words = plain_words(text)
        return not self.match(text) and (len(words) > 5 or bool({*words} & {*english.BLOCKERS}))

    def mentioned(self, text: str) -> tuple[str, ...]:
        """Every answer that `text` names."""
        said = f" {' '.join(_key(text))} "
        named = (m.answer for core, m in self._cores.items() if f" {' '.join(core)} " in said)
        return tuple(answer for answer in dict.fromkeys(named) if not self.is_command(answer))

    def sentences(self) -> dict[str, float]:
        """What a recogniser should expect, with a bare answer weighing 1."""
        carriers = english.FILLERS + english.LEADS + english.OPENINGS + english.BLOCKERS
        weights = dict.fromkeys(carriers + english.COURTESIES, 0.075)
        for choice in reversed(self._choices):
            word, phrase = (0.2, 0.025) if choice.command else (1.0, 0.2)
            for each in map(plain_words, choice.phrases + choice.suggestions):
                weights[" ".join(each)] = phrase if len(each) > 1 else word
        return weights

    def every_word(self) -> set[str]:
        return {word for sentence in self.sentences() for word in sentence.split()}

    def is_bare(self, text: str) -> bool:
        """Whether `text` is a phrase with nothing around it."""
        return _key(text) in self._exact

    def is_command(self, answer: str) -> bool:
        return answer in self._commands

    @staticmethod
    def _core(words: Words) -> Words:
        return tuple(word for word in words if word not in _SKIPPED)

    def _among_carriers(self, words: Words, has_article: bool) -> Match | None:
        """Read left to right, longest piece first; phrases win over carriers of the same length."""
        found: list[Match] = []
        numbers, carriers = [], set()
        at = 0
        while at < len(words):
            ends = range(min(len(words), at + max(self._longest, _LONGEST_CARRIER)), at, -1)
            pieces = (words[at:end] for end in ends)
            piece = next((p for p in pieces if p in self._cores or p in _CARRIERS), None)
            if piece is None:
                return None
            at += len(piece)
            if piece in self._cores:
                found.append(self._cores[piece])
                numbers.append(is_number(piece))
            elif at == len(words) and piece not in _CLOSERS:
                return None  # "the pond is it..." has not finished
            else:
                carriers.add(piece)
        if len({each.answer for each in found}) != 1:
            return None
        if all(numbers) and (has_article or carriers - _COURTESIES - _NUMBER_LEADS):
            return None
        if found[0].answer in self._commands and carriers - _COURTESIES:
            return None
        return Match(found[0].answer, any(each.sure for each in found))


@lru_cache(maxsize=16)
def matcher_for(choices: tuple[Choice, ...]) -> Matcher:
    return Matcher(choices)


def _spelled(digits: str) -> list[str]:
    if len(digits) > 2 or int(digits[0]) == 0:
        return [english.NUMBERS[int(digit)] for digit in digits]
    tens, units = divmod(int(digits), 10)
    if tens < 2:
        return [english.NUMBERS[int(digits)]]
    return [english.TENS[tens - 2], *([english.NUMBERS[units]] if units else [])]


def _literal(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).casefold().split())


def _key(text: str) -> Words:
    return tuple(word.replace("'", "") for word in plain_words(text))


_SKIPPED = {*english.FILLERS, *english.ARTICLES}
_COURTESIES = set(map(_key, english.COURTESIES))
_NUMBER_LEADS = set(map(_key, english.NUMBER_LEADS))
_CLOSERS = _COURTESIES | set(map(_key, english.TAILS))
_CARRIERS = _CLOSERS | _NUMBER_LEADS | set(map(_key, english.LEADS))
_LONGEST_CARRIER = max(map(len, _CARRIERS))
