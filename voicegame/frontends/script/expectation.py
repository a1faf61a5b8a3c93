"""Comparing what happened with what a script expects."""

import json
import re
from collections.abc import Mapping

from voicegame.engine.events import Event

MOST_SHOWN = 25
YES, NO, NULL = ("true", "yes", "on"), ("false", "no", "off"), ("null", "none")


def matches(pattern: Mapping[str, object], happened: Event) -> bool:
    fields = _fields(happened)
    return all(key in fields and _same(key, pattern[key], fields[key]) for key in pattern)


def difference(pattern: Mapping[str, object], events: list[Event], wanted: bool) -> str:
    """What was expected, above what happened."""
    lines = [f"  {'expected' if wanted else 'expected no'}: {_shown(pattern)}"]
    for alike in [happened for happened in events if pattern["type"] == happened.TYPE][-1:]:
        fields = _fields(alike)
        for key, value in pattern.items():
            if key not in fields:
                lines.append(f"  {key}: expected {_shown(value)}, but this `{alike.TYPE}` has none")
            elif not _same(key, value, fields[key]):
                lines.append(f"  {key}: expected {_shown(value)}, but got {_shown(fields[key])}")
    lines.append("  happened:" if events else "  happened: nothing")
    return "\n".join([*lines, *(f"    {_shown(each.as_json())}" for each in events[-MOST_SHOWN:])])


def _fields(happened: Event) -> dict[str, object]:
    """With `secret: false` and `early: false`, which the JSON leaves out."""
    unwritten = {"say": {"secret": False}, "over": {"early": False}}.get(happened.TYPE, {})
    return unwritten | happened.as_json()


def _same(key: str, expected: object, got: object) -> bool:
    if isinstance(expected, dict):
        named = {folded(k): v for k, v in got.items()} if isinstance(got, dict) else {}
        wanted = {folded(k): v for k, v in expected.items()}
        return all(k in named and _same(k, wanted[k], named[k]) for k in wanted)
    if isinstance(got, list):
        items = expected if isinstance(expected, list) else str(expected).split(",")
        return len(items) == len(got) and all(map(_same, [key] * len(got), items, got))
    if isinstance(got, bool):
        return folded(expected) in (YES if got else NO)
    if got is None:
        return folded(expected) in NULL
    if key == "text":
        return folded(expected) in folded(got)
    return folded(expected) == folded(got)


def folded(value: object) -> str:
    """One spelling, whatever the letter case and however the words are joined."""
    text = str(value).casefold().replace("\u2019", "'")
    return " ".join(re.sub(r"_|\b-\b", " ", text).split())


def _shown(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
