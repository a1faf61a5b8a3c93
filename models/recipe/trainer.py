"""One step of learning, and the state that a checkpoint keeps."""

from pathlib import Path

import numpy as np
import torch

from models.recipe.examples import Examples
from models.recipe.muon import Muon
from models.recipe.network import Network, pack, save
from models.recipe.objective import gradient, phone_bigram
from models.recipe.phones import SUBSAMPLING

WEIGHT_DECAY, SCORE_DECAY = 0.05, 2.5e-4


class Trainer:
    """A network with its optimisers: Muon for the blocks' matrices, and AdamW for the rest."""

    def __init__(self, network: Network, examples: Examples, bfloat16: bool) -> None:
        self.network, self.steps, self.seconds = network, 0, 0.0
        self._examples, self._bfloat16 = examples, bfloat16
        self._bigram = phone_bigram(cut.words for cut in examples.cuts if len(cut.words) > 1)
        matrices = [each for each in network.blocks.parameters() if each.dim() == 2]
        rest = [each for each in network.parameters() if all(each is not m for m in matrices)]
        self._optimisers = [
            Muon(matrices, WEIGHT_DECAY),
            torch.optim.AdamW(rest, betas=(0.9, 0.98), weight_decay=WEIGHT_DECAY),
        ]

    def step(self, rate: float) -> float:
        """Learns from one batch, and returns its log posterior for each frame."""
        batch = self._examples.batch(np.random.default_rng(self.steps))
        windows, bounds = pack([torch.from_numpy(example.log_mel) for example in batch])
        scores = self.network(windows, bounds, self._bfloat16)
        lengths = [len(example.log_mel) // SUBSAMPLING for example in batch]
        results = [
            gradient(part.numpy(), example.words, example.speech, self._bigram)
            for part, example in zip(scores.detach().double().split(lengths), batch, strict=True)
        ]
        pull = np.nan_to_num(np.concatenate([each for _, each in results])).clip(-1, 1)
        loss = SCORE_DECAY * scores.square() - scores * torch.from_numpy(pull).float()
        self.network.zero_grad()
        loss.sum(1).mean().backward()
        torch.nn.utils.clip_grad_norm_(self.network.parameters(), 1.0)
        for optimiser in self._optimisers:
            optimiser.param_groups[0]["lr"] = rate
            optimiser.step()
        self.steps += 1
        return sum(posterior for posterior, _ in results) / len(scores)

    def save(self, checkpoint: Path) -> None:
        states = [part.state_dict() for part in (self.network, *self._optimisers)]
        save((self.steps, self.seconds, states), checkpoint)

    def resume(self, checkpoint: Path) -> None:
        self.steps, self.seconds, states = torch.load(checkpoint, weights_only=True)
        for part, state in zip((self.network, *self._optimisers), states, strict=True):
            part.load_state_dict(state)
