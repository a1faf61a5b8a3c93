"""`voicegame guess`: the three best pictures for each drawing in a file."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from voicegame.games.fairy.pictures.drawings import read_drawings
from voicegame.games.fairy.pictures.guesser import guess


def add_arguments(parser: ArgumentParser) -> None:
    summary = 'one JSON object a line, whose "drawing" is a list of [xs, ys] strokes'
    parser.add_argument("file", type=Path, metavar="FILE.ndjson", help=summary)


def run(arguments: Namespace) -> int:
    for drawing in read_drawings(arguments.file):
        print(json.dumps({"guesses": guess(drawing.strokes)[:3]}), flush=True)
    return 0
