"""Phrase templates: `[the] (pond|lake)` stands for four phrases."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from voicegame.store.data import read_data

_INNERMOST = re.compile(r"\(([^][()]*)\)|\[([^][()]*)\]")


def expand(templates: Iterable[str]) -> tuple[str, ...]:
    """Every phrase that the templates stand for, in order and each once."""
    return tuple(dict.fromkeys(phrase for each in templates for phrase in _phrases(each)))


@cache
def read_phrases(path: Path) -> dict[str, tuple[str, ...]]:
    """A file of templates by key, written out."""
    return {key: expand(templates) for key, templates in read_data(path).items()}


def _phrases(template: str) -> list[str]:
    group = _INNERMOST.search(template)
    if group is None:
        return [" ".join(template.split())]
    options = group[1].split("|") if group[2] is None else [*group[2].split("|"), ""]
    before, after = template[: group.start()], template[group.end() :]
    return [phrase for option in options for phrase in _phrases(before + option + after)]
