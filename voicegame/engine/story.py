"""A game's story: one chapter for each game played, from the `story.yaml` beside its words."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Self

from voicegame.engine.events import Chapter
from voicegame.engine.narration import breaths, with_music
from voicegame.engine.question import Line
from voicegame.engine.table import Table
from voicegame.store.data import read_data

if TYPE_CHECKING:
    from voicegame.engine.game import Game

_READ = "host.chapters"  # in `Family.memories`: how many of each story have been finished


@dataclass
class Bookmark:
    """A family's place in the story. The engine saves it beside the game's own state."""

    chapters_read: int
    middles_told: int = 0

    @classmethod
    def of(cls, table: Table, key: str) -> Self | None:
        """With no family there is none, as nobody would come back for the next chapter."""
        count = table.family.memories.get(_READ, {}).get(key, 0)
        return cls(count if isinstance(count, int) else 0) if table.keeps_family else None


class Storyteller:
    """Gives the lines of one game's chapter. They are all talk, so they can be skipped."""

    def __init__(self, game: "Game[Any]", bookmark: Bookmark | None) -> None:
        self._game, self._bookmark = game, bookmark or Bookmark(0)
        path = game.WORDS.with_name("story.yaml")
        is_told = bookmark and not game.narration.is_brief and path.exists()
        self._story = read_data(path) if is_told else {}
        chapters = self._story.get("chapters", [{}])
        self._index = self._bookmark.chapters_read % len(chapters)
        self._parts: dict[str, Any] = chapters[self._index]  # empty if no chapter is told

    @property
    def chapter(self) -> Chapter | None:
        parts = self._parts
        return Chapter(self._index + 1, parts["title"], parts["picture"]) if parts else None

    def opening(self) -> list[Line | Chapter]:
        game, chapter = self._game, self.chapter
        starts_over = self._bookmark.chapters_read and not self._index
        lines = self._in_play(self._story.get("starting over", [])) if starts_over else []
        lines += self._in_play(self._parts.get("opening", []))
        if not chapter and game.narration.has("no chapter") and not game.narration.is_brief:
            lines = game.narration.talk("no chapter", **game.story_values())
        return [*([chapter] if chapter else []), *with_music(lines, "opening")] if lines else []

    def middle(self) -> list[Line]:
        """The next of its middles, once the game has got that far. They are evenly spaced."""
        middles, told = self._parts.get("middles", []), self._bookmark.middles_told
        if told >= len(middles) or self._game.story_progress() < (told + 1) / (len(middles) + 1):
            return []
        self._bookmark.middles_told += 1
        return self._in_play(middles[told])

    def recap(self) -> list[Line]:
        """The trouble again, for a game that is taken up on another evening."""
        return self._in_play(self._parts.get("opening", []))

    def so_far(self) -> list[Line]:
        middles = self._parts.get("middles", [])[: self._bookmark.middles_told]
        parts = self._parts.get("opening", []), *middles
        return [line for part in parts for line in self._in_play(part)]

    def ending(self) -> list[Line]:
        if not self._parts:
            return []
        if not self._game.rules.roster.counts:
            return self._game.narration.talk("story waits")
        return [*self._lines(self._parts["ending"]), *self._lines(self._parts["next time"])]

    def finish_chapter(self) -> None:
        """Move the family on to the next, if this one was told."""
        if self._parts:
            read = self._game.table.family.memories.setdefault(_READ, {})
            read[self._game.memory_key()] = self._bookmark.chapters_read + 1

    def _in_play(self, texts: str | list[str]) -> list[Line]:
        return [line for line in self._lines(texts) if self._game.may_tell(line.text)]

    def _lines(self, texts: str | list[str]) -> list[Line]:
        listed, values = [texts] if isinstance(texts, str) else texts, self._game.story_values()
        strip = ((f"story {self._parts['picture']}", ""),) if self._parts else ()
        return [Line(breath, strip=strip) for text in listed for breath in breaths(text, values)]
