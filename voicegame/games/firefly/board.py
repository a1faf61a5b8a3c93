"""The board, the die and the deck."""

from itertools import permutations
from pathlib import Path

from voicegame.api import read_data

_DATA = read_data(Path(__file__).with_name("board.yaml"))

CARD = "card"
COLOURS: tuple[str, ...] = tuple(_DATA["colours"])
CORNERS: tuple[str, ...] = tuple(_DATA["corners"])
TRACK: tuple[str, ...] = tuple(_DATA["track"])
DIE: tuple[int | str, ...] = tuple(face if face == CARD else int(face) for face in _DATA["die"])
DECK = tuple(card for size in _DATA["card_lengths"] for card in permutations(COLOURS, int(size)))
GEMS = {length: int(count) for length, count in _DATA["gems"].items()}
FORGETTING = {level: float(rate) for level, rate in _DATA["forgetting"].items()}
SECOND_TRIES = int(_DATA["second_tries"])
ADJUSTING = {result: float(step) for result, step in _DATA["adjusting"].items()}
