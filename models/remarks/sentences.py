"""The sentences that the weights and the word pairs are made from."""

import csv
import re
from pathlib import Path
from typing import Literal

_HERE = Path(__file__).parent
_ANSWERS = _HERE.parents[1] / "benchmarks" / "phrases" / "tuning.tsv"
_YOUNGEST_MONTHS = 36


def labelled() -> dict[str, str]:
    """Each model-written sentence with its label, which is the name of its file."""
    files = sorted(_HERE.glob("*.txt"))
    return {line: file.stem for file in files for line in file.read_text("utf-8").splitlines()}


def answers() -> list[str]:
    """Model-written answers and commands."""
    with _ANSWERS.open(encoding="utf-8", newline="") as file:
        return [row["said"] for row in csv.DictReader(file, delimiter="\t")]


def children_of(childes: Path, part: Literal["tuning", "test"]) -> list[list[str]]:
    """What each child of three or more said, in order. Every third child is for testing."""
    files = sorted(childes.glob("*.conllu"))
    chosen = (file for at, file in enumerate(files) if (at % 3 == 1) == (part == "test"))
    return [_said_in(file) for file in chosen]


def _said_in(file: Path) -> list[str]:
    blocks = file.read_text("utf-8").split("\n\n")
    notes = (dict(re.findall(r"^# (\w+) = (.*)$", block, re.MULTILINE)) for block in blocks)
    return [
        each["text"]
        for each in notes
        if each.get("speaker_role") == "Target_Child"
        and float(each.get("speaker_age") or 0) >= _YOUNGEST_MONTHS
    ]
