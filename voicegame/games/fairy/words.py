"""Where the lines and phrases of Princess Magic Fairy are."""

from pathlib import Path

from voicegame.api import Phrasebook

WORDS = Path(__file__).with_name("words.yaml")
PHRASEBOOK = Phrasebook(WORDS)
