"""The format of a picture pack, which `docs/pictures.md` describes."""

import re
import unicodedata
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, model_validator

from voicegame.api import Section, Stroke, parse_stroke
from voicegame.store.document import Version
from voicegame.store.values import Several

MAX_NAMES = 8
MAX_NAME_WORDS, MAX_NAME_LETTERS = 3, 30
MAX_LINES = 8
MAX_CLUES, MAX_CLUE_WORDS = 100, 5
MAX_LINE_WORDS, MAX_LINE_LETTERS = 12, 120


def words_of(text: str) -> list[str]:
    """Lower-case words, without the marks between them."""
    plain = unicodedata.normalize("NFKC", text).lower().replace("\u2019", "'")
    return re.findall(r"[^\W_]+(?:'[^\W_]+)*", plain)


def _name(text: str) -> str:
    words = words_of(text)
    # Players may put these before any name, so they are no part of it.
    name = " ".join(words[1:] if words[1:] and words[0] in ("a", "an", "the") else words)
    if not name or re.search(r"[,;/]", text):
        raise ValueError(f"`{text}` is not one name. Write one, and put others under `also`")
    if len(name.split()) > MAX_NAME_WORDS or len(name) > MAX_NAME_LETTERS:
        limit = f"{MAX_NAME_WORDS} words and {MAX_NAME_LETTERS} letters"
        raise ValueError(f"`{text}` is too long. A name has up to {limit}")
    return name


def _clue(text: str) -> str:
    words = words_of(text)
    if not 0 < len(words) <= MAX_CLUE_WORDS or len(text) > MAX_LINE_LETTERS:
        cure = f"Write 1 to {MAX_CLUE_WORDS} words, with commas between clues"
        raise ValueError(f"`{text[:MAX_LINE_LETTERS]}` is not one clue. {cure}")
    return " ".join(words) + "?" * text.endswith("?")


def _few_clues(clues: tuple[str, ...]) -> tuple[str, ...]:
    if len(clues) > MAX_CLUES:
        raise ValueError(f"a picture has up to {MAX_CLUES} clues. Shorten the list")
    return clues


def _short_line(text: str) -> str:
    if len(text.split()) > MAX_LINE_WORDS or len(text) > MAX_LINE_LETTERS:
        limit = f"{MAX_LINE_WORDS} words and {MAX_LINE_LETTERS} letters"
        raise ValueError(f"`{text}` is too long. A line has up to {limit}")
    return " ".join("".join(c if c.isprintable() else " " for c in text).split())


def _lines(given: object) -> object:
    """A list, or text with one item to a line. Commas belong to the item."""
    items = list(filter(None, given.splitlines())) if isinstance(given, str) else given
    if isinstance(items, list) and len(items) > MAX_LINES:
        raise ValueError(f"a picture has up to {MAX_LINES} of these. Shorten the list")
    return items


def _text(given: object) -> object:
    if isinstance(given, dict | list):
        raise ValueError("expected one line of text. Put it in quotes if it has a colon")
    return given


def _stroke(given: object) -> Stroke:
    return parse_stroke(str(_text(given)))


Name = Annotated[str, AfterValidator(_name)]
Clue = Annotated[str, AfterValidator(_clue)]
Line = Annotated[str, BeforeValidator(_text), AfterValidator(_short_line)]
Telling = Annotated[tuple[Line, ...], BeforeValidator(_lines)]
Drawn = Annotated[Stroke, BeforeValidator(_stroke)]


class Entry(Section):
    """One picture, as a pack writes it."""

    name: Name
    also: Several[Name] = ()
    clues: Annotated[Several[Clue], AfterValidator(_few_clues)] = ()
    spoken: Line = ""
    telling: Telling = ()
    retellings: Annotated[tuple[Telling, ...], BeforeValidator(_lines)] = ()
    strokes: Annotated[tuple[Drawn, ...], BeforeValidator(_lines)] = ()

    @model_validator(mode="before")
    @classmethod
    def _from_a_name_alone(cls, given: object) -> object:
        return {"name": given} if isinstance(given, str) else given

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((self.name, *self.also)))


class PackFile(Section):
    """A whole picture pack."""

    version: Version = 1
    pictures: Several[Entry] = ()
