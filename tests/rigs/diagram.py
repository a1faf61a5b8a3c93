"""Draws every state machine: `python -m tests.rigs.diagram > docs/machines.md`."""

from typing import Any

from voicegame.engine.catalogue import games
from voicegame.engine.dialogue.dialogue import Dialogue
from voicegame.engine.game import Plan
from voicegame.engine.rulebook import ANY, OVER, SAME
from voicegame.engine.setup.flow import FINISHED, Flow
from voicegame.engine.table import Seat, Table
from voicegame.store.config.settings import Settings

HEADING = """# The state machines

Generated from the tables by `python -m tests.rigs.diagram > docs/machines.md`.
A trigger takes the first of its arrows, by number, whose condition holds. `any` stands for every
state."""
DIALOGUE = """The dialogue is always in one of these states. While it is `confirming`, a yes or no
of the engine's own, such as "Did you say the pond?", stands in front of the scene's question. It is
`waiting` after a player says "wait". The table is in
[`states.py`](../voicegame/engine/dialogue/states.py)."""
SCENES = """A scene is one stretch of conversation, and `go_on` follows its end. Only the shelf says
anything while `asleep`; any other play leaves that state as it starts. The table is in
[`flow.py`](../voicegame/engine/setup/flow.py)."""


def page() -> str:
    sections = [HEADING]
    for name, text, machine in (("The dialogue", DIALOGUE, Dialogue), ("The scenes", SCENES, Flow)):
        table = machine.TRANSITIONS
        sections += [f"## {name}", text, _diagram(table, table[0]["dest"], FINISHED)]
    for name, game in games().items():
        seats = [Seat(str(seat)) for seat in range(game.SEATS[-1])]
        rules = game.new(Table(Settings(), knows=bool), Plan(seats, seed=0)).rules
        sections += [f"## {name}", _diagram(rules.every_move(), rules.phase, OVER)]
    return "\n\n".join(sections) + "\n"


def _diagram(transitions: list[dict[str, Any]], first: str, last: str) -> str:
    arrows = [f"[*] --> {first}", *_arrows(transitions), f"{last} --> [*]"]
    return "\n    ".join(["```mermaid\nstateDiagram-v2", *arrows]) + "\n```"


def _arrows(transitions: list[dict[str, Any]]) -> list[str]:
    arrows = []
    for move in transitions:
        rivals = [
            m for m in transitions if all(m[key] == move[key] for key in ("trigger", "source"))
        ]
        label = [move["trigger"], *([str(rivals.index(move) + 1)] if len(rivals) > 1 else [])]
        for key, word in (("conditions", "if"), ("unless", "unless")):
            label += [word, move[key].replace("_", " ").strip()] if key in move else []
        source = "any" if move["source"] == ANY else move["source"]
        dest = source if move["dest"] == SAME else move["dest"]
        arrows.append(f"{source} --> {dest}: {' '.join(label)}")
    return arrows


if __name__ == "__main__":
    print(page(), end="")
