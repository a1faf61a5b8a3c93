"""Changing one value in a YAML text, and leaving the rest as it was typed."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate, pairwise, takewhile
from typing import NamedTuple

import yaml

from voicegame.store.tree import TreeError, fold, parse

_NEXT_KEY = (yaml.KeyToken, yaml.FlowEntryToken)
_OPENS = (yaml.BlockMappingStartToken, yaml.BlockSequenceStartToken)
_OPENS_FLOW = (yaml.FlowMappingStartToken, yaml.FlowSequenceStartToken)
_CLOSES = (yaml.BlockEndToken, yaml.FlowMappingEndToken, yaml.FlowSequenceEndToken)


def inline(value: object) -> str:
    """Text, lists and dicts as one line of YAML, with quotes only where they are needed."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {inline(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(inline, value))}]"
    text = ("no", "yes")[value] if isinstance(value, bool) else str(value)
    with suppress(TreeError):
        if text.isprintable() and (not text or parse(f"[{text}]").value == [text]):
            return text
    return json.dumps(text, ensure_ascii=not text.isprintable())


class _Token(NamedTuple):
    """A token of YAML, and where it stands in the text."""

    token: yaml.Token
    depth: int  # how many collections are open after it
    start: int
    end: int


def with_value(text: str, key: str, value: str) -> str:
    """`text`, which must parse, with the one line `value` after its top-level `key`."""
    text = "".join(f"{line.rstrip()}\n" for line in text.splitlines())
    tokens = list(_tokens(text))
    for index, (before, (token, depth, _, _)) in enumerate(pairwise(tokens)):
        is_key = depth == 1 and isinstance(before.token, yaml.KeyToken)
        if is_key and isinstance(token, yaml.ScalarToken) and fold(token.value) == key:
            inside = takewhile(_is_within_a_value, tokens[index + 2 :])
            spans = [(t.start, len(text[: t.end].rstrip())) for t in inside if t.end > t.start]
            return _replaced(text, spans, value) if spans else text
    for token, _, start, end in tokens:
        if isinstance(token, yaml.FlowMappingStartToken):
            return f"{text[:end]}{key}: {value}, {text[end:]}"
        if isinstance(token, yaml.BlockMappingStartToken):
            indent = text[text.rfind("\n", 0, start) + 1 : start]
            last = next(each.start for each in tokens if each.depth == 0 and each.start > start)
            return f"{text[:last]}{indent}{key}: {value}\n{text[last:]}"
    return f"{text}{key}: {value}\n"


def _tokens(text: str) -> Iterator[_Token]:
    starts = [0, *accumulate(map(len, text.splitlines(keepends=True)))]
    depth = 0
    for token in yaml.scan(text, yaml.CSafeLoader):
        depth += isinstance(token, _OPENS + _OPENS_FLOW) - isinstance(token, _CLOSES)
        start, end = (starts[at.line] + at.column for at in (token.start_mark, token.end_mark))
        yield _Token(token, depth, start, end)


def _is_within_a_value(each: _Token) -> bool:
    return each.depth > 1 or (each.depth == 1 and not isinstance(each.token, _NEXT_KEY))


def _replaced(text: str, spans: list[tuple[int, int]], value: str) -> str:
    """Put `value` for the tokens at `spans`, of which the first is the colon. Keep any comments."""
    start, end = spans[0][1], spans[-1][1]
    gaps = "\n".join(text[one[1] : other[0]] for one, other in pairwise(spans))
    rest, _, below = text[end:].partition("\n")
    comments = "".join(f"{comment}\n" for comment in re.findall("#.*", gaps))
    new = f" {value}".rstrip()
    if rest.lstrip().startswith("#") and "\n" not in text[start:end]:
        column = end - start + rest.index("#")
        new, rest = f"{new} ".ljust(column), rest.lstrip()
    return f"{text[:start]}{new}{rest}\n{comments}{below}"
