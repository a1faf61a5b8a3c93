"""How many of a child's own sentences are understood, when a synthetic voice says them.

python -m benchmarks.hearing.spoken_phrases FILE VOICE.onnx... [--every N] [--list] [--model DIR]

FILE is as for benchmarks.phrases. Each sentence is said by one of the Piper voices.
"""

import argparse
import csv
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from benchmarks.hearing.accuracy import by_product
from benchmarks.hearing.trials import Choices, Trial
from benchmarks.phrases.__main__ import outcome
from benchmarks.phrases.questions import asking
from benchmarks.support.synthetic import spoken
from voicegame.engine.phrases.matcher import match
from voicegame.speech.asr.model import load_model


@cache
def _choices(question: str, meant: str) -> Choices:
    return tuple(asking(question, meant).port.ask.understood)


def phrase_trials(file: Path, voices: Sequence[Path], every: int) -> Iterator[tuple[Trial, str]]:
    """Each trial, whose answer is what the sentence gives when typed, and what was meant."""
    with file.open(encoding="utf-8", newline="") as lines:
        for row in list(csv.DictReader(lines, delimiter="\t"))[::every]:
            said, choices = row["said"], _choices(row["question"], row["meant"])
            sound = spoken(voices[zlib.crc32(said.encode()) % len(voices)], said)
            typed = match(said, choices)
            yield Trial(choices, sound, typed.answer if typed else None, said), row["meant"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("voices", type=Path, nargs="+")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="only every Nth line")
    parser.add_argument("--list", action="store_true", help="show each sentence that went wrong")
    parser.add_argument("--model", type=Path)
    arguments = parser.parse_args()
    model = load_model(arguments.model)
    tallies = {kind: Counter[str]() for kind in ("answers and commands", "misses", "talk")}
    for trial, meant in phrase_trials(arguments.file, arguments.voices, arguments.every):
        got = by_product(model, trial.choices, trial.sound)
        is_miss = any(each.miss for each in trial.choices if each.answer == got.answer)
        result = outcome(meant, None if is_miss else got.answer, got.sure)
        if is_miss or got.answer is None:
            result = (
                "no move, with a reply"
                if is_miss or got.attempt or got.topic
                else "met with silence"
            )
        kind = "talk" if meant == "(no answer)" else "misses"
        tallies[kind if meant.startswith("(") else "answers and commands"][result] += 1
        if arguments.list and not result.startswith("right"):
            print(f"  {result}: {trial.name!r} is {meant}; heard {got.answer}")
    for kind, tally in tallies.items():
        shares = (f"{name} {n} ({n / tally.total():.1%})" for name, n in tally.most_common())
        print(f"{tally.total()} {kind}: {', '.join(shares)}")


if __name__ == "__main__":
    main()
