"""The one reader of the config, picture packs and scripts."""

import re
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated, ClassVar, Generic, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, ValidationError, model_validator
from pydantic_core import ErrorDetails, PydanticCustomError

from voicegame.errors import UserError
from voicegame.store.slips import find_slip
from voicegame.store.text import read_text
from voicegame.store.tree import NotYamlError, Place, TreeError, parse
from voicegame.store.values import Count, did_you_mean

_MISSHAPEN = ("key", "missing", "model_type", "string_type", "tuple_type")  # a slip can cause these
_CURES = {
    "missing": "this is missing. Add it",
    "model_type": "expected `name: value` lines here, with a space after each colon",
    "string_type": "expected one piece of text here. Put it in quotes",
    "tuple_type": "expected a list here. Start each item with `- `",
    "bool_parsing": "this is not clear. Write yes or no",
    "bool_type": "this is not clear. Write yes or no",
    "int_from_float": "expected a whole number",
}


class Section(BaseModel):
    """A mapping in a file that people write."""

    model_config = ConfigDict(frozen=True, defer_build=True)
    OTHER_NAMES: ClassVar[dict[str, str]] = {}  # what people write, and the key that they mean

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_keys(cls, given: object) -> object:
        for key in given if isinstance(given, dict) else ():
            if key not in cls.model_fields:
                meant = cls.OTHER_NAMES.get(key) or key
                cause = f"no such key. {did_you_mean(meant, cls.model_fields)}"
                raise PydanticCustomError("key", "{error}", {"error": cause, "within": (key,)})
        return given


def _known_version(version: int) -> int:
    if version != 1:
        raise ValueError(f"this release reads version 1, not {version}. Update voicegame")
    return version


Version = Annotated[Count, AfterValidator(_known_version)]
S = TypeVar("S", bound=Section)


class LineError(UserError):
    """A mistake at one line of a file."""

    path: Path
    line: int
    place: Place


@dataclass(frozen=True)
class Source:
    """A parsed file, which can say where each of its parts stands."""

    path: Path
    lines: dict[Place, int]

    def line(self, place: Place) -> int:
        return self.lines[place] if place in self.lines else self.line(place[:-1])

    def message(self, place: Place, cause: str) -> str:
        cause = " ".join(cause.split())
        if len(cause) > 500:
            cause = f"{cause[:100]}...{cause[-400:]}"
        return f"{self.path}, line {self.line(place)}: {with_stop(cause)}"

    def error(self, place: Place, cause: str) -> UserError:
        error = LineError(self.message(place, cause))
        error.path, error.line, error.place = self.path, self.line(place), place
        return error


@dataclass(frozen=True)
class Document(Generic[S]):
    """A checked file's content, with its source for later messages."""

    content: S
    source: Source
    warnings: tuple[str, ...]  # about values that were taken, but may not be what was meant


def read_document(path: Path, shape: type[S], text: str | None = None) -> Document[S]:
    """Read a YAML file, or `text` in its place. A fault raises UserError, with line and cause."""
    text = read_text(path) if text is None else text
    try:
        tree = parse(text)
    except TreeError as error:
        line, cause = error.args
        if isinstance(error, NotYamlError):
            line, cause = find_slip(text, line, partial(_reads, shape), True) or error.args
        last = text.rstrip().count("\n") + 1  # an open bracket is noticed only after the end
        raise _error_at(path, min(line, last), cause) from None
    source = Source(path, tree.lines)
    doubts: list[tuple[str, str]] = []
    context = {"folder": path.parent, "doubts": doubts}
    try:
        content = shape.model_validate(tree.value, context=context)
    except ValidationError as invalid:
        first = invalid.errors()[0]
        place, cause = explain(first)
        if first["type"] in _MISSHAPEN and (
            slip := find_slip(text, source.line(place), partial(_reads, shape), False)
        ):
            raise _error_at(path, *slip) from None
        raise source.error(place, cause) from None
    places = {place[-1]: place for place in tree.lines if place}
    warnings = (_warning(source, text, places.get(key, ()), key, doubt) for key, doubt in doubts)
    return Document(content, source, tuple(warnings))


def explain(fault: ErrorDetails) -> tuple[Place, str]:
    """Where a fault is, and its cause and cure."""
    details = fault.get("ctx", {})
    place = (*fault["loc"], *details.get("within", ()))
    keys = [f"`{step[:60]}`: " for step in place if isinstance(step, str)]
    cause = str(details.get("error") or _CURES.get(fault["type"], fault["msg"]))
    return place, "".join(keys[-1:]) + cause


def with_stop(sentence: str) -> str:
    return sentence if sentence[-1] in ".?" else f"{sentence}."


def _warning(source: Source, text: str, place: Place, key: str, doubt: str) -> str:
    """At the line of that key's value which has what the doubt quotes, or else at the key."""
    first, lines = source.line(place), text.split("\n")
    later = (at for other, at in source.lines.items() if len(other) == 1 and at > first)
    within = range(first, min(later, default=len(lines) + 1))
    quoted = "".join(re.findall("`([^`]+)`", doubt)[:1])
    line = next((at for at in within if quoted in lines[at - 1].partition("#")[0]), first)
    return Source(source.path, {(): line}).message((), f"`{key}`: {doubt}")


def _error_at(path: Path, line: int, cause: str) -> UserError:
    return Source(path, {(): line}).error((), cause)


def _reads(shape: type[Section], text: str) -> bool:
    """Whether `text` is sound as far as it goes: a key that is missing may yet come."""
    try:
        shape.model_validate(parse(text).value)
    except TreeError:
        return False
    except ValidationError as invalid:
        return all(each["type"] == "missing" and len(each["loc"]) == 1 for each in invalid.errors())
    return True
