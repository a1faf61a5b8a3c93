"""How well recordings are heard, beside Vosk's stock loop.

python -m benchmarks.hearing MANIFEST [--part tune|test|all] [--model DIR]
"""

import argparse
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.corpus import PARTS, QUESTIONS, Clip, read_manifest
from benchmarks.stock import StockLoop
from tests.rigs.acoustics import across_the_room, peaking_at, whispered
from voicegame.audio.messages import BLOCK_FRAMES, BLOCK_S, HEARING_RATE, QUIET, Pcm
from voicegame.engine.question import Choice
from voicegame.speech.asr.model import SpeechModel, load_model
from voicegame.speech.replay import listed_choices, replay
from voicegame.speech.vad.levels import blocks, level_db

Choices = tuple[Choice, ...]
Trial = tuple[Choices, Pcm, str | None]  # the question, the sound and the right answer
_ASLEEP = (Choice("let's play", ("let's play",)),)


@dataclass(frozen=True)
class Decision:
    """The first answer found in a recording, if any."""

    answer: str | None = None
    sure: bool = False
    at_s: float = 0.0


def by_product(model: SpeechModel, choices: Choices, sound: Pcm) -> Decision:
    heard = replay(model, choices, sound.reshape(-1, BLOCK_FRAMES))
    return next((Decision(h.answer, h.sure, h.at_s) for h in heard if h.answer), Decision())


def by_stock_loop(model: SpeechModel, choices: Choices, sound: Pcm) -> Decision:
    loop = StockLoop(model, choices)
    lead_in, run_out = [QUIET] * blocks(0.3), [QUIET] * blocks(2.5)
    for index, block in enumerate([*lead_in, *sound.reshape(-1, BLOCK_FRAMES), *run_out], 1):
        if answer := loop.feed(block):
            return Decision(answer, True, (index - len(lead_in)) * BLOCK_S)
    return Decision()


def trials(model: SpeechModel, clips: Sequence[Clip]) -> Iterator[tuple[str, list[Trial]]]:
    asked = {question: listed_choices(question, model) for question in QUESTIONS}
    words = [(clip, asked[clip.question], clip.samples()) for clip in clips if clip.question]
    noises = [clip.samples() for clip in clips if clip.kind == "noise"]
    rng = np.random.default_rng(0)

    def said(change: Callable[[Pcm], Pcm]) -> list[Trial]:
        return [(choices, change(sound), clip.text) for clip, choices, sound in words]

    def not_said(choices: Choices, *kinds: str) -> list[Trial]:
        return [(choices, clip.samples(), None) for clip in clips if clip.kind in kinds]

    yield "words", said(lambda sound: sound)
    yield "no answer", not_said(asked[QUESTIONS[0]], "chatter", "other_word", "noise")
    if noises:
        yield (
            "room",
            said(lambda word: across_the_room(rng, word, noises[rng.integers(len(noises))])),
        )
    yield "faint", said(partial(peaking_at, 300))
    yield "clipped", said(partial(peaking_at, 90_000))
    yield "whispered", said(partial(whispered, rng))
    yield "twice", said(lambda sound: np.concatenate([sound, *[QUIET] * blocks(0.2), sound]))
    yield "digit strings", not_said(asked[QUESTIONS[0]], "digits")
    yield "asleep", not_said(_ASLEEP, "chatter", "other_word", "noise")


def report(listen: Callable[[Choices, Pcm], Decision], group: Sequence[Trial], timed: bool) -> str:
    started_s = time.process_time()
    results = [(listen(choices, sound), sound, right) for choices, sound, right in group]
    heard_s = sum(len(sound) for _, sound, _ in group) / HEARING_RATE
    cpu = f"{(time.process_time() - started_s) / heard_s:.3f} s of CPU a second"

    def share(test: Callable[[Decision, str | None], object]) -> str:
        count = sum(bool(test(decision, right)) for decision, _, right in results)
        return f"{count / len(group):.1%} ({count})"

    wrong = share(lambda decision, right: decision.sure and decision.answer != right)
    if group[0][2] is None:
        return f"acted on {wrong}, or asked about {share(lambda d, _: d.answer)}; {cpu}"
    waits_s = [d.at_s - _end_s(sound) for d, sound, right in results if d.answer == right]
    wait = f"; median wait {np.median(waits_s or [np.nan]):.2f} s" if timed else ""
    return (
        f"right {share(lambda d, right: d.answer == right)},"
        f" at once {share(lambda d, right: d.sure and d.answer == right)},"
        f" sure but wrong {wrong}{wait}; {cpu}"
    )


def _end_s(sound: Pcm) -> float:
    """When the sound was last within 25 dB of its loudest."""
    levels = np.array([level_db(block) for block in sound.reshape(-1, BLOCK_FRAMES)])
    return float(np.flatnonzero(levels > levels.max() - 25)[-1] + 1) * BLOCK_S


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("manifest", type=Path)
    parser.add_argument("--part", choices=PARTS, default="test", help="which speakers")
    parser.add_argument("--model", type=Path)
    parser.add_argument("--only", nargs="+", metavar="ROW", help='such as "words" or "room"')
    arguments = parser.parse_args()
    model = load_model(arguments.model)
    print(f"{model.path}, {arguments.part} speakers")
    for name, group in trials(model, read_manifest(arguments.manifest, arguments.part)):
        if group and name in (arguments.only or [name]):
            print(f"{name}, {len(group)} clips")
            for label, listen in (("voicegame:", by_product), ("stock:    ", by_stock_loop)):
                figures = report(partial(listen, model), group, timed=name == "words")
                print(" ", label, figures, flush=True)


if __name__ == "__main__":
    main()
