"""The host's own words."""

from pathlib import Path

from voicegame.games.table import Table
from voicegame.games.words import Words

WORDS = Path(__file__).with_name("words.yaml")


def host_words(table: Table) -> Words:
    return Words(WORDS, table)
