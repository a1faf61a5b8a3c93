"""YAML as dicts, lists and text, with each part's line. `No` and `123` stay text.

`yaml.compose` will not do: it checks no limit as it reads, and deep nesting crashes it.
"""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple, cast

import yaml

MAX_DEPTH = 16
MAX_NODES = 100_000  # counting each use of an alias in full
LOADER = yaml.CSafeLoader
_TOO_DEEP = f"this is nested over {MAX_DEPTH} deep. Flatten it"
_CURLY_QUOTED = re.compile("^[\u201c\u2018\u201e](.*)[\u201d\u2019\u201c]$")

Place = tuple[str | int, ...]  # keys and list positions, from the top


class TreeError(Exception):
    """A fault in the YAML itself. Its arguments are the line and the cause."""


class NotYamlError(TreeError):
    """A fault of syntax, which may lie before the line where it was noticed."""


class Text(str):
    """A scalar that remembers how it was typed, since YAML joins the lines of a plain one."""

    lines: tuple[str, ...] = ()
    quoted = False
    typed = ""  # of a plain one: with its line ends, and with any curly quotes around it


class Tree(NamedTuple):
    """A value and the line of each of its parts. Empty keys and list items are left out."""

    value: object
    lines: dict[Place, int]


def fold(name: str) -> str:
    """One spelling for `Voice Volume`, `voice-volume` and `voice_volume`."""
    return re.sub(r"[\s_-]+", "_", name.strip().lower())


def without_curly_quotes(text: str) -> str:
    return _CURLY_QUOTED.sub(r"\1", text).strip()


def parse(text: str) -> Tree:
    # A tab after a value is only a stray space, but YAML refuses some of them.
    lines = [line.rstrip() for line in text.split("\n")]
    text = "\n".join(lines)
    events = (_with_text(event, lines) for event in yaml.parse(text, LOADER))
    starts = (event for event in events if isinstance(event, yaml.NodeEvent))
    try:
        trees = [_tree(start, events, {}, 0) for start in starts]
    except yaml.MarkedYAMLError as error:
        unclosed = re.search("scanning|flow", error.context or "")
        mark = (unclosed and error.context_mark) or error.problem_mark
        cure = "Write `name: value`, indent with spaces, and close every quote and bracket"
        cause = f"this is not YAML ({error.problem}). {cure}"
        if "nesting" in cause:  # libyaml looks ahead, and may meet its own limit first
            raise TreeError(mark.line + 1 if mark else 1, _TOO_DEEP) from None
        raise NotYamlError(mark.line + 1 if mark else 1, cause) from None
    except yaml.reader.ReaderError as error:
        line = text.encode().count(b"\n", 0, error.position) + 1
        raise TreeError(line, "this is not text. Save the file as plain text") from None
    if len(roots := [tree for tree in trees if tree.value]) > 1:
        raise TreeError(roots[1].lines[()], "a second document starts here. Remove the `---`")
    return roots[0] if roots else Tree({}, (trees[0].lines if trees else {}) | {(): 1})


def _with_text(event: yaml.Event, lines: list[str]) -> yaml.Event:
    if isinstance(event, yaml.ScalarEvent) and event.start_mark and event.end_mark:
        text = Text(without_curly_quotes(event.value))
        text.quoted = event.style in ("'", '"') or bool(_CURLY_QUOTED.match(event.value))
        start, end = event.start_mark, event.end_mark
        text.typed = "" if event.style else event.value
        if not event.style and end.line > start.line:
            typed = [line.strip() for line in lines[start.line + 1 : end.line]]
            typed += [line[: end.column].strip() for line in lines[end.line : end.line + 1]]
            rest = " ".join(filter(None, typed))
            text.lines = (" ".join(text.split()).removesuffix(" ".join(rest.split())), *typed)
            first = " ".join(event.value.split()).removesuffix(" ".join(rest.split()))
            text.typed = "\n".join([first, *typed])
        event.value = text
    return event


def _tree(
    start: yaml.NodeEvent, events: Iterator[yaml.Event], anchors: dict[str, Tree], depth: int
) -> Tree:
    line = start.start_mark.line + 1 if start.start_mark else 1
    if isinstance(start, yaml.AliasEvent) and start.anchor not in anchors:
        raise TreeError(line, f"*{start.anchor} names nothing. Put it in quotes")
    tree = (
        anchors[str(start.anchor)] if isinstance(start, yaml.AliasEvent) else Tree("", {(): line})
    )
    if depth + max(map(len, tree.lines)) > MAX_DEPTH:
        raise TreeError(line, _TOO_DEEP)
    if isinstance(start, yaml.ScalarEvent) and start.value != "~":
        tree = Tree(start.value, tree.lines)
    elif isinstance(start, yaml.CollectionStartEvent):
        inside = takewhile(lambda event: isinstance(event, yaml.NodeEvent), events)
        children = (
            _tree(cast(yaml.NodeEvent, each), events, anchors, depth + 1) for each in inside
        )
        tree = _collection(children, line, isinstance(start, yaml.MappingStartEvent))
    if start.anchor:
        anchors[start.anchor] = tree
    return tree


def _collection(children: Iterator[Tree], line: int, is_mapping: bool) -> Tree:
    values: dict[str | int, object] = {}
    lines: dict[Place, int] = {(): line}
    for first in children:
        step = fold(str(first.value)) if is_mapping else len(values)
        if is_mapping and (step,) in lines:
            cause = f"`{step}` is also set on line {lines[step,]}. Keep only one"
            raise TreeError(first.lines[()], cause)
        child = next(children) if is_mapping else first
        lines |= {(step, *place): at for place, at in (child.lines | {(): first.lines[()]}).items()}
        if len(lines) > MAX_NODES:
            raise TreeError(line, f"this has over {MAX_NODES} values. Shorten it")
        if child.value != "":
            values[step] = child.value
    return Tree(values if is_mapping else list(values.values()), lines)
