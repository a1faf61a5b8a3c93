"""`voicegame hear`: recordings, through the same listener that play uses."""

import json
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from voicegame.audio.recording import read_blocks
from voicegame.cli import options
from voicegame.engine.question import Choice
from voicegame.errors import UserError
from voicegame.speech.asr.model import SpeechModel, load_model
from voicegame.speech.replay import listed_choices, replay


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="WAV, FLAC, Ogg or MP3")
    parser.add_argument(
        "--choices", required=True, metavar="A,B,C", help="the answers to listen for"
    )
    parser.add_argument(
        "--explain", action="store_true", help="say why each thing was taken, asked or ignored"
    )
    options.add_model(parser)
    options.add_config(parser)


def run(arguments: Namespace) -> int:
    model = load_model(options.settings_from(arguments).model)
    choices = listed_choices(arguments.choices, model)
    status = 0
    for file in arguments.files:
        line: dict[str, object] = {"file": file, "answer": None, "sure": False, "at": None}
        try:
            line |= _decision(file, model, choices, arguments.explain)
        except UserError as error:
            print(f"voicegame: {error}", file=sys.stderr)
            line["error"], status = str(error), 2
        print(json.dumps(line), flush=True)
    return status


def _decision(
    file: str, model: SpeechModel, choices: tuple[Choice, ...], explain: bool
) -> dict[str, object]:
    recording = read_blocks(Path(file))
    decision: dict[str, object] = {}
    why = None
    for heard in replay(model, choices, recording):
        if explain:
            print(f"{file}, {heard.at_s:.2f} s: {heard.explanation}", file=sys.stderr)
        why = heard.explanation
        if heard.answer:
            decision = {"answer": heard.answer, "sure": heard.sure, "at": round(heard.at_s, 2)}
            break
    for _ in recording:  # a file that is cut after its answer is still told of
        pass
    if explain and why is None:
        why = "Found no speech, only quiet or noise."
        print(f"{file}: {why}", file=sys.stderr)
    return decision | ({"why": why} if explain else {})
