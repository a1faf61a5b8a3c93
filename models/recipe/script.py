"""Phrases for the synthetic voices, made up from `script.toml` and a list of other words."""

import random
import tomllib
from collections.abc import Iterator
from pathlib import Path

SCRIPT = Path(__file__).with_name("script.toml")


def script_lists() -> dict[str, list[str]]:
    return {
        name: [" ".join(item.split()) for item in text.split(",")]
        for name, text in tomllib.loads(SCRIPT.read_text("utf-8")).items()
    }


def phrases(rng: random.Random, others: list[str], answers: float = 0.6) -> Iterator[str]:
    """Without end. Many hold `others`, so that not every sound is learnt as a game word."""
    lists = script_lists()
    while True:
        word = rng.choice(lists["answers"] if rng.random() < answers else others)
        lead, tail = rng.choice(lists["leads"]), rng.choice(lists["tails"])
        forms = {
            word: 8,
            f"{lead} {word}": 4,
            f"{lead} {word} {tail}": 1,
            f"{word} {tail}": 1,
            f"{word}, {lead} {rng.choice(others)}": 1,
            rng.choice(lists["sentences"]): 3,
        }
        yield rng.choices(list(forms), list(forms.values()))[0]
