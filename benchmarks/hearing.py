"""How well recordings are heard.

python -m benchmarks.hearing MANIFEST [--part tune|test|all] [--model DIR] [--stock] [--check]
"""

import argparse
import sys
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from benchmarks.corpus import PARTS, read_manifest
from benchmarks.stock import StockLoop
from benchmarks.trials import Choices, Trial, rows
from voicegame.audio.messages import BLOCK_FRAMES, HEARING_RATE, QUIET, Pcm
from voicegame.speech.asr.model import SpeechModel, load_model
from voicegame.speech.replay import replay
from voicegame.speech.vad.levels import blocks

# The lowest and highest percentages that `--check` allows, a few clips from today's figures.
_LIMITS: dict[str, dict[str, tuple[float, float]]] = {
    "game words": {"right": (91, 100), "at once": (81, 100), "sure but wrong": (0, 2)},
    "words": {"right": (95, 100), "at once": (88, 100), "sure but wrong": (0, 2)},
    "talk 10 dB down": {"right": (76, 100), "at once": (68, 100), "sure but wrong": (0, 8)},
    "drawn out": {"right": (89, 100), "at once": (76, 100), "sure but wrong": (0, 3)},
    "outside words": {"acted on": (0, 4)},
    "sentences": {"acted on": (0, 3), "or asked about": (0, 6)},
}


@dataclass(frozen=True)
class Decision:
    """The first answer found in a recording, if any."""

    answer: str | None = None
    sure: bool = False
    attempt: bool = False  # some of it was taken for a try at an answer


def by_product(model: SpeechModel, choices: Choices, sound: Pcm) -> Decision:
    attempt = False
    for heard in replay(model, choices, sound.reshape(-1, BLOCK_FRAMES)):
        if heard.answer:
            return Decision(heard.answer, heard.sure)
        attempt |= heard.attempt
    return Decision(attempt=attempt)


def by_stock_loop(model: SpeechModel, choices: Choices, sound: Pcm) -> Decision:
    loop = StockLoop(model, choices)
    padded = [*[QUIET] * blocks(0.3), *sound.reshape(-1, BLOCK_FRAMES), *[QUIET] * blocks(2.5)]
    answer = next(filter(None, map(loop.feed, padded)), None)
    return Decision(answer, answer is not None)


def measure(
    name: str, listen: Callable[[Choices, Pcm], Decision], trials: Iterable[Trial]
) -> dict[str, float]:
    """Prints one row, and returns its percentages."""
    results, cpu_s, heard_s = [], 0.0, 0.0
    for trial in trials:
        started_s = time.process_time()
        results.append((listen(trial.choices, trial.sound), trial.answer))
        cpu_s += time.process_time() - started_s
        heard_s += len(trial.sound) / HEARING_RATE
    if not results:
        return {}
    if results[0][1] is None:
        counts = {
            "acted on": sum(got.sure for got, _ in results),
            "or asked about": sum(bool(got.answer) for got, _ in results),
            "taken for a try": sum(got.attempt for got, _ in results),
        }
    else:
        counts = {
            "right": sum(got.answer == right for got, right in results),
            "at once": sum(got.answer == right and got.sure for got, right in results),
            "sure but wrong": sum(got.answer != right and got.sure for got, right in results),
        }
    shares = {label: 100 * count / len(results) for label, count in counts.items()}
    figures = ", ".join(f"{label} {share:.1f}%" for label, share in shares.items())
    print(f"{name}, {len(results)} clips: {figures}; CPU {cpu_s / heard_s:.1%}", flush=True)
    return shares


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("manifest", type=Path)
    parser.add_argument("--part", choices=PARTS, default="test", help="which speakers")
    parser.add_argument("--model", type=Path)
    parser.add_argument("--only", nargs="+", metavar="ROW", help='such as "game words"')
    parser.add_argument("--stock", action="store_true", help="measure Vosk's usual loop instead")
    parser.add_argument("--check", action="store_true", help="fail if a figure is past its limit")
    arguments = parser.parse_args()
    model = load_model(arguments.model)
    listen = partial(by_stock_loop if arguments.stock else by_product, model)
    trials = rows(model, read_manifest(arguments.manifest, arguments.part))
    names = arguments.only or list(_LIMITS if arguments.check else trials)
    if unknown := set(names) - set(trials):
        parser.error(f"There is no row {unknown.pop()!r}. The rows are: {', '.join(trials)}.")
    print(f"{model.path}, {arguments.part} speakers")
    shares = {name: measure(name, listen, trials[name]) for name in names}
    faults = [
        f"{name}: {label} must be from {low}% to {high}%"
        for name in names
        for label, (low, high) in _LIMITS.get(name, {}).items()
        if not low <= shares[name].get(label, -1) <= high
    ]
    if arguments.check and faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
