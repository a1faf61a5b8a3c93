"""What goes to standard output: the referee's JSON, or plain captions."""

import json
from collections.abc import Callable, Iterator

from voicegame.engine.events import Event, event
from voicegame.engine.question import Line

Record = Callable[[Event], None]


def said(line: Line) -> Event:
    extras = {"secret": line.secret, "scores": dict(line.scores)}
    return event("say", text=line.text, **{key: value for key, value in extras.items() if value})


def print_json(happened: Event) -> None:
    print(json.dumps(happened.as_json()), flush=True)


def print_caption(happened: Event) -> None:
    """Whole plain lines, which suit a screen reader. Secrets are left out."""
    for text in _captions(happened):
        print("".join(letter if letter.isprintable() else " " for letter in text), flush=True)


def _captions(happened: Event) -> Iterator[str]:
    if happened.type == "say":
        yield "(A secret for the drawer.)" if "secret" in happened.fields else happened["text"]
        if scores := happened.fields.get("scores"):
            yield "Score: " + ", ".join(f"{name} {count}" for name, count in scores.items())
    elif happened.type == "heard" and happened["answer"] and happened["via"] != "text":
        yield f"> {happened['answer']}{'' if happened['sure'] else '?'}"
