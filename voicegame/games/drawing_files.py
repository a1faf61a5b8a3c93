"""Files of drawings: one JSON object a line, whose "drawing" is a list of [xs, ys] strokes."""

import io
import json
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from voicegame.engine.question import Stroke
from voicegame.errors import UserError
from voicegame.store.text import plain

MAX_LINE_LETTERS = 1_000_000
_EXAMPLE = 'Write each line like {"drawing": [[[0, 50, 100], [100, 0, 100]]]}'


@dataclass(frozen=True)
class Drawing:
    """One line of a file of drawings."""

    strokes: tuple[Stroke, ...]
    word: str  # what it shows, where the file says


def read_drawings(path: Path) -> Iterator[Drawing]:
    """Each drawing in turn, from a file of any length. Blank lines are skipped."""
    try:
        with path.open("rb") as raw:
            file = io.TextIOWrapper(raw, json.detect_encoding(raw.peek(4)[:4]), "replace")
            for number, line in enumerate(iter(lambda: file.readline(MAX_LINE_LETTERS + 1), ""), 1):
                try:
                    if len(line.removesuffix("\n")) > MAX_LINE_LETTERS:
                        raise ValueError("this line is over the limit of 1 MB")
                    if text := plain(line).strip():
                        yield _drawing(text)
                except ValueError as error:
                    raise UserError(f"{path}, line {number}: {error}. {_EXAMPLE}") from None
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}. Check the path.") from None


def _drawing(line: str) -> Drawing:
    try:
        record = json.loads(line, parse_int=float)
    except json.JSONDecodeError as error:
        raise ValueError(f"this is not JSON (at column {error.colno})") from None
    except RecursionError:
        raise ValueError("this is nested too deep") from None
    if not isinstance(record, dict) or not isinstance(record.get("drawing"), list):
        raise ValueError('there is no "drawing" that is a list of strokes')
    strokes = tuple(_stroke(given, number) for number, given in enumerate(record["drawing"], 1))
    return Drawing(strokes, str(record.get("word", "")))


def _stroke(given: object, number: int) -> Stroke:
    match given:
        case [list(xs), list(ys)] | [list(xs), list(ys), list()]:  # a third list holds times
            if len(xs) != len(ys):
                raise ValueError(f"stroke {number} has {len(xs)} xs and {len(ys)} ys")
            if not all(isinstance(v, float) and abs(v) <= sys.float_info.max for v in xs + ys):
                raise ValueError(f"stroke {number} holds something that is not a number")
            return tuple(zip(xs, ys, strict=True))
    raise ValueError(f"stroke {number} is not [xs, ys]")
