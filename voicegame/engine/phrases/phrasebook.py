"""Choices, built from the phrases beside a `words.yaml`."""

from dataclasses import replace
from functools import cached_property
from pathlib import Path

from voicegame.engine.narration import WORDS
from voicegame.engine.phrases.clues import read_clues
from voicegame.engine.phrases.templates import expand, read_phrases
from voicegame.engine.question import Choice
from voicegame.store.data import read_data

_OWN_PHRASES = Path(__file__).with_name("phrases.yaml")


class Phrasebook:
    """What players can say to one game or, with no path, to the engine."""

    def __init__(self, path: Path = WORDS) -> None:
        self._path = path

    @cached_property
    def entries(self) -> dict[str, tuple[str, ...]]:
        """Every phrase by its key, from `phrases.yaml` or else from `words.yaml` itself."""
        path = _OWN_PHRASES if self._path == WORDS else self._path.with_name("phrases.yaml")
        if path.exists():
            return read_phrases(path)
        return {key: expand(ways) for key, ways in read_data(self._path).get("phrases", {}).items()}

    def phrases(self, key: str, **values: object) -> tuple[str, ...]:
        if not self.entries.get(key):
            raise KeyError(f"`{key}` is missing from {self._path.with_name('phrases.yaml')}")
        return tuple(phrase.format(**values) for phrase in self.entries[key])

    def choice(self, key: str) -> Choice:
        phrases, suggestions = self.phrases(key), self.entries.get(f"{key}?", ())
        label = read_data(self._path).get("labels", {}).get(key, phrases[0])
        return Choice(key, phrases, suggestions, label, clues=self.clues(key))

    def clues(self, key: str) -> tuple[str, ...]:
        """The words that describe that answer, from the `clues.yaml` beside its phrases."""
        beside = _OWN_PHRASES if self._path == WORDS else self._path
        return read_clues(beside.with_name("clues.yaml")).get(key, ())

    def aside(self, key: str) -> Choice:
        """A command of one question alone."""
        return replace(self.choice(key), command=True)

    def widened(self, choice: Choice, key: str) -> Choice:
        """`choice`, with the phrases of `key` too, if there are any."""
        phrases = dict.fromkeys([*choice.phrases, *self.entries.get(key, ())])
        return replace(choice, phrases=tuple(phrases), clues=choice.clues + self.clues(key))

    def miss(self, key: str) -> Choice:
        """Words that are no answer, but get the reply of the same key."""
        phrases = self.entries.get(key) or PHRASEBOOK.phrases(key)
        return Choice(key, phrases, command=True, listed=False, miss=True)

    def any_will_do(self) -> Choice:
        """More ways to say "you choose", for a question that has no wrong answer."""
        return replace(self.miss("any"), answer="you choose", miss=False)


PHRASEBOOK = Phrasebook()  # the engine's own
