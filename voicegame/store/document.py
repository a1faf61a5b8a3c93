"""The one reader of the config, picture packs and scripts."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Generic, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, ValidationError, model_validator

from voicegame.errors import UserError
from voicegame.store.text import read_text
from voicegame.store.tree import Node, TreeError, parse
from voicegame.store.values import Count, did_you_mean

Place = tuple[str | int, ...]  # keys and list positions, from the top of the file
_CURES = {
    "missing": "this is missing. Add it",
    "model_type": "expected `name: value` lines here, with a space after each colon",
    "string_type": "expected one piece of text here. Put it in quotes",
    "tuple_type": "expected a list here. Start each item with `- `",
    "int_from_float": "expected a whole number",
}


class _UnknownKeyError(ValueError):
    def __init__(self, key: str, cure: str) -> None:
        super().__init__(f"no such key. {cure}")
        self.key = key


class Section(BaseModel):
    """A mapping in a file that people write."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_keys(cls, given: object) -> object:
        for key in given if isinstance(given, dict) else ():
            if key not in cls.model_fields:
                raise _UnknownKeyError(key, did_you_mean(key, cls.model_fields))
        return given


def _known_version(version: int) -> int:
    if version != 1:
        raise ValueError(f"this release reads version 1, not {version}. Update voicegame")
    return version


Version = Annotated[Count, AfterValidator(_known_version)]
S = TypeVar("S", bound=Section)


@dataclass(frozen=True)
class Source:
    """A parsed file, which can say where each of its parts stands."""

    path: Path
    root: Node

    def line(self, place: Place) -> int:
        node, line = self.root, self.root.line
        for step in place:
            if isinstance(step, str) and node.fields and step in node.fields:
                node, line = node.fields[step], node.key_lines[step]
            elif isinstance(step, int) and node.items:
                filled = [item for item in node.items if item.text or item.size > 1]
                if step < len(filled):
                    node, line = filled[step], filled[step].line
        return line

    def error(self, place: Place, cause: str) -> UserError:
        return _error(self.path, self.line(place), cause)


@dataclass(frozen=True)
class Document(Generic[S]):
    content: S
    source: Source


def read_document(path: Path, shape: type[S]) -> Document[S]:
    """Read a YAML file, or raise a UserError with the file, the line and the cause."""
    try:
        source = Source(path, parse(read_text(path)))
    except TreeError as error:
        raise _error(path, error.line, str(error)) from None
    try:
        content = shape.model_validate(source.root.plain(), context={"folder": path.parent})
    except ValidationError as invalid:
        first = invalid.errors()[0]
        reason = first.get("ctx", {}).get("error")
        place = (
            (*first["loc"], reason.key) if isinstance(reason, _UnknownKeyError) else first["loc"]
        )
        keys = [f"`{step[:60]}`: " for step in place if isinstance(step, str)]
        cause = str(reason or _CURES.get(first["type"], first["msg"]))
        raise source.error(place, "".join(keys[-1:]) + cause) from None
    return Document(content, source)


def _error(path: Path, line: int, cause: str) -> UserError:
    cause = " ".join(cause.split())
    if len(cause) > 500:
        cause = f"{cause[:100]}...{cause[-400:]}"
    return UserError(f"{path}, line {line}: {cause}{'' if cause[-1] in '.?' else '.'}")
