"""Fit the listener's confidence to the bundled model, on the tuning half of the speakers.

python -m models.confidence MANIFEST PHRASES VOICE.onnx...

PHRASES is a file of sentences as for benchmarks.phrases, which the Piper voices say.
"""

import argparse
import json
from itertools import chain
from pathlib import Path

from tqdm import tqdm

from benchmarks.corpus import read_manifest
from benchmarks.spoken_phrases import phrase_trials
from benchmarks.trials import rows
from models.confidence.examples import examples
from models.confidence.regression import fitted
from voicegame.speech.asr.confidence import FITTED
from voicegame.speech.asr.model import SpeechModel
from voicegame.store import paths


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("manifest", type=Path)
    parser.add_argument("phrases", type=Path)
    parser.add_argument("voices", type=Path, nargs="+")
    arguments = parser.parse_args()
    model = SpeechModel(paths.bundled("models/starter"), "starter")
    trials = chain(
        *rows(model, read_manifest(arguments.manifest, "tune")).values(),
        (trial for trial, _ in phrase_trials(arguments.phrases, arguments.voices)),
    )
    found = [each for trial in tqdm(trials, unit=" trials") for each in examples(model, trial)]
    confidence = fitted(found)
    weights = {"bias": confidence.bias, "weights": confidence.weights._asdict()}
    FITTED.write_text(json.dumps({"model": model.fingerprint, **weights}, indent=2) + "\n")
    print(f"Wrote {FITTED}, from {len(found)} examples.")


if __name__ == "__main__":
    main()
