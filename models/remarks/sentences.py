"""The sentences that the weights and the word pairs are made from."""

import csv
import re
from collections.abc import Iterator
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
    return [
        [each["text"] for each in notes if _is_a_child(each)] for notes in _corpora(childes, part)
    ]


def parents_of(childes: Path) -> list[str]:
    """What was said to the children who are not for testing."""
    notes = (each for corpus in _corpora(childes, "tuning") for each in corpus)
    return [each["text"] for each in notes if each.get("speaker_role") in ("Mother", "Father")]


def _corpora(childes: Path, part: Literal["tuning", "test"]) -> Iterator[list[dict[str, str]]]:
    """For each child, the notes on each utterance."""
    for at, file in enumerate(sorted(childes.glob("*.conllu"))):
        if (at % 3 == 1) == (part == "test"):
            blocks = file.read_text("utf-8").split("\n\n")
            yield [dict(re.findall(r"^# (\w+) = (.*)$", each, re.MULTILINE)) for each in blocks]


def _is_a_child(notes: dict[str, str]) -> bool:
    is_child = notes.get("speaker_role") == "Target_Child"
    return is_child and float(notes.get("speaker_age") or 0) >= _YOUNGEST_MONTHS
