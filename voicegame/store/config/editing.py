"""Changing one value in a YAML text, and leaving the rest as it was typed.

ruamel.yaml makes the round trip of that one entry. Over the whole file it would join names that
are typed one to a line, respell `Null` and `TRUE`, and refuse tabs that the reader takes.
"""

import io
import re
import textwrap
from collections.abc import Iterator

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError
from ruamel.yaml.resolver import VersionedResolver
from ruamel.yaml.scalarstring import ScalarString
from ruamel.yaml.tokens import CommentToken

from voicegame.store.tree import fold, parse

_NO_CONTENT = re.compile(r"\s*(#.*)?|(---|\.\.\.)(\s+#.*)?")


class _TextResolver(VersionedResolver):
    """Takes every value for text, as the reader does, so that `No` and `007` need no quotes."""

    @property
    def versioned_resolver(self) -> dict[str, list[tuple[str, re.Pattern[str]]]]:
        return {"": [("tag:yaml.org,2002:null", re.compile("^$"))]}


def entry(key: str, value: object) -> str:
    """`key: value` as one line."""
    return _dumped(CommentedMap({key: _on_one_line(value)})).strip()


def with_value(text: str, key: str, value: object) -> str:
    """`text`, which must parse, with `value` for its top-level `key`. Every comment stays."""
    lines = [f"{line.rstrip()}\n" for line in text.splitlines()]
    start, end, indent = span(lines, key)
    old = textwrap.dedent("".join(lines[start:end]).replace("\t", " "))
    try:
        mapping = _yaml().load(old) or CommentedMap()
    except YAMLError:  # it has an alias of something outside it
        mapping = CommentedMap()
    spelt = next((each for each in mapping if fold(each) == key), key)
    if len(mapping) == 1 and end - start > 1:
        mapping = CommentedMap(mapping)  # without the comments of a list that becomes one line
    mapping[spelt] = _on_one_line(value)
    if mapping.fa.flow_style():  # where ruamel.yaml would write an empty value as `null`
        mapping.update({name: "" for name, each in mapping.items() if each is None})
    new = _dumped(mapping)
    new += "".join(f"{comment}\n" for comment in _comments(old) if comment not in new)
    return "".join([*lines[:start], textwrap.indent(new, indent), *lines[end:]])


def span(lines: list[str], key: str) -> tuple[int, int, str]:
    """The lines that hold `key` or, if none do, the place for it; and their indent."""
    places = parse("".join(lines)).lines
    starts = {place[0]: line - 1 for place, line in places.items() if len(place) == 1}
    filled = [at for at, line in enumerate(lines) if not _NO_CONTENT.fullmatch(line.rstrip())]
    if not filled:
        return len(lines), len(lines), ""
    first = lines[filled[0]]
    indent = first[: -len(first.lstrip())]
    if first.lstrip("- ").startswith("{"):  # as in JSON, where entries can share a line
        return filled[0], filled[-1] + 1, indent
    if key not in starts:
        markers = (at for at in range(filled[-1], len(lines)) if lines[at][:3] in ("---", "..."))
        return (end := next(markers, len(lines))), end, indent
    following = min((at for at in starts.values() if at > starts[key]), default=len(lines))
    return starts[key], max(at for at in filled if at < following) + 1, indent


def _on_one_line(value: object) -> object:
    if isinstance(value, dict):
        return {key: _on_one_line(each) for key, each in value.items()}
    if isinstance(value, list):
        items = CommentedSeq(map(_on_one_line, value))
        items.fa.set_flow_style()
        return items
    if isinstance(value, ScalarString):
        return value
    return ("no", "yes")[value] if isinstance(value, bool) else str(value) or None


def _comments(text: str) -> list[str]:
    def within(held: object) -> Iterator[str]:
        if isinstance(held, CommentToken):
            yield from re.findall("#.*", held.value)
        for each in held if isinstance(held, list) else ():
            yield from within(each)

    return list(within([token.comment for token in _yaml().scan(text)]))


def _dumped(mapping: CommentedMap) -> str:
    _yaml().dump(mapping, written := io.StringIO())
    return written.getvalue()


def _yaml() -> YAML:
    yaml = YAML()
    yaml.Resolver, yaml.preserve_quotes, yaml.width = _TextResolver, True, 1_000_000
    return yaml
