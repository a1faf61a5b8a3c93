"""What goes to standard output: the referee's JSON, or plain captions."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from voicegame.engine.events import Answered, Event, Said, ScreenOpened
from voicegame.engine.question import Line

Record = Callable[[Event], None]


@dataclass(frozen=True)
class LineBegan(Said):
    """`Said`, with the line itself for the screen to draw."""

    line: Line = field(repr=False)

    def as_json(self) -> dict[str, Any]:
        return Said(self.text, self.secret, self.scores).as_json()


def said(line: Line) -> Said:
    return LineBegan(line.text, line.secret, dict(line.scores), line)


def print_json(happened: Event) -> None:
    print(json.dumps(happened.as_json()), flush=True)


def print_caption(happened: Event) -> None:
    """Whole plain lines, which suit a screen reader. Secrets are left out."""
    for text in _captions(happened):
        print("".join(letter if letter.isprintable() else " " for letter in text), flush=True)


def _captions(happened: Event) -> Iterator[str]:
    if isinstance(happened, Said):
        yield "(A secret for the drawer.)" if happened.secret else happened.text
        if scores := happened.scores:
            yield "Score: " + ", ".join(f"{name} {count}" for name, count in scores.items())
    elif isinstance(happened, ScreenOpened):
        yield f"The table is at {happened.table}"
        yield f"The page for parents is at {happened.parents}"
        if happened.code:
            yield f"On another device, open {happened.join} and type the code {happened.code}"
    elif isinstance(happened, Answered) and happened.answer and happened.via != "text":
        yield f"> {happened.answer}{'' if happened.sure else '?'}"
