"""Lines from a `words.yaml`: taught at first, then varied, then shorter."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from voicegame.engine.audience import Only
from voicegame.engine.question import Line
from voicegame.engine.strips import Listing, strip_for
from voicegame.engine.table import Table
from voicegame.store.data import read_data

MAX_WORDS = 20
LONG_FORM_USES = 2
GAMES_BEFORE_CLIPPING = 3  # finished ones
WORDS = Path(__file__).with_name("words.yaml")


def number(count: int) -> str:
    names: list[str] = read_data(WORDS)["numbers"]
    return names[count] if count < len(names) else str(count)


def joined(items: Sequence[str], joint: str = "and") -> str:
    """`a, b and c`, with the `and`, `or` or `then` of the engine's words."""
    if len(items) < 2:
        return "".join(items)
    listing = Listing(f"{', '.join(items[:-1])}{read_data(WORDS)['joints'][joint]}{items[-1]}")
    listing.items = tuple(items)
    return listing


def with_music(lines: list[Line], music: str) -> list[Line]:
    return [replace(lines[0], music=music), *lines[1:]]


def with_scores(lines: list[Line], scores: dict[str, int]) -> list[Line]:
    return [*lines[:-1], replace(lines[-1], scores=tuple(scores.items()))]


class Narration:
    """Renders the lines of one game or, with no path, of the engine.

    A line counts as told only once it is emitted: see `Table.note_told`.
    """

    def __init__(
        self, table: Table, path: Path = WORDS, keeps_whole: Callable[[], bool] = bool
    ) -> None:
        self._path = path
        self._keeps_whole = keeps_whole  # as for a little one
        self._data = read_data(path)
        self._owner = "host" if path == WORDS else path.parent.name  # as saves name them
        self._table = table

    @property
    def sounds(self) -> dict[str, str]:
        """What each sound stands for."""
        return dict(self._data.get("sounds", {}))

    @property
    def is_narration_only(self) -> bool:
        return self._table.settings.narration_only

    @property
    def is_brief(self) -> bool:
        return self._table.settings.wordiness == "brief"

    def talk(self, key: str, sound: str = "", /, **values: object) -> list[Line]:
        """Lines that an interruption may skip."""
        return self._lines(key, Line(sound=sound), values)

    def fact(self, key: str, sound: str = "", /, **values: object) -> list[Line]:
        """Lines that are always told in full. With `audience=Only(player)`, they are a secret."""
        return self._lines(key, Line(sound=sound, fact=True), values)

    def text(self, key: str, /, **values: object) -> str:
        """A fixed piece of a line."""
        template: str = self._data["pieces"][key]
        return template.format(**values)

    def counted(self, key: str, count: int) -> str:
        none, one, many = self._data["counted"][key]
        template: str = (none, one, many)[min(count, 2)]
        return template.format(count=count)

    def is_learnt(self, key: str) -> bool:
        """Whether the next line of `key` will be in its short form."""
        wordiness = self._table.settings.wordiness
        is_familiar = self.uses(key) >= int(self._entry(key).get("long for", LONG_FORM_USES))
        return wordiness == "brief" or (wordiness == "normal" and is_familiar)

    @property
    def may_clip(self) -> bool:
        """Whether these players can follow a line that is no whole sentence."""
        is_practised = self._table.family.jar >= GAMES_BEFORE_CLIPPING
        return (is_practised or self.is_brief) and not self._keeps_whole()

    def has(self, key: str) -> bool:
        """Whether this file itself has that line."""
        return key in self._data["lines"]

    def called(self, player: str, robot: str | None) -> str:
        """What the narrator calls that player. Events know the robot only as `robot`."""
        name: str = read_data(WORDS)["pieces"]["robot"]
        return name if player == robot else player

    def unlearn(self, key: str) -> None:
        """Go back to the long form of that line."""
        self._table.told.pop(f"{self._owner}.{key}", None)

    def _entry(self, key: str) -> dict[str, Any]:
        entry = self._data["lines"].get(key) or read_data(WORDS)["lines"].get(key)
        if not entry:
            raise KeyError(f"`{key}` is missing from the lines of {self._path}")
        return entry if isinstance(entry, dict) else {"say": entry}

    def uses(self, key: str) -> int:
        """How often that line has been said."""
        tally = f"{self._owner}.{key}"
        return self._table.drafted.get(tally) or self._table.told.get(tally, 0)

    def _lines(self, key: str, form: Line, values: dict[str, object]) -> list[Line]:
        entry, uses = self._entry(key), self.uses(key)
        short = (self.may_clip and entry.get("clipped")) or entry.get("short")
        variants = _listed((self.is_learnt(key) and short) or entry.get("say") or "")
        has_lessons = not uses and not self.is_brief

        def lesson(part: str) -> list[Line]:
            texts = _listed(entry.get(part, [])) if has_lessons else []
            return [Line(breath) for text in texts for breath in breaths(text, values)]

        texts = [*_listed(entry.get("all", [])), variants[uses % len(variants)]]
        parts = [breath for text in texts for breath in breaths(text, values)]
        is_the_games = self.has(key) and not self._path.is_relative_to(WORDS.parent)
        words = self._path if is_the_games else WORDS
        strip = strip_for(words, key, values, " ".join(texts), form)
        said = [
            replace(form, text=breath, sound="" if index else form.sound, strip=strip)
            for index, breath in enumerate(parts)
        ]
        lines = [*lesson("teach"), *said, *lesson("explain")]
        # Where the words use `{audience}`, it is a value like any other.
        if isinstance(only := values.get("audience"), Only) and "{audience" not in str(entry):
            lines = [replace(line, audience=only, repeatable=False) for line in lines]
        tally = f"{self._owner}.{key}"
        self._table.drafted[tally] = uses + 1
        return [*(replace(line, teaches=(tally, uses + 1)) for line in lines[:1]), *lines[1:]]


def _listed(texts: str | list[str]) -> list[str]:
    return [texts] if isinstance(texts, str) else texts


def breaths(template: str, values: dict[str, object]) -> list[str]:
    """The filled-in text, cut where long names or lists make it too much for one breath."""
    text = template.format(**values)
    text = re.sub(r"(^|[.!?] )([a-z])", lambda start: start[1] + start[2].upper(), text)
    parts = []
    words = text.split()
    while len(words) > MAX_WORDS:
        stops = [at + 1 for at, word in enumerate(words[:MAX_WORDS]) if word[-1] in ".,!?:"]
        cut = max(stops, default=MAX_WORDS)
        parts.append(" ".join(words[:cut]))
        words = words[cut:]
    return [*parts, " ".join(words)] if words else parts
