"""Lines and phrases from a `words.yaml`: taught at first, then varied, then shorter."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from voicegame.engine.phrases.templates import read_phrases
from voicegame.engine.question import Choice, Line
from voicegame.engine.table import Table
from voicegame.store.data import read_data

MAX_WORDS = 20
LONG_FORM_USES = 2
WORDS = Path(__file__).with_name("words.yaml")


def number(count: int) -> str:
    names: list[str] = read_data(WORDS)["numbers"]
    return names[count] if count < len(names) else str(count)


def joined(items: Sequence[str], joint: str = "and") -> str:
    """`a, b and c`, with the `and`, `or` or `then` of the engine's words."""
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])}{read_data(WORDS)['joints'][joint]}{items[-1]}"


def with_music(lines: list[Line], music: str) -> list[Line]:
    return [replace(lines[0], music=music), *lines[1:]]


def with_scores(lines: list[Line], scores: dict[str, int]) -> list[Line]:
    return [*lines[:-1], replace(lines[-1], scores=tuple(scores.items()))]


class Words:
    """The lines and phrases of one game or, with no path, of the engine."""

    def __init__(self, table: Table, path: Path = WORDS) -> None:
        self._data = read_data(path)
        self._phrases = read_phrases(path.with_name("phrases.yaml"))
        self._owner = "host" if path == WORDS else path.parent.name  # as saves name them
        self._table = table

    @property
    def sounds(self) -> dict[str, str]:
        """What each sound stands for."""
        return dict(self._data.get("sounds", {}))

    @property
    def is_narration_only(self) -> bool:
        return self._table.settings.narration_only

    def talk(self, key: str, sound: str = "", /, **values: object) -> list[Line]:
        """Lines that an interruption may skip."""
        return self._lines(key, Line(sound=sound), values)

    def fact(self, key: str, sound: str = "", /, **values: object) -> list[Line]:
        return self._lines(key, Line(sound=sound, fact=True), values)

    def text(self, key: str, /, **values: object) -> str:
        """A fixed piece of a line."""
        template: str = self._data["pieces"][key]
        return template.format(**values)

    def counted(self, key: str, count: int) -> str:
        none, one, many = self._data["counted"][key]
        template: str = (none, one, many)[min(count, 2)]
        return template.format(count=count)

    def phrases(self, key: str, **values: object) -> tuple[str, ...]:
        return tuple(phrase.format(**values) for phrase in self._phrases[key])

    def choice(self, key: str) -> Choice:
        phrases, suggestions = self.phrases(key), self._phrases.get(f"{key}?", ())
        label = self._data.get("labels", {}).get(key, phrases[0])
        return Choice(key, phrases, suggestions, label)

    def aside(self, key: str) -> Choice:
        return replace(self.choice(key), command=True)

    def widened(self, choice: Choice, key: str) -> Choice:
        """`choice`, with the phrases of `key` too, if there are any."""
        phrases = dict.fromkeys([*choice.phrases, *self._phrases.get(key, ())])
        return replace(choice, phrases=tuple(phrases))

    def miss(self, key: str) -> Choice:
        """Words that are no answer, but get the reply of the same key."""
        phrases = self._phrases.get(key) or Words(self._table).phrases(key)
        return Choice(key, tuple(phrases), command=True, listed=False, miss=True)

    def any_will_do(self) -> Choice:
        """More ways to say "you choose", for a question that has no wrong answer."""
        return replace(self.miss("any"), answer="you choose", miss=False)

    def is_learnt(self, key: str) -> bool:
        """Whether the next line of `key` will be in its short form."""
        entry, settings = self._entry(key), self._table.settings
        uses = self._table.told.get(f"{self._owner}.{key}", 0)
        is_familiar = uses >= int(entry.get("long for", LONG_FORM_USES))
        return settings.wordiness == "brief" or (settings.wordiness == "normal" and is_familiar)

    def unlearn(self, key: str) -> None:
        """Go back to the long form of that line."""
        self._table.told.pop(f"{self._owner}.{key}", None)

    def _entry(self, key: str) -> dict[str, Any]:
        entry = self._data["lines"].get(key) or read_data(WORDS)["lines"][key]
        return entry if isinstance(entry, dict) else {"say": entry}

    def is_first_time(self, key: str) -> bool:
        is_new = key not in self._table.told
        self._table.told.setdefault(key, 1)
        return is_new

    def _lines(self, key: str, form: Line, values: dict[str, object]) -> list[Line]:
        entry, shorten, tally = self._entry(key), self.is_learnt(key), f"{self._owner}.{key}"
        uses = self._table.told.get(tally, 0)
        self._table.told[tally] = uses + 1
        wordiness = self._table.settings.wordiness
        variants = _listed((shorten and entry.get("short")) or entry.get("say") or "")

        def lesson(part: str) -> list[Line]:
            texts = _listed(entry.get(part, [])) if not uses and wordiness != "brief" else []
            return [Line(breath) for text in texts for breath in _breaths(text, values)]

        texts = [*_listed(entry.get("all", [])), variants[uses % len(variants)]]
        breaths = [breath for text in texts for breath in _breaths(text, values)]
        said = [
            replace(form, text=breath, sound="" if index else form.sound)
            for index, breath in enumerate(breaths)
        ]
        return [*lesson("teach"), *said, *lesson("explain")]


def _listed(texts: str | list[str]) -> list[str]:
    return [texts] if isinstance(texts, str) else texts


def _breaths(template: str, values: dict[str, object]) -> list[str]:
    """The filled-in text, cut where long names or lists make it too much for one breath."""
    text = template.format(**values)
    text = re.sub(r"(^|[.!?] )([a-z])", lambda start: start[1] + start[2].upper(), text)
    breaths = []
    words = text.split()
    while len(words) > MAX_WORDS:
        stops = [at + 1 for at, word in enumerate(words[:MAX_WORDS]) if word[-1] in ".,!?:"]
        cut = max(stops, default=MAX_WORDS)
        breaths.append(" ".join(words[:cut]))
        words = words[cut:]
    return [*breaths, " ".join(words)] if words else breaths
