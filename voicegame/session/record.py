"""What goes to standard output: the referee's JSON, or plain captions."""

import json
from collections.abc import Callable

from voicegame.events import Event, event
from voicegame.question import Line

Record = Callable[[Event], None]


def said(line: Line) -> Event:
    return event("say", text=line.text, **({"secret": True} if line.secret else {}))


def print_json(happened: Event) -> None:
    print(json.dumps(happened.as_json()), flush=True)


def print_caption(happened: Event) -> None:
    """Whole plain lines, which suit a screen reader. Secrets are left out."""
    if text := caption(happened):
        print("".join(letter if letter.isprintable() else " " for letter in text), flush=True)


def caption(happened: Event) -> str:
    if happened.type == "say":
        return "(A secret for the drawer.)" if "secret" in happened.fields else happened["text"]
    if happened.type == "heard" and happened["answer"] and happened["via"] != "text":
        return f"> {happened['answer']}{'' if happened['sure'] else '?'}"
    if happened.type == "score":
        return "Score: " + ", ".join(f"{name} {n}" for name, n in happened["scores"].items())
    return ""
