"""Picture strips, which tell a line to a child who can neither hear nor read.

They are in the `strips.yaml` beside each `words.yaml`. docs/adding-a-game.md explains the format.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from voicegame.engine.question import Line, Strip
from voicegame.store.data import read_data

PLAIN = "said"  # the picture that begins the strip of a fact that has none of its own
_SIGNS = {"miss": "no", "right": "yes", "gem": "yes", "win": "crown"}  # for it, by the sound


class Listing(str):
    """Words that list several things, and the things themselves."""

    items: tuple[str, ...] = ()


@cache
def strips_beside(words: Path) -> dict[str, Strip]:
    """By the key of the line, with the `$values` still to be filled in."""
    path = words.with_name("strips.yaml")
    return {
        key.strip(): tuple(_picture(each) for each in str(row).split(","))
        for keys, row in (read_data(path) if path.exists() else {}).items()
        for key in keys.split("|")
    }


def strip_for(words: Path, key: str, values: Mapping[str, object], text: str, line: Line) -> Strip:
    if (strip := strips_beside(words).get(key)) is None and line.fact:
        # Only what the words themselves tell, since another value may be a secret.
        told = ((f"${name}", "") for name in values if f"{{{name}}}" in text)
        strip = ((PLAIN, ""), *told, *([(_SIGNS[line.sound], "")] if line.sound in _SIGNS else []))
    return tuple(
        (name, "".join(_filled(sign, values)))
        for names, sign in strip or ()
        for name in _filled(names, values)
    )


def _picture(written: str) -> tuple[str, str]:
    name, _, sign = written.partition("+")
    return name.strip(), sign.strip()


def _filled(name: str, values: Mapping[str, object]) -> list[str]:
    value = values.get(name[1:]) if name.startswith("$") else name
    value = value.items if isinstance(value, Listing) else value
    items = value if isinstance(value, list | tuple) else [value]
    return [str(each) for each in items if each not in (None, "")]
