"""Which words sound alike, by the CMU pronouncing dictionary."""

import re
import zlib
from array import array
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import islice
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

# Each line has a word and its pronunciations, with one letter for each phone. The commonest come
# first, and with them the words that children know.
TABLE = Path(__file__).with_name("pronunciations.txt")
LETTERS = {
    "AA": "a", "AE": "@", "AH": "^", "AO": "c", "AW": "W", "AY": "Y", "EH": "E", "ER": "R",
    "EY": "e", "IH": "I", "IY": "i", "OW": "o", "OY": "O", "UH": "U", "UW": "u",
    "B": "b", "CH": "C", "D": "d", "DH": "D", "F": "f", "G": "g", "HH": "h", "JH": "J", "K": "k",
    "L": "l", "M": "m", "N": "n", "NG": "G", "P": "p", "R": "r", "S": "s", "SH": "S", "T": "t",
    "TH": "T", "V": "v", "W": "w", "Y": "y", "Z": "z", "ZH": "Z",
}  # fmt: skip
STRESS = "'"  # before the stressed vowel, unless that is the first
VOWELS = "a@^cWYEReIioOUu"
_EASILY_CONFUSED = ("ptk", "bdg", "pb", "td", "kg", "mnG", "fTs", "vDz", "sSC", "lrw", "CJ")
EVERYDAY_WORDS = 13_000  # a child is unlikely to say a rarer one, so it is nobody's neighbour
_LONGEST = 10  # phones
_ROW = re.compile(r"\n(\S+) (\S+)")  # a word, and its usual pronunciation


def _substitution_costs() -> NDArray[np.float32]:
    costs = np.ones((128, 128), np.float32)
    vowels = np.isin(np.arange(128), list(VOWELS.encode()))
    costs[vowels[:, None] != vowels] = 2.0
    for group in _EASILY_CONFUSED:
        costs[np.ix_(list(group.encode()), list(group.encode()))] = 0.7
    np.fill_diagonal(costs, 0.0)
    return costs


_COSTS = _substitution_costs()


@cache
def _table() -> str:
    """It stays one string, because a dictionary of it would take ten times the memory."""
    return "\n" + TABLE.read_text(encoding="utf-8")


@lru_cache(4096)
def pronunciations(word: str) -> tuple[str, ...]:
    """The usual one first. A word that is not in the table has none."""
    return tuple(way.replace(STRESS, "") for way in with_stress(word))


def with_stress(word: str) -> tuple[str, ...]:
    start = _table().find(f"\n{word} ")
    return tuple(_table()[start : _table().find("\n", start + 1)].split()[1:]) if start >= 0 else ()


def words_said(phones: str) -> list[str]:
    """The words that have this pronunciation, commonest first."""
    keys, starts = _by_sound()
    key = zlib.crc32(phones.encode())
    found = map(_word_at, starts[keys.searchsorted(key) : keys.searchsorted(key, "right")])
    return [word for word in found if phones in pronunciations(word)]


@cache
def _by_sound() -> tuple[NDArray[np.uintc], NDArray[np.uintc]]:
    """A hash of each pronunciation, in order, and where its word is in the table."""
    keys, starts = array("I"), array("I")
    for row in re.finditer(r"\n\S+ (.*)", _table()):
        for way in row[1].replace(STRESS, "").split():
            keys.append(zlib.crc32(way.encode()))
            starts.append(row.start() + 1)
    order = np.argsort(keys, kind="stable")
    return np.array(keys)[order], np.array(starts)[order]


def is_everyday(word: str) -> bool:
    return _table().find(f"\n{word} ", 0, _candidates()[0][-1] + len(word) + 1) >= 0


def sound_the_same(text: str, other: str) -> bool:
    """Whether the two differ only in spelling, as "red" and "read" do."""
    words, others = text.split(), other.split()
    return len(words) == len(others) and all(
        a == b or not set(pronunciations(a)).isdisjoint(pronunciations(b))
        for a, b in zip(words, others, strict=True)
    )


@cache
def _candidates() -> tuple[Sequence[int], NDArray[np.uint8], NDArray[np.intp]]:
    """Where the common words are in the table, their phones (a row for each place), and lengths."""
    words, padded = array("I"), bytearray()
    for row in islice(_ROW.finditer(_table()), EVERYDAY_WORDS):  # as a list they take 5 MB
        said = row[2].replace(STRESS, "")
        if "'" not in row[1] and 1 < len(said) <= _LONGEST:
            words.append(row.start(1))
            padded += said.ljust(_LONGEST).encode()
    phones = np.frombuffer(padded, np.uint8).reshape(-1, _LONGEST).T.copy()
    return words, phones, np.count_nonzero(phones != ord(" "), axis=0)


def _word_at(start: int) -> str:
    return _table()[start : _table().index(" ", start)]


@lru_cache(1024)
def neighbours(word: str, count: int) -> tuple[str, ...]:
    """Other words that sound most like `word`, nearest first."""
    if not pronunciations(word):
        return ()
    nearest = words_like(pronunciations(word)[0], 2 * count, within=3)
    others = (each for each in nearest if each not in (f"{word}s", f"{word}es"))
    return tuple(each for each in others if not sound_the_same(each, word))[:count]


def words_like(said: str, count: int, within: float) -> list[str]:
    """The everyday words that are nearest to these phones, by edit distance."""
    words, phones, lengths = _candidates()
    among = np.flatnonzero(abs(lengths - len(said)) <= 2)
    phones = phones[: len(said) + 2, among]
    distances = np.arange(len(phones) + 1, dtype=np.float32)[:, None].repeat(len(among), axis=1)
    for phone in said.encode():
        substituted = distances[:-1] + _COSTS[phone][phones]
        distances += 1
        np.minimum(distances[1:], substituted, out=distances[1:])
        for place in range(len(phones)):
            np.minimum(distances[place + 1], distances[place] + 1, out=distances[place + 1])
    # Among equally near words, the commoner come first.
    distance = distances[lengths[among], np.arange(len(among))] + 0.5 * among / len(words)
    nearest = distance.argsort()[:count]
    return [_word_at(words[among[at]]) for at in nearest if distance[at] < within]


@lru_cache(1024)
def containers(word: str, count: int) -> tuple[str, ...]:
    """The commonest longer words that begin or end like `word`: "turkey", for "key"."""
    if not pronunciations(word):
        return ()
    said = pronunciations(word)[0].encode()
    words, phones, lengths = _candidates()
    among = np.flatnonzero(lengths > len(said) + 1)
    begins = ends = np.ones(len(among), bool)
    for place, phone in enumerate(said[:_LONGEST]):
        begins = begins & (phones[place, among] == phone)
        ends = ends & (phones[lengths[among] - len(said) + place, among] == phone)
    return tuple(_word_at(words[at]) for at in among[begins | ends][:count])
