"""Where the lines and phrases of Firefly Dance are."""

from pathlib import Path

from voicegame.api import Phrasebook

WORDS = Path(__file__).with_name("words.yaml")
PHRASEBOOK = Phrasebook(WORDS)
