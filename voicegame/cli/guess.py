"""`voicegame guess`: the three best pictures for each drawing in a file."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from voicegame.engine.catalogue import games
from voicegame.games.drawing_files import read_drawings


def add_arguments(parser: ArgumentParser) -> None:
    summary = 'one JSON object a line, whose "drawing" is a list of [xs, ys] strokes'
    parser.add_argument("file", type=Path, metavar="FILE.ndjson", help=summary)


def run(arguments: Namespace) -> int:
    for drawing in read_drawings(arguments.file):
        offers = (game.guess_drawing(drawing.strokes) for game in games().values())
        guesses: list[str] = next(filter(None, offers), [])
        print(json.dumps({"guesses": guesses[:3]}), flush=True)
    return 0
