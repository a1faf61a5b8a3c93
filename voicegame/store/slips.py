"""The usual slips in typing YAML, found by mending one line and reading the file again."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

MAX_LETTERS = 50_000  # a longer file would take too long to read again and again
_LONGEST_LINE = 300  # a longer one could not be shown, and the patterns would be slow on it
_LINES_BACK = 3  # the parser often notices a slip only at a later line
_KEY = r"[A-Za-z][\w -]*?"
_COMMENT = re.compile(r"(^|\s)#.*")
# A pattern for the line without its indent and comment, its replacement, and the cause.
_REWRITES = (
    (r"\b([A-Za-z_]{2,}) *:(?=[^\s/\\])", r"\1: ", "there must be a space after each colon"),
    (r": *(\[ *\]|\{ *\})$", ":", "the brackets say that nothing follows"),
    (rf"^((?:- )?{_KEY}) *(?:[=;\uff1a]| -) *", r"\1: ", "a colon must follow the name"),
    (r"^([\w-]+) +(?=[^:]*$|\d)", r"\1: ", "a colon must follow the name"),
    (r"^([A-Za-z][\w -]*)$", r"\1:", "a colon must follow the name"),
    (r"^(?:[-\u2013\u2014]+|[*+\u2022]|\d[.)]) *", "- ", "an item starts with a dash and a space"),
    (r"^- +([^:]+?):?$", r"- name: \1", "an item with settings of its own starts with `name`"),
    (rf"^({_KEY}): +- +", r"\1: ", "a dash cannot follow the colon"),
    (r"""(: +|^- +)(["'])((?:(?!\2).)*?)["'\u201d\u2019]?$""", r"\1\2\3\2", "close every quote"),
    (r"(\[[^\]]*?)[,})]?$", r"\1]", "close every bracket"),
    (r"(\{[^}]*?)[,)]?$", r"\1}", "close every bracket"),
    (r'"([^"\']*\\[^"\']*)"', r"'\1'", "a backslash needs single quotes"),
)
_QUOTING = re.compile(rf"^((?:- +)?{_KEY}: +|- +)(.*: .*|.*:|[@`%*!&|>\"'].*)$")


class Slip(NamedTuple):
    """A line at fault, and a message that shows how it should read."""

    line: int
    message: str


def find_slip(text: str, near: int, reads: Callable[[str], bool], quoting: bool) -> Slip | None:
    """The one change at or before line `near` after which `reads` takes the file."""
    if text.lstrip().startswith("```"):
        return Slip(near, "the lines of backticks are no part of the file. Remove them")
    if len(text) > MAX_LETTERS:
        return None
    reads, lines = cache(reads), text.split("\n")
    filled = [at for at, line in enumerate(lines) if _COMMENT.sub("", line).strip()]
    before = [at for at in filled if at < near][: -_LINES_BACK - 1 : -1]
    suspects = before + [at for at in filled if at >= near][:1]
    short = [at for at in suspects if len(lines[at]) <= _LONGEST_LINE]
    # The whole file first. Failing that only its start, since more slips may follow.
    for end in (len(lines), near, *(at + 1 for at in suspects[len(before) :])):
        if reads("\n".join(lines[:end])):
            continue
        for at, mended, cause in _mendings(lines, [at for at in short if at < end], quoting):
            if reads("\n".join([*lines[:at], mended, *lines[at + 1 : end]])):
                return Slip(at + 1, f"{cause}. {_cure(lines[at], mended)}")
    return None


def _mendings(
    lines: list[str], suspects: list[int], quoting: bool
) -> Iterator[tuple[int, str, str]]:
    """Each suspect line as it might be meant, with the cause. The likelier come first."""
    bodies = {at: _COMMENT.sub("", lines[at]).strip() for at in suspects}
    for at, body in bodies.items():
        if lines[at].lstrip(" ").startswith("\t"):
            for indent in (_indent(lines[at]), 2, 4, 0):
                yield at, " " * indent + body, "indent with spaces, not tabs"
    for pattern, replacement, cause in _REWRITES:
        for at, body in bodies.items():
            if (mended := re.sub(pattern, replacement, body)) != body:
                yield at, " " * _indent(lines[at]) + mended, cause
    yield from _misplaced(lines, bodies)
    for at, body in bodies.items():
        if quoting and (found := _QUOTING.match(body)):
            quoted = found[2].replace("'", "''")
            yield at, " " * _indent(lines[at]) + f"{found[1]}'{quoted}'", "this needs quotes"


def _misplaced(lines: list[str], bodies: dict[int, str]) -> Iterator[tuple[int, str, str]]:
    """The lines with another indent, or with a dash before them."""
    undashed = {at: body for at, body in bodies.items() if not body.startswith("-")}
    for at, body in undashed.items():
        if ":" not in body:
            yield at, " " * _indent(lines[at]) + f"- {body}", "an item starts with a dash"
    for at, body in bodies.items():
        above = [_indent(line) for line in lines[:at] if _COMMENT.sub("", line).strip()][::-1]
        for indent in dict.fromkeys([*(n + step for n in above[:8] for step in (0, 2)), 0]):
            yield at, " " * indent + body, "this line is indented wrongly"
    for at, body in undashed.items():
        for indent in (_indent(lines[at]), max(_indent(lines[at]) - 2, 0)):
            yield at, " " * indent + f"- {body}", "an item starts with a dash"


def _indent(line: str) -> int:
    line = line.expandtabs(2)
    return len(line) - len(line.lstrip())


def _cure(line: str, mended: str) -> str:
    indent = _indent(mended)
    if line.startswith(" " * indent + line.lstrip()):
        return f"It should read `{mended.strip()}`"
    spaces = {0: "no spaces", 1: "1 space"}.get(indent, f"{indent} spaces")
    return f"It should read `{mended.strip()}`, with {spaces} before it"
