"""Fit the listener's confidence to a model, on the tuning half of the speakers.

python -m models.confidence MANIFEST --voices VOICE.onnx... --rooms WAV... [--model official|DIR]

The Piper voices say a small child's forms, and some of the sentences that the matcher was tuned on.
"""

import argparse
import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path

from tqdm import tqdm

from benchmarks.hearing.spoken_phrases import phrase_trials
from benchmarks.hearing.trials import Trial, rows
from benchmarks.support.corpus import read_manifest
from models.confidence.examples import examples
from models.confidence.regression import fitted
from voicegame.speech.asr.model import SpeechModel, load_model

_SENTENCES = Path(__file__).parents[2] / "benchmarks" / "phrases" / "tuning.tsv"


def trials(
    model: SpeechModel, manifest: Path, rooms: Sequence[Path], voices: Sequence[Path]
) -> Iterator[Trial]:
    by_row = rows(model, read_manifest(manifest, "tune"), rooms, voices)
    del by_row["game words and cut numbers"]  # other rows have the same clips
    sentences = phrase_trials(_SENTENCES, voices, every=3)
    return chain(*by_row.values(), (trial for trial, _ in sentences))


def fit(model: SpeechModel, heard: Iterator[Trial]) -> None:
    found = [each for trial in tqdm(heard, unit=" trials") for each in examples(model, trial)]
    confidence, path = fitted(found), model.tuning.folder / "confidence.json"
    weights = {"bias": confidence.bias, "weights": confidence.weights._asdict()}
    path.write_text(json.dumps({"model": model.fingerprint, **weights}, indent=2) + "\n")
    model.tuning = replace(model.tuning, confidence=confidence)
    print(f"Wrote {path}, from {len(found)} examples.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("manifest", type=Path)
    parser.add_argument("--voices", type=Path, nargs="+", required=True)
    parser.add_argument("--rooms", type=Path, nargs="+", required=True)
    parser.add_argument("--model", type=Path)
    arguments = parser.parse_args()
    model = load_model(arguments.model)
    fit(model, trials(model, arguments.manifest, arguments.rooms, arguments.voices))


if __name__ == "__main__":
    main()
