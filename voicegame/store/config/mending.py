"""Mending a config that cannot be read, one line at a time."""

import re
from itertools import count
from pathlib import Path

from voicegame.store.atomic import cannot_write, write_atomically, write_text
from voicegame.store.document import LineError
from voicegame.store.text import read_text


def line_of(path: Path, number: int) -> str:
    return "".join(read_text(path).split("\n")[number - 1 : number])


def suggestion(error: LineError, line: str) -> str:
    """The line as the error's message says that it should read, or else as it is."""
    if found := re.search(r"It should read `(.*)`(?:, with (\d+|no) space)?", str(error)):
        indent = found[2] or len(line) - len(line.lstrip())
        comment = "".join(re.findall(r"\s+#.*", line)[:1])
        return " " * (0 if indent == "no" else int(indent)) + found[1] + comment
    if found := re.search(r"no such key. Did you mean `(\w+)`", str(error)):
        return re.sub(r"^( *(?:- +)?)[^:\[{]+(?=:[^:]*$)", rf"\g<1>{found[1]}", line)
    return line


def replace_line(path: Path, number: int, text: str) -> None:
    """With no `text`, the line becomes a comment, so that nothing is lost."""
    lines, line = read_text(path).split("\n"), " ".join(text.splitlines()).rstrip()
    lines[number - 1 : number] = [line or f"# {line_of(path, number)}"]
    write_text(path, "\n".join(lines))


def set_aside(path: Path) -> Path:
    """Leave an empty config in place of the file, and give the name that it is kept under."""
    path = path.resolve()
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    try:
        kept = path.rename(next(name for name in names if not name.exists()))
        write_atomically(path, b"version: 1\n")
    except OSError as error:
        raise cannot_write(path, error) from None
    return kept
