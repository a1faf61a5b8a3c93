"""YAML as a tree of text, with each part's line. No scalar is guessed to be anything but text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

import yaml

MAX_DEPTH = 16
MAX_NODES = 100_000  # counting each use of an alias in full
LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_TOO_DEEP = f"this is nested over {MAX_DEPTH} deep. Flatten it"
_CURLY_QUOTED = re.compile("[\u201c\u2018\u201e](.*)[\u201d\u2019\u201c]")


class TreeError(Exception):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line = line


@dataclass
class Node:
    line: int
    text: str = ""
    items: "list[Node] | None" = None
    fields: "dict[str, Node] | None" = None
    key_lines: dict[str, int] = field(default_factory=dict)
    size: int = 1
    depth: int = 0

    def plain(self) -> object:
        """Dicts, lists and text. A key with nothing after it is left out."""
        if self.fields is not None:
            values = {key: node.plain() for key, node in self.fields.items()}
            return {key: value for key, value in values.items() if value != ""}
        if self.items is not None:
            return [item.plain() for item in self.items]
        return self.text


def fold(name: str) -> str:
    """One spelling for `Voice Volume`, `voice-volume` and `voice_volume`."""
    return re.sub(r"[\s_-]+", "_", name.strip().lower())


def parse(text: str) -> Node:
    # A tab after a value is only a stray space, but YAML refuses some of them.
    text = "\n".join(line.rstrip() for line in text.split("\n"))
    try:
        return _Builder(yaml.parse(text, LOADER)).document()
    except yaml.MarkedYAMLError as error:
        marks = [mark.line for mark in (error.context_mark, error.problem_mark) if mark]
        unclosed = "scanning" in (error.context or "") or "flow" in (error.context or "")
        line = marks[0 if unclosed else -1] if marks else 0
        if "nesting" in (error.problem or ""):  # libyaml looks ahead, and may get there first
            raise TreeError(line + 1, _TOO_DEEP) from None
        cure = "Write `name: value`, indent with spaces, and close every quote and bracket"
        raise TreeError(line + 1, f"this is not YAML ({error.problem}). {cure}") from None
    except yaml.YAMLError:
        odd = re.search(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]", text)
        line = text.count("\n", 0, odd.start()) if odd else 0
        raise TreeError(line + 1, "this is not text. Save the file as plain text") from None


class _Builder:
    def __init__(self, events: Iterator[yaml.Event]) -> None:
        self._events = events
        self._anchors: dict[str | None, Node] = {}

    def document(self) -> Node:
        roots = []
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                root = self._node(event, 0)
                if root.size > 1 or root.text:
                    roots.append(root)
                if len(roots) > 1:
                    raise TreeError(root.line, "a second document starts here. Remove the `---`")
        return roots[0] if roots else Node(1, fields={})

    def _node(self, event: yaml.NodeEvent, depth: int) -> Node:
        node = Node(event.start_mark.line + 1 if event.start_mark else 1)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise TreeError(node.line, f"*{event.anchor} names nothing. Put it in quotes")
            node = self._anchors[event.anchor]
        if depth + node.depth > MAX_DEPTH:
            raise TreeError(node.line, _TOO_DEEP)
        if isinstance(event, yaml.ScalarEvent):
            quoted = _CURLY_QUOTED.fullmatch(event.value)
            node.text = "" if event.value == "~" else (quoted[1] if quoted else event.value).strip()
        elif isinstance(event, yaml.SequenceStartEvent):
            node.items = list(self._children(node, depth))
        elif isinstance(event, yaml.MappingStartEvent):
            self._fill_mapping(node, depth)
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _children(self, parent: Node, depth: int) -> Iterator[Node]:
        while isinstance(event := next(self._events), yaml.NodeEvent):
            child = self._node(event, depth + 1)
            parent.size += child.size
            parent.depth = max(parent.depth, child.depth + 1)
            if parent.size > MAX_NODES:
                raise TreeError(parent.line, f"this has over {MAX_NODES} values. Shorten it")
            yield child

    def _fill_mapping(self, node: Node, depth: int) -> None:
        node.fields = {}
        children = self._children(node, depth)
        for key in children:
            name = fold(key.text)
            if name in node.fields:
                first = node.key_lines[name]
                raise TreeError(key.line, f"`{name}` is also set on line {first}. Keep only one")
            node.fields[name], node.key_lines[name] = next(children), key.line
