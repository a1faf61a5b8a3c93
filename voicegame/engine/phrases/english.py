"""The listener's words, which live in data files beside this one."""

from pathlib import Path
from typing import Any

import yaml

from voicegame.store.tree import LOADER


def read_data(name: str) -> Any:
    return yaml.load(Path(__file__).with_name(name).read_text(encoding="utf-8"), LOADER)


_WORDS = read_data("english.yaml")
FILLERS: list[str] = _WORDS["fillers"]
COURTESIES: list[str] = _WORDS["courtesies"]
ARTICLES: list[str] = _WORDS["articles"]
LEADS: list[str] = _WORDS["leads"]
TAILS: list[str] = _WORDS["tails"]
NUMBER_LEADS: list[str] = _WORDS["number leads"]
OPENINGS: list[str] = _WORDS["openings"]
BLOCKERS: list[str] = _WORDS["blockers"]
NUMBERS: list[str] = _WORDS["numbers"]
TENS: list[str] = _WORDS["tens"]
SPELLINGS: dict[str, str] = _WORDS["spellings"]
DECOYS = Path(__file__).with_name("decoys.txt").read_text(encoding="utf-8").split()
