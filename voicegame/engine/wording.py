"""The host's own words."""

from pathlib import Path

from voicegame.engine.table import Table
from voicegame.engine.words import Words

WORDS = Path(__file__).with_name("words.yaml")


def host_words(table: Table) -> Words:
    return Words(WORDS, table)
