"""A game's story: one chapter for each game played, from the `story.yaml` beside its words."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from voicegame.engine.events import Chapter
from voicegame.engine.narration import breaths
from voicegame.engine.question import Line
from voicegame.store.data import read_data
from voicegame.store.state.family import Family

_READ = "host.chapters"  # in `Family.memories`: how many of each story have been finished


@dataclass
class Bookmark:
    """The place in the story. The engine saves it beside the game's own state."""

    chapters_read: int
    middles_told: int = 0


def chapters_read(family: Family, key: str) -> int:
    count = family.memories.get(_READ, {}).get(key, 0)
    return count if isinstance(count, int) else 0


def finish_chapter(family: Family, key: str, bookmark: Bookmark) -> None:
    family.memories.setdefault(_READ, {})[key] = bookmark.chapters_read + 1


class Story:
    """The lines of the chapter at a bookmark. They are all talk, so they can be skipped."""

    def __init__(self, path: Path, bookmark: Bookmark, values: dict[str, object]) -> None:
        self._data, self._bookmark, self._values = read_data(path), bookmark, values
        self._index = bookmark.chapters_read % len(self._data["chapters"])
        self._chapter: dict[str, Any] = self._data["chapters"][self._index]

    @property
    def chapter(self) -> Chapter:
        return Chapter(self._index + 1, self._chapter["title"], self._chapter["picture"])

    def opening(self) -> list[Line]:
        starts_over = self._bookmark.chapters_read and not self._index
        again = self._lines(self._data["starting over"]) if starts_over else []
        return [*again, *self._lines(self._chapter["opening"])]

    def middle(self, progress: float) -> list[Line]:
        """The next of its middles, once the game has got that far. They are evenly spaced."""
        middles, told = self._chapter.get("middles", []), self._bookmark.middles_told
        if told >= len(middles) or progress < (told + 1) / (len(middles) + 1):
            return []
        self._bookmark.middles_told += 1
        return self._lines(middles[told])

    def ending(self) -> list[Line]:
        return self._lines(self._chapter["ending"])

    def next_time(self) -> list[Line]:
        return self._lines(self._chapter["next time"])

    def _lines(self, texts: str | list[str]) -> list[Line]:
        listed = [texts] if isinstance(texts, str) else texts
        return [Line(breath) for text in listed for breath in breaths(text, self._values)]
