"""How well recordings are heard.

python -m benchmarks.hearing MANIFEST [--model starter official] [--rooms WAV...] [--voices ONNX...]
"""

import argparse
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from benchmarks.hearing.trials import Choices, Trial, rows
from benchmarks.support.corpus import PARTS, read_manifest
from benchmarks.support.stock import StockLoop
from voicegame.audio.messages import BLOCK_FRAMES, QUIET, Pcm
from voicegame.speech.asr.model import SpeechModel, load_model
from voicegame.speech.replay import replay
from voicegame.speech.vad.levels import blocks

# The lowest and highest percentages that `--check` allows, a few clips from today's figures.
_LIMITS: dict[str, dict[str, dict[str, tuple[float, float]]]] = {
    "starter": {
        "game words": {"right": (91, 100), "at once": (81, 100), "sure but wrong": (0, 2)},
        "words": {"right": (95, 100), "at once": (88, 100), "sure but wrong": (0, 2)},
        "faint microphone": {"right": (88, 100)},
        "talk 10 dB down": {"right": (76, 100), "at once": (68, 100), "sure but wrong": (0, 8)},
        "drawn out": {"right": (89, 100), "at once": (76, 100), "sure but wrong": (0, 3)},
        "outside words": {"acted on": (0, 5.5)},
        "sentences": {"acted on": (0, 3), "or asked about": (0, 7.5)},
    },
    "official": {
        "game words and cut numbers": {
            "right": (89, 100),
            "at once": (74, 100),
            "sure but wrong": (0, 2),
        },
        "outside words": {"acted on": (0, 5.5)},
    },
}


@dataclass(frozen=True)
class Decision:
    """The first answer found in a recording, if any."""

    answer: str | None = None
    sure: bool = False
    attempt: bool = False  # some of it was taken for a try at an answer
    topic: str | None = None  # of a remark that gets a reply


def by_product(model: SpeechModel, choices: Choices, sound: Pcm) -> Decision:
    attempt, topic = False, None
    for heard in replay(model, choices, sound.reshape(-1, BLOCK_FRAMES)):
        if heard.answer:
            return Decision(heard.answer, heard.sure)
        attempt |= heard.attempt
        if remark := heard.understood.remark:
            topic = topic if topic == "grown-up" else remark.topic
    return Decision(attempt=attempt, topic=topic)


def by_stock_loop(model: SpeechModel, choices: Choices, sound: Pcm) -> Decision:
    loop = StockLoop(model, choices)
    padded = [*[QUIET] * blocks(0.3), *sound.reshape(-1, BLOCK_FRAMES), *[QUIET] * blocks(2.5)]
    answer = next(filter(None, map(loop.feed, padded)), None)
    return Decision(answer, answer is not None)


def measure(
    listen: Callable[[Choices, Pcm], Decision], trials: Iterable[Trial]
) -> dict[str, float]:
    """The number of clips, and the percentages of one row."""
    results = [(listen(trial.choices, trial.sound), trial.answer) for trial in trials]
    if not results:
        return {}
    if results[0][1] is None:
        counts = {
            "acted on": sum(got.sure for got, _ in results),
            "or asked about": sum(bool(got.answer) for got, _ in results),
            "taken for a try or a remark": sum(
                got.attempt or bool(got.topic) for got, _ in results
            ),
        }
    else:
        counts = {
            "right": sum(got.answer == right for got, right in results),
            "at once": sum(got.answer == right and got.sure for got, right in results),
            "sure but wrong": sum(got.answer != right and got.sure for got, right in results),
        }
    return {"clips": len(results)} | {name: 100 * n / len(results) for name, n in counts.items()}


def _faults(model: SpeechModel, row: str, shares: dict[str, float]) -> list[str]:
    return [
        f"{model.tuning.name}, {row}: {label} must be from {low}% to {high}%"
        for label, (low, high) in _LIMITS[model.tuning.name].get(row, {}).items()
        if not low <= shares.get(label, -1) <= high
    ]


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("manifest", type=Path)
    add("--part", choices=PARTS, default="test", help="which speakers")
    add("--model", type=Path, nargs="+", default=[None], help="several are put side by side")
    add("--rooms", type=Path, nargs="+", default=[], help="measured impulse responses")
    add("--voices", type=Path, nargs="+", default=[], help="Piper voices, for a child's forms")
    add("--only", nargs="+", metavar="ROW", help='such as "game words"')
    add("--stock", action="store_true", help="measure Vosk's usual loop instead")
    add("--check", action="store_true", help="fail if a figure is past its limit")
    return parser


def main() -> None:
    parser = _parser()
    arguments = parser.parse_args()
    clips = read_manifest(arguments.manifest, arguments.part)
    models = list(map(load_model, arguments.model))
    trials = [rows(model, clips, arguments.rooms, arguments.voices) for model in models]
    if unknown := set(arguments.only or ()) - set(trials[0]):
        parser.error(f"There is no row {unknown.pop()!r}. The rows are: {', '.join(trials[0])}.")
    faults = []
    for row in arguments.only or trials[0]:
        for model, its_trials in zip(models, trials, strict=True):
            if arguments.check and row not in _LIMITS[model.tuning.name]:
                continue
            listen = partial(by_stock_loop if arguments.stock else by_product, model)
            shares = measure(listen, its_trials[row])
            faults += _faults(model, row, shares)
            if count := shares.pop("clips", 0):
                figures = ", ".join(f"{label} {share:.1f}%" for label, share in shares.items())
                print(f"{row}, {count} clips, {model.path.name}: {figures}", flush=True)
    if arguments.check and faults:
        sys.exit("\n".join(faults))
