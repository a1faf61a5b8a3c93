"""How many typed phrases the real games understand, and how many they act on wrongly.

python -m benchmarks.phrases [FILE...] [--list] [--chatter MANIFEST]

A file has the columns question (an `ask` id), said and meant. A `meant` in brackets is no move.
"""

import argparse
import csv
import random
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

from benchmarks.support.corpus import read_manifest
from tests.rigs.typed import Typed

_SETS = [Path(__file__).with_name(name) for name in ("tuning.tsv", "fresh.tsv")]
_NO_ANSWER = "(no answer)"
# What was meant, and a command that comes to the same thing at that question.
_ALIKE = {
    ("you choose", "don't know"),  # which offers to choose
    ("tell me again", "repeat"),
    ("wait", "pause"),
    ("pause", "wait"),
}


def _reach(game: str | None, players: int | None, id: str, *needed: str) -> Any:
    """A game that has just asked this question, with these among the choices."""
    for seed in range(1, 50):
        play, rng = Typed(game, players, seed), random.Random(seed)
        while not play.port.finished:
            if play.ask["id"] == id and set(needed) <= set(play.ask["choices"]):
                return play
            play.answer(rng)
    raise LookupError(f"No game asked `{id}` with {needed}.")


def _after(play: Any, *lines: str) -> Any:
    play.type(*lines)
    return play


def _again() -> Any:
    play = _after(Typed(), "fairy", "two", "puppy", "tiger", "rose", "puppy")
    play.play_out()
    return play


_CORNERS = ("pond", "castle", "garden", "waterfall")
QUESTIONS: dict[str, Callable[[], Any]] = {
    "game": lambda: _reach(None, None, "game"),
    "players": lambda: _reach("firefly", None, "players"),
    "animal": lambda: _reach("firefly", None, "animal"),
    "length": lambda: _reach("firefly", None, "length"),
    "roll": lambda: _reach("firefly", 2, "roll"),
    "practice": lambda: _after(_reach("firefly", 2, "roll"), "practise"),
    "touch": lambda: _reach("firefly", 2, "touch", *_CORNERS),
    "any": lambda: _reach("firefly", 2, "touch", *_CORNERS),
    "swap": lambda: _reach("firefly", 2, "swap", "pond"),
    "fairy": lambda: _reach("fairy", None, "fairy"),
    "starter": lambda: _after(Typed("fairy"), "two", "puppy", "tiger", "rose"),
    "ready": lambda: _reach("fairy", 2, "ready"),
    "done": lambda: _reach("fairy", 2, "done"),
    "guess": lambda: _reach("fairy-contest", 3, "guess"),
    "confirm": lambda: _after(Typed("fairy", 2, all_air_cards=True), "ready", "done", "candle"),
    "who": lambda: _reach("fairy-contest", 3, "who", "puppy"),
    "steal_player": lambda: _reach("fairy-contest", 3, "steal_player", "tiger"),
    "steal_place": lambda: _reach("fairy-contest", 3, "steal_place", "2"),
    "again": _again,
}


def heard(question: str, said: str) -> tuple[str | None, bool]:
    """The answer that a real game takes from `said`, and whether it acts at once."""
    play = QUESTIONS[question]()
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
            meant, (answer, sure) = row["meant"], heard(row["question"], row["said"])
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
