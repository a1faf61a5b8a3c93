"""Fit the listener's confidence to the bundled model, on the tuning half of the speakers.

python -m models.confidence MANIFEST VOICE.onnx...

The Piper voices say a sample of the sentences that the matcher was tuned on.
"""

import argparse
import json
from functools import cache
from itertools import chain
from multiprocessing import Pool
from pathlib import Path

from tqdm import tqdm

from benchmarks.corpus import read_manifest
from benchmarks.spoken_phrases import phrase_trials
from benchmarks.trials import Trial, rows
from models.confidence.examples import Example, examples
from models.confidence.regression import fitted
from voicegame.speech.asr.confidence import FITTED
from voicegame.speech.asr.model import SpeechModel
from voicegame.store import paths

_SENTENCES = Path(__file__).parents[2] / "benchmarks" / "phrases" / "tuning.tsv"


@cache
def _model() -> SpeechModel:
    return SpeechModel(paths.bundled("models/starter"), "starter")


def _examples(trial: Trial) -> list[Example]:
    return examples(_model(), trial)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("manifest", type=Path)
    parser.add_argument("voices", type=Path, nargs="+")
    arguments = parser.parse_args()
    model = _model()
    trials = chain(
        *rows(model, read_manifest(arguments.manifest, "tune")).values(),
        (trial for trial, _ in phrase_trials(_SENTENCES, arguments.voices, every=3)),
    )
    with Pool() as pool:
        results = tqdm(pool.imap(_examples, trials, chunksize=8), unit=" trials")
        found = list(chain.from_iterable(results))
    confidence = fitted(found)
    weights = {"bias": confidence.bias, "weights": confidence.weights._asdict()}
    FITTED.write_text(json.dumps({"model": model.fingerprint, **weights}, indent=2) + "\n")
    print(f"Wrote {FITTED}, from {len(found)} examples.")


if __name__ == "__main__":
    main()
