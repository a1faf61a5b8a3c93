"""How often a word is heard at once through faulty microphones, against the clean recording.

python -m benchmarks.microphones MANIFEST [--clips N]
"""

import argparse
import tempfile
from collections import Counter
from pathlib import Path

import numpy as np
import soundfile
from numpy.typing import NDArray

from benchmarks.corpus import read_manifest
from benchmarks.trials import NUMBERS, single_words
from voicegame.audio.messages import HEARING_RATE
from voicegame.audio.recording import read_blocks
from voicegame.speech.asr.model import load_model
from voicegame.speech.replay import listed_choices, replay

Signal = NDArray[np.float64]


def microphones(word: Signal, talk: Signal, rng: np.random.Generator) -> dict[str, list[Signal]]:
    """The channels that each kind of microphone would give for `word`."""
    padded = np.pad(word, HEARING_RATE)

    def hiss(decibels: float) -> Signal:
        return rng.normal(0, 10 ** (decibels / 20), len(padded))

    clean = padded + hiss(-74)
    return {
        "clean": [clean],
        "left hisses at -80 dB": [hiss(-80), clean],
        "left hisses at -55 dB": [hiss(-55), clean],
        "left hisses at -30 dB": [hiss(-30), clean],
        "left is stuck": [np.full(len(clean), 0.5), clean],
        "opposite phase": [clean, -clean],
        "array": [clean, *[np.roll(clean, -900) / 8] * 4, np.resize(talk, len(clean))],
        "faint on an offset": [padded * 0.01 / np.abs(padded).max() + hiss(-74) - 0.07],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("manifest", type=Path)
    parser.add_argument("--clips", type=int, default=100)
    arguments = parser.parse_args()
    clips, rng = read_manifest(arguments.manifest), np.random.default_rng(0)
    talk = next(clip for clip in clips if clip.kind == "talk").samples() / 32768
    words = [c for c, asked in single_words(clips) if c.kind == "word" and asked == NUMBERS]
    words = [words[at] for at in rng.permutation(len(words))[: arguments.clips]]
    model = load_model(None)
    choices = listed_choices(NUMBERS, model)
    right: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "microphone.wav")
        for clip in words:
            for name, channels in microphones(clip.samples() / 32768, talk, rng).items():
                soundfile.write(path, np.transpose(channels).clip(-1, 1), HEARING_RATE)
                answers = (
                    each for each in replay(model, choices, read_blocks(path)) if each.answer
                )
                heard = next(answers, None)
                right[name] += bool(heard and heard.sure and heard.answer == clip.text)
    for name, count in right.items():
        print(f"{name}: {count} of {len(words)}, {count / right['clean']:.2f} of clean")


if __name__ == "__main__":
    main()
