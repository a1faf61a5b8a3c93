"""What real children's talk does to a turn, and how remarks are sorted.

python -m benchmarks.phrases.talk CHILDES_GOLD_FOLDER [--voice VOICE.onnx [--every N]]
"""

import argparse
import csv
import random
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from benchmarks.hearing.accuracy import by_product
from benchmarks.phrases.questions import asking
from benchmarks.support.synthetic import spoken
from models.remarks.sentences import children_of
from voicegame.speech.asr.model import load_model

_REMARKS = Path(__file__).with_name("remarks.tsv")
_LINES, _RUNS = 8, 300
# The corpus leaves out nearly all utterances of one word, which are a quarter of children's talk.
_SHORT_SHARE, _SHORT = 0.25, ("yeah", "yes", "okay", "no", "no", "what", "oh", "look", "why", "mom")
_MOVES = {"touch": "touched", "guess": "guessed"}  # the event of each question


def _has_moved(play: Any, question: str, since: int) -> bool:
    """In a race, a guess is played only once it is known who made it."""
    asked = (each["id"] for each in play.all("ask", since))
    return bool(play.all(_MOVES[question], since)) or "who" in asked


def real_talk(question: str, talk: Sequence[Sequence[str]]) -> None:
    rng, moved, left_open = random.Random(0), 0, 0
    for _ in range(_RUNS):
        play, (said,) = asking(question), rng.choices(talk, list(map(len, talk)))
        start, before = rng.randrange(len(said) - _LINES), len(play.events)
        for line in said[start : start + _LINES]:
            if not play.port.finished:
                play.type(rng.choice(_SHORT) if rng.random() < _SHORT_SHARE else line)
        moved += (has_moved := _has_moved(play, question, before))
        left_open += not has_moved and (play.port.finished or play.ask["id"] != question)
    shares = f"a move {moved / _RUNS:.1%}, another question left open {left_open / _RUNS:.1%}"
    print(f"{_RUNS} runs of {_LINES} lines at {question}: {shares}", flush=True)


def remarks(way: str, topic_of: Callable[[str], str | None], every: int) -> None:
    tallies: dict[str, Counter[str | None]] = {}
    with _REMARKS.open(encoding="utf-8", newline="") as file:
        for row in list(csv.DictReader(file, delimiter="\t"))[::every]:
            tallies.setdefault(row["topic"], Counter())[topic_of(row["said"])] += 1
    for topic, tally in tallies.items():
        shares = (f"{name} {n / tally.total():.1%}" for name, n in tally.most_common())
        print(f"{tally.total()} {topic}, {way}: {', '.join(shares)}", flush=True)


def typed_topic(text: str) -> str | None:
    play = asking("touch")
    play.type(text)
    topic: str | None = play.last("heard").get("topic")
    return topic


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("childes", type=Path)
    parser.add_argument("--voice", type=Path, help="say the remarks in this voice instead")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="only every Nth remark")
    args = parser.parse_args()
    if args.voice:
        model, choices = load_model(None), tuple(asking("touch").port.ask.understood)
        remarks(
            "spoken", lambda t: by_product(model, choices, spoken(args.voice, t)).topic, args.every
        )
        return
    remarks("typed", typed_topic, args.every)
    for question in _MOVES:
        real_talk(question, children_of(args.childes, "test"))


if __name__ == "__main__":
    main()
