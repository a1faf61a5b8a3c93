"""Comparing what happened with what a script expects."""

import json
from collections.abc import Mapping

from voicegame.engine.events import Event

MOST_SHOWN = 25


def matches(pattern: Mapping[str, object], happened: Event) -> bool:
    fields = happened.as_json()
    return all(key in fields and _same(key, pattern[key], fields[key]) for key in pattern)


def difference(pattern: Mapping[str, object], events: list[Event], wanted: bool) -> str:
    """What was expected, above what happened."""
    lines = [f"  {'expected' if wanted else 'expected no'}: {_shown(pattern)}"]
    for alike in [happened for happened in events if pattern["type"] == happened.TYPE][-1:]:
        fields = alike.as_json()
        for key, value in pattern.items():
            if key not in fields:
                lines.append(f"  `{alike.TYPE}` has no `{key}`. It has: {', '.join([*fields][1:])}")
            elif not _same(key, value, fields[key]):
                lines.append(f"  {key}: expected {_shown(value)}, but got {_shown(fields[key])}")
    lines.append("  happened:" if events else "  happened: nothing")
    return "\n".join([*lines, *(f"    {_shown(each.as_json())}" for each in events[-MOST_SHOWN:])])


def _same(key: str, expected: object, got: object) -> bool:
    if isinstance(expected, dict):
        named = {_folded(k): v for k, v in got.items()} if isinstance(got, dict) else {}
        wanted = {_folded(k): v for k, v in expected.items()}
        return all(k in named and _same(k, wanted[k], named[k]) for k in wanted)
    if isinstance(got, list):
        items = expected if isinstance(expected, list) else str(expected).split(",")
        return len(items) == len(got) and all(map(_same, [key] * len(got), items, got))
    if isinstance(got, bool):
        return _folded(expected) in (("true", "yes", "on") if got else ("false", "no", "off"))
    if got is None:
        return _folded(expected) in ("null", "none")
    if key == "text":
        return _folded(expected) in _folded(got)
    return _folded(expected) == _folded(got)


def _folded(value: object) -> str:
    return " ".join(str(value).casefold().replace("\u2019", "'").replace("_", " ").split())


def _shown(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
