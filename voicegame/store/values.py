"""Field types that take a value however a person would type it."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, TypeVar

from pydantic import AfterValidator, BeforeValidator, ValidationInfo

from voicegame.store.tree import Text, fold

T = TypeVar("T")
_NOTHING = {"null", "none", "default"}
_BULLET = re.compile(r"^(?:[-\u2013\u2014*+]+|\d[.)](?!\d))\s*(?=\w)")
_SEPARATOR = re.compile("[,;\n\u2022\u00b7\u25e6\u25aa\u25cf\u2023\uf0b7]")


def did_you_mean(wrong: str, known: Iterable[str]) -> str:
    """The cure for a mistyped name."""
    names = list(known)
    close = difflib.get_close_matches(wrong[:80], names, n=1)
    return f"Did you mean `{close[0]}`?" if close else f"Use one of: {', '.join(names)}"


def warn(info: ValidationInfo, doubt: str, key: str = "") -> None:
    """Take the value, but have the reader of the file tell of a doubt about it."""
    (info.context or {}).get("doubts", []).append((key or info.field_name, doubt))


def is_off(value: object) -> bool:
    return fold(str(value)) in ("off", "no", "false", "never", "none")


def items_in(text: str) -> list[str]:
    """The items of a list that was typed as text: with commas, with bullets, or one to a line."""
    lines = text.lines if isinstance(text, Text) and text.lines else [text]
    parts = (part.strip() for line in lines for part in _SEPARATOR.split(line))
    return [_BULLET.sub("", part) for part in parts if part]


@dataclass(frozen=True)
class OneOf:
    """Gives the one of its names that a value spells, in any letter case."""

    names: tuple[str, ...]

    def __call__(self, value: object) -> str:
        for name in self.names:
            if fold(name) == fold(unicodedata.normalize("NFKC", str(value)).removesuffix(".")):
                return name
        raise ValueError(f"`{value}` is not known. {did_you_mean(str(value).lower(), self.names)}")


def one_of(*names: str) -> BeforeValidator:
    return BeforeValidator(OneOf(names))


def between(low: float, high: float, shown: str = "") -> AfterValidator:
    def check(value: float) -> float:
        if not low <= value <= high:
            raise ValueError(f"{value:g} is out of range. Use {shown or f'{low:g} to {high:g}'}")
        return value

    return AfterValidator(check)


def _number(value: object) -> float:
    if isinstance(value, int | float):
        return value
    text = str(value).lower().replace("\u2212", "-")
    found = re.fullmatch(r"([+-]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d+)?) *(%|x|s|seconds?)?", text)
    if not found:
        raise ValueError(f"`{value}` is not a number. Write it like 2, 0.8 or 80%")
    if re.fullmatch(r"[+-]?[1-9]\d{0,2},\d{3}", found[1]):
        raise ValueError(f"`{value}` could be read two ways. Write it without the comma")
    return float(found[1].replace(",", ".")) / (100 if found[2] == "%" else 1)


def _volume(value: float) -> float:
    if not 0 <= value <= 1:
        guess = f". Did you mean `{value:g}%`?" if 10 < value <= 100 else ""  # 7 may be out of 10
        raise ValueError(f"{value:g} is out of range. Use 0% to 100%, with the % sign{guess}")
    return value


def _nothing(value: object) -> object:
    return None if str(value).lower() in _NOTHING else value


def _beside_the_file(path: Path | None, info: ValidationInfo) -> Path | None:
    if path is None:
        return None
    if "\0" in str(path):
        raise ValueError("this is not a path. Type it again")
    folder: Path = (info.context or {}).get("folder", Path())
    return folder / (path.expanduser() if path.parts[:1] == ("~",) else path)


def _listed(value: object) -> object:
    if isinstance(value, str):
        return [] if _nothing(value) is None else items_in(value)
    return value


Flag = bool  # pydantic takes yes, no, on, off, y, n, true, false, 1 and 0, in any letter case
Number = Annotated[float, BeforeValidator(_number)]
Count = Annotated[int, BeforeValidator(_number)]
Volume = Annotated[Number, AfterValidator(_volume)]
OptionalPath = Annotated[Path | None, BeforeValidator(_nothing), AfterValidator(_beside_the_file)]
Several = Annotated[tuple[T, ...], BeforeValidator(_listed)]  # a YAML list, or `a, b, c`
