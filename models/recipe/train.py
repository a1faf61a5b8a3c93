"""Train the network. CORPUS is a TSV with the columns path, text and child; no text is noise."""

import argparse
import csv
from itertools import pairwise
from pathlib import Path

import numpy as np
import soundfile
import torch

from models.recipe.dictionary import pronunciations
from models.recipe.features import augment, fine_power
from models.recipe.network import Network
from models.recipe.objective import gradient
from models.recipe.phones import GARBAGE, PHONES, SILENCE

BATCH_FRAMES = 6000
GARBAGE_RATE = 0.03  # words hidden behind the garbage phone, which becomes Vosk's [unk]


def train(corpus: Path, out: Path, epochs: int) -> None:
    rng = np.random.default_rng(0)
    torch.manual_seed(0)
    spoken = pronunciations()
    clips, noises = [], []
    for row in csv.DictReader(corpus.read_text().splitlines(), delimiter="\t"):
        power = fine_power(soundfile.read(corpus.parent / row["path"], dtype="int16")[0])
        words = row["text"].split()
        if not words:
            noises.append(power)
        elif all(word in spoken for word in words):
            clips.append((power, [spoken[word][0] for word in words], row["child"] == "yes"))
    clips += [(noise[:150], [], False) for noise in noises]

    bigram = np.full((len(PHONES), len(PHONES)), 5.0)
    for _, words, _ in clips:
        for left, right in pairwise([SILENCE, *(p for word in words for p in word), SILENCE]):
            bigram[left, right] += 1
    bigram[:, GARBAGE] = 0.01 * bigram.sum(1)
    bigram /= bigram.sum(1, keepdims=True)

    network = Network()
    optimiser = torch.optim.AdamW(network.parameters(), betas=(0.9, 0.98), weight_decay=0.05)
    for epoch in range(epochs):
        batches = _batches(rng, [len(power) for power, _, _ in clips])
        score = seen = 0.0
        for step, (members, frames) in enumerate(batches):
            progress = (epoch + step / len(batches)) / epochs
            optimiser.param_groups[0]["lr"] = 3e-3 * min(progress * 40 + 0.02, 1.01 - progress)
            batch = [clips[member] for member in members]
            heard = np.stack([augment(rng, p, frames, noises, child) for p, _, child in batch])
            scores = network(torch.from_numpy(heard))
            pull = []
            for row, (_, words, _) in zip(scores.detach().double().numpy(), batch, strict=True):
                said = [[GARBAGE] if epoch and rng.random() < GARBAGE_RATE else w for w in words]
                posterior, direction = gradient(row, said, bigram)
                pull.append(np.nan_to_num(direction).clip(-1, 1))
                score, seen = score + posterior, seen + len(row)
            loss = 2.5e-4 * scores.square() - scores * torch.from_numpy(np.stack(pull)).float()
            optimiser.zero_grad()
            loss.sum(2).mean().backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            optimiser.step()
        print(f"epoch {epoch + 1}: log posterior {score / seen:.4f} a frame", flush=True)
        torch.save(network.state_dict(), out)


def _batches(rng: np.random.Generator, lengths: list[int]) -> list[tuple[list[int], int]]:
    """Clips of like length together, each batch with room for silence around them."""
    order = np.argsort(np.array(lengths) * rng.uniform(0.9, 1.1, len(lengths))).tolist()
    batches = []
    while order:
        count = max(4, BATCH_FRAMES // (lengths[order[-1]] + 30))
        members, order = order[-count:], order[:-count]
        batches.append((members, max(lengths[m] for m in members) + int(rng.integers(10, 45))))
    return [batches[index] for index in rng.permutation(len(batches))]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--epochs", type=int, default=12)
    train(**vars(parser.parse_args()))
