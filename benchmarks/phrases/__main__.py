"""How many typed phrases the real games understand, and how many they act on wrongly.

python -m benchmarks.phrases [FILE...] [--list] [--chatter MANIFEST]

A file has the columns question (an `ask` id), said and meant. A `meant` in brackets is no move.
"""

import argparse
import csv
from collections import Counter
from pathlib import Path

from benchmarks.phrases.questions import asking
from benchmarks.support.corpus import read_manifest

_SETS = [Path(__file__).with_name(name) for name in ("tuning.tsv", "fresh.tsv")]
_NO_ANSWER = "(no answer)"
# What was meant, and a command that comes to the same thing at that question.
_ALIKE = {
    ("you choose", "don't know"),  # which offers to choose
    ("tell me again", "repeat"),
    ("wait", "pause"),
    ("pause", "wait"),
}


def heard(question: str, said: str, meant: str = "") -> tuple[str | None, bool]:
    """The answer that a real game takes from `said`, and whether it acts at once."""
    play = asking(question, meant)
    assert play.ask["id"] == question.replace("any", "touch"), (question, play.ask)
    since = len(play.events)
    play.type(said)
    event = play.all("heard", since)[0]
    return event["answer"], event["sure"]


def outcome(meant: str, answer: str | None, sure: bool) -> str:
    if answer is None:
        return "right" if meant.startswith("(") else "missed"
    if answer == meant or (meant, answer) in _ALIKE:
        return "right" if sure else "right when asked"
    return "acted on wrongly" if sure else "asked about wrongly"


def score(path: Path, listing: bool) -> None:
    """Sentences that make no move are counted apart, since doing nothing gets them right."""
    tallies = {kind: Counter[str]() for kind in ("answers and commands", "misses", "talk")}
    with path.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            meant, (answer, sure) = row["meant"], heard(row["question"], row["said"], row["meant"])
            no_move = "talk" if meant == _NO_ANSWER else "misses"
            result = outcome(meant, answer, sure)
            tallies[no_move if meant.startswith("(") else "answers and commands"][result] += 1
            if listing and not result.startswith("right"):
                print(f"  {result}: {row['question']}: {row['said']!r} is {meant}, not {answer}")
    for kind, tally in tallies.items():
        shares = (f"{name} {n} ({n / tally.total():.1%})" for name, n in tally.most_common())
        print(f"{path.name}, {tally.total()} {kind}: {', '.join(shares)}")


def chatter(manifest: Path, listing: bool) -> None:
    """The transcripts of talk, typed at the two questions that are open longest."""
    texts = [c.text for c in read_manifest(manifest) if c.kind in ("chatter", "talk", "sentence")]
    for question in ("touch", "guess"):
        taken = [(text, found) for text in texts if (found := heard(question, text))[0]]
        acted = sum(sure for _, (_, sure) in taken)
        print(f"{len(texts)} sentences at {question}: {acted} acted on, {len(taken) - acted} asked")
        for text, (answer, _) in taken if listing else ():
            print(f"  {text!r} is not {answer}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=_SETS)
    parser.add_argument("--list", action="store_true", help="show each phrase that went wrong")
    parser.add_argument("--chatter", type=Path, metavar="MANIFEST", help="type its talk instead")
    args = parser.parse_args()
    if args.chatter:
        chatter(args.chatter, args.list)
    for path in () if args.chatter else args.files:
        score(path, args.list)


if __name__ == "__main__":
    main()
