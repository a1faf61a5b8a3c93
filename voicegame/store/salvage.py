"""What can still be read of a file that has mistakes."""

import re
from pathlib import Path
from typing import NamedTuple

from voicegame.store.document import LineError, Section, read_document
from voicegame.store.text import read_text
from voicegame.store.tree import fold

MAX_MISTAKES = 30  # a file with more is given up, as each costs several readings
_ENTRY = re.compile(r"( *(?:- +)?)([^:\[{]+?)( *: +| *:$)(.*?)(\s+#.*)?")


class Salvage(NamedTuple):
    """A text that reads, and what was done to get it."""

    text: str
    corrected: list[str]  # lines, as they now read
    left_out: list[str]  # lines, which are now comments


def salvage(path: Path, shape: type[Section]) -> Salvage:
    """Correct each line whose meaning is plain, and leave out the others that are at fault.

    Raises UserError if the file is no text, or has too many mistakes. Nothing is written.
    """
    lines = read_text(path).split("\n")
    corrected: dict[int, str] = {}
    left_out: list[str] = []
    mistakes = 0
    while error := _first_error(path, shape, lines):
        if (mistakes := mistakes + 1) > MAX_MISTAKES:
            raise error
        at = error.line - 1
        if at not in corrected and (meant := correction(path, shape, lines, error)):
            lines[at], corrected[at] = meant, meant.strip()
            continue
        for each in _block(lines, at):
            corrected.pop(each, None)
            left_out.append(lines[each].strip())
            lines[each] = f"# {lines[each]}"
    return Salvage("\n".join(lines), list(corrected.values()), left_out)


def correction(path: Path, shape: type[Section], lines: list[str], error: LineError) -> str | None:
    """The line at fault as the reader's messages say that it should read, if it then does."""
    at, lines = error.line - 1, list(lines)
    if len(error.place) == 1:  # it is tried alone, or another mistake could hide its own
        at, lines = 0, lines[at : at + 1]
    for _ in ("its form", "its key", "its value") if at < len(lines) else ():
        if not (meant := _as_suggested(error, lines[at], shape)):
            break
        lines[at] = meant
        if not (later := _first_error(path, shape, lines)) or later.line != at + 1:
            return meant
        error = later
    return None


def _as_suggested(error: LineError, line: str, shape: type[Section]) -> str | None:
    if found := re.search(r"It should read `(.*)`(?:, with (\d+|no) space)?", str(error)):
        indent = found[2] or _indent(line)
        comment = "".join(re.findall(r"\s+#.*", line)[:1])
        # Any words read as a key with no value. In `top volume 40`, the last is the value.
        body = found[1]
        if fold(body[:-1]) not in shape.model_fields:
            body = re.sub(r"^(\w[^:]*) (\S+):$", r"\1: \2", body)
        return " " * (0 if indent == "no" else int(indent)) + body + comment
    meant = re.search(r"(no such key. )?Did you mean `([^`]+)`\?$", str(error))
    entry = _ENTRY.fullmatch(line) if meant and len(line) < 300 else None
    if not (meant and entry and error.place[-1:] == (fold(entry[2]),)):
        return None
    start, key, colon, value, comment = entry.groups("")
    key, value = (meant[2], value) if meant[1] else (key, meant[2])
    return start + key + colon + value + comment


def _first_error(path: Path, shape: type[Section], lines: list[str]) -> LineError | None:
    error = _error_in(path, shape, lines)
    if not error or error.place:
        return error
    # A slip is recognised only if the lines above it read, so their settings come first.
    above = _error_in(path, shape, lines[: error.line - 1])
    return above if above and len(above.place) == 1 else error


def _error_in(path: Path, shape: type[Section], lines: list[str]) -> LineError | None:
    try:
        read_document(path, shape, "\n".join(lines))
    except LineError as error:
        return error
    return None


def _block(lines: list[str], near: int) -> list[int]:
    """A line and those under it, or one player's details would pass to the player above."""
    filled = [at for at, line in enumerate(lines) if line.strip()[:1] not in ("", "#")]
    block = [at for at in filled if at <= near][-1:]
    for at in (at for at in filled if block and at > block[0]):
        if _depth(lines[at]) <= _depth(lines[block[0]]):
            break
        block.append(at)
    return block


def _depth(line: str) -> tuple[int, bool]:
    return _indent(line), line.lstrip().startswith("- ")  # an item may be level with its key


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())
