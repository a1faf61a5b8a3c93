"""Turn lists of recordings into aligned features in the folder OUT, ready for training."""

import argparse
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from tqdm import tqdm

from models.recipe.align import align
from models.recipe.command import run
from models.recipe.corpus import Recording, read_corpus
from models.recipe.dictionary import pronunciations
from models.recipe.extras import CHILD_FORMS, EXTRA_WORDS, with_extras
from models.recipe.features import DITHER, FRAME_SAMPLES, excerpt, fine_power, mel_power
from models.recipe.network import WEIGHTS, Network, load_network, pack
from models.recipe.phones import GARBAGE
from models.recipe.store import Aligned, write_store

CLIPPED = 0.1  # the share that is overdriven, which cannot be done later, on power


def prepare(corpus: list[Path], out: Path, weights: Path) -> None:
    recordings = [recording for each in corpus for recording in read_corpus(each)]
    with torch.no_grad():
        write_store(out, _aligned(recordings, load_network(weights).eval()))


def _aligned(recordings: list[Recording], network: Network) -> Iterator[Aligned]:
    rng = np.random.default_rng(0)
    dictionary = pronunciations()
    spoken = with_extras(EXTRA_WORDS, dictionary, dictionary) | with_extras(CHILD_FORMS, (), {})
    for recording in tqdm(recordings, unit="clip"):
        samples = recording.samples()
        if len(samples) < FRAME_SAMPLES or not samples.any():
            tqdm.write(f"Left out {recording.path}, which holds no sound.")
            continue
        power, words = fine_power(samples), []
        if recording.words:
            log_mel = np.log(mel_power(power) + excerpt(rng, DITHER, len(power)))
            scores = network(*pack([torch.from_numpy(log_mel)])).numpy()
            words = align(scores, [spoken.get(word, [[GARBAGE]]) for word in recording.words])
            if not words:
                tqdm.write(f"Left out {recording.path}, which is too short for its text.")
                continue
        if rng.random() < CLIPPED:
            limit = np.abs(samples).max() * 10 ** -rng.uniform(0.4, 1.1)
            power = fine_power(samples.clip(-limit, limit))
        yield Aligned(power, words, recording.child, recording.synthetic)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, nargs="+", help="a list of recordings")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--weights", type=Path, default=WEIGHTS, help="the model that aligns")
    run(parser, prepare)
