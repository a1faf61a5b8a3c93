"""Labelled evidence, gathered by playing trials through the real listener."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from benchmarks.hearing.trials import Trial
from models.confidence.regression import PRIOR, Example
from voicegame.audio.messages import BLOCK_FRAMES, BLOCK_S, Pcm
from voicegame.speech.asr.confidence import Confidence, Evidence
from voicegame.speech.asr.model import SpeechModel
from voicegame.speech.replay import replay


@dataclass(frozen=True)
class _Recorder(Confidence):
    """A confidence that keeps all the evidence that it is shown."""

    shown: list[tuple[str, Evidence]] = field(default_factory=list)

    def chance(self, answer: str, evidence: Evidence) -> float:
        self.shown.append((answer, evidence))
        return super().chance(answer, evidence)


def examples(model: SpeechModel, trial: Trial) -> list[Example]:
    """One for each answer that the recogniser considered, at each pause."""
    recorder = _Recorder(PRIOR.bias, PRIOR.weights)
    model.tuning = replace(model.tuning, confidence=recorder)
    early = 0

    def sound() -> Iterator[Pcm]:
        nonlocal early
        for index, block in enumerate(trial.sound.reshape(-1, BLOCK_FRAMES)):
            if index * BLOCK_S <= trial.starts_s:
                early = len(recorder.shown)
            yield block

    for heard in replay(model, trial.choices, sound()):
        if heard.at_s > trial.starts_s and heard.answer and heard.answer == trial.answer:
            break
    return [
        (evidence, answer == trial.answer and index >= early)
        for index, (answer, evidence) in enumerate(recorder.shown)
    ]
