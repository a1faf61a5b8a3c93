"""The names that games written before `voicegame.api` import from here."""

from pathlib import Path

from voicegame.engine.narration import WORDS, Narration, joined, number, with_music, with_scores
from voicegame.engine.phrases.phrasebook import Phrasebook
from voicegame.engine.table import Table

__all__ = ["Words", "joined", "number", "with_music", "with_scores"]


class Words(Narration, Phrasebook):
    """A game's narration and its phrasebook as one object."""

    def __init__(self, table: Table, path: Path = WORDS) -> None:
        Narration.__init__(self, table, path)
        Phrasebook.__init__(self, path)
