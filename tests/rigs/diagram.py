"""Draws each game's machine: `python -m tests.rigs.diagram > docs/machines.md`."""

from typing import Any

from voicegame.engine.catalogue import games
from voicegame.engine.game import Plan
from voicegame.engine.rulebook import ANY, OVER, SAME
from voicegame.engine.table import Seat, Table
from voicegame.store.config.settings import Settings

HEADING = """# The state machines

Generated from the rules by `python -m tests.rigs.diagram > docs/machines.md`.
A trigger takes the first of its arrows, by number, whose condition holds. `any` stands for every
phase."""


def page() -> str:
    sections = [HEADING]
    for name, game in games().items():
        seats = [Seat(str(seat)) for seat in range(game.SEATS[-1])]
        rules = game.new(Table(Settings(), knows=bool), Plan(seats, seed=0)).rules
        arrows = [f"[*] --> {rules.phase}", *_arrows(rules.TRANSITIONS), f"{OVER} --> [*]"]
        diagram = "\n    ".join(["stateDiagram-v2", *arrows])
        sections.append(f"## {name}\n\n```mermaid\n{diagram}\n```")
    return "\n\n".join(sections) + "\n"


def _arrows(transitions: list[dict[str, Any]]) -> list[str]:
    arrows = []
    for move in transitions:
        rivals = [
            m for m in transitions if all(m[key] == move[key] for key in ("trigger", "source"))
        ]
        label = [move["trigger"], *([str(rivals.index(move) + 1)] if len(rivals) > 1 else [])]
        for key, word in (("conditions", "if"), ("unless", "unless")):
            label += [word, move[key].replace("_", " ")] if key in move else []
        source = "any" if move["source"] == ANY else move["source"]
        dest = source if move["dest"] == SAME else move["dest"]
        arrows.append(f"{source} --> {dest}: {' '.join(label)}")
    return arrows


if __name__ == "__main__":
    print(page(), end="")
