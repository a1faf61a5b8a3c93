"""Patterns of words and word classes, which give both a search and sentences for a grammar.

A pattern is a phrase template that may also hold `{class}`, `*` for up to four words, `@` for
one word that is wanted back, `^` for the start and `$` for the end.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from voicegame.engine.phrases import english
from voicegame.engine.phrases.spelling import tokens
from voicegame.store.data import read_data

_PIECE = re.compile(r"\{[^}]+\}|[][()|*@^$]|[^][()|*@^${}\s]+")
_INNERMOST = re.compile(r"\(([^][()]*)\)|\[([^][()]*)\]|\{([^}]+)\}")
_MARKS = {
    "(": "(?:", ")": ")", "[": "(?:", "]": ")?", "|": "|", "^": "^", "$": "$",
    "*": r"(?:\S+ ){0,4}?", "@": r"(\S+) ",
}  # fmt: skip
_UNSEEN = english.FILLERS | english.INTENSIFIERS


def searchable(text: str) -> str:
    """The form of a sentence that patterns are searched in."""
    return "".join(f"{word} " for word in tokens(text) if word not in _UNSEEN)


class Patterns:
    """Compiles patterns that share some word classes."""

    def __init__(self, classes: Mapping[str, str]) -> None:
        self.classes = {name: listed.split(", ") for name, listed in classes.items()}
        self._turns = Counter[str]()

    @classmethod
    def of(cls, path: Path) -> "Patterns":
        """With the `classes` of that file, and the shared ones."""
        return cls(read_data(Path(__file__).with_name("classes.yaml")) | read_data(path)["classes"])

    def compiled(self, patterns: Sequence[str]) -> re.Pattern[str]:
        """One search for any of them."""
        return re.compile(rf"(?<!\S)(?:{'|'.join(map(self._expression, patterns))})")

    def sentences(self, pattern: str) -> Iterator[str]:
        """A few of the sentences that it stands for, which between them use all of its words."""
        for _ in range(self._widest(pattern)):
            sentence = pattern
            while group := _INNERMOST.search(sentence):
                options = self._options(group)
                self._turns[group[0]] += 1
                option = options[self._turns[group[0]] % len(options)]
                sentence = sentence[: group.start()] + option + sentence[group.end() :]
            yield " ".join(re.sub(r"[*^$]", " ", sentence).split())

    def _options(self, group: re.Match[str]) -> list[str]:
        if group[3]:
            return self.classes[group[3]]
        return group[1].split("|") if group[2] is None else [*group[2].split("|"), ""]

    def _widest(self, pattern: str) -> int:
        return max((len(self._options(each)) for each in _INNERMOST.finditer(pattern)), default=1)

    def _expression(self, pattern: str) -> str:
        return "".join(map(self._piece, _PIECE.findall(pattern)))

    def _piece(self, piece: str) -> str:
        if piece.startswith("{"):
            return f"(?:{'|'.join(map(self._expression, self.classes[piece[1:-1]]))})"
        return _MARKS.get(piece) or searchable(piece)
