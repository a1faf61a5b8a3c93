"""The one reader of the config, picture packs and scripts."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Generic, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, ValidationError, model_validator
from pydantic_core import PydanticCustomError

from voicegame.errors import UserError
from voicegame.store.text import read_text
from voicegame.store.tree import Place, TreeError, parse
from voicegame.store.values import Count, did_you_mean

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

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_keys(cls, given: object) -> object:
        for key in given if isinstance(given, dict) else ():
            if key not in cls.model_fields:
                cause = f"no such key. {did_you_mean(key, cls.model_fields)}"
                raise PydanticCustomError("key", "{error}", {"error": cause, "within": (key,)})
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
    lines: dict[Place, int]

    def line(self, place: Place) -> int:
        return self.lines[place] if place in self.lines else self.line(place[:-1])

    def error(self, place: Place, cause: str) -> UserError:
        cause = " ".join(cause.split())
        if len(cause) > 500:
            cause = f"{cause[:100]}...{cause[-400:]}"
        stop = "" if cause[-1] in ".?" else "."
        return UserError(f"{self.path}, line {self.line(place)}: {cause}{stop}")


@dataclass(frozen=True)
class Document(Generic[S]):
    """A checked file's content, with its source for later messages."""

    content: S
    source: Source


def read_document(path: Path, shape: type[S]) -> Document[S]:
    """Read a YAML file, or raise a UserError with the file, the line and the cause."""
    try:
        tree = parse(read_text(path))
    except TreeError as error:
        raise Source(path, {(): error.args[0]}).error((), error.args[1]) from None
    source = Source(path, tree.lines)
    try:
        return Document(shape.model_validate(tree.value, context={"folder": path.parent}), source)
    except ValidationError as invalid:
        first = invalid.errors()[0]
        details = first.get("ctx", {})
        place = (*first["loc"], *details.get("within", ()))
        keys = [f"`{step[:60]}`: " for step in place if isinstance(step, str)]
        cause = str(details.get("error") or _CURES.get(first["type"], first["msg"]))
        raise source.error(place, "".join(keys[-1:]) + cause) from None
