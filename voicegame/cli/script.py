"""`voicegame script`"""

import argparse
import sys
from pathlib import Path

from voicegame.cli.options import add_json, add_model, add_out
from voicegame.frontends.record import print_json
from voicegame.frontends.script.runner import ScriptFailedError, run_script


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE.yaml")
    add_out(parser)
    add_model(parser)
    add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    record = print_json if arguments.json else None
    report = sys.stderr if arguments.json else sys.stdout
    try:
        run_script(arguments.file, arguments.model, arguments.out, record)
    except ScriptFailedError as failure:
        print(f"Failed: {failure}", file=report)
        return 1
    print("Passed.", file=report)
    return 0
