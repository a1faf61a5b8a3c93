"""A factorised time-delay network: 40 log-mel bands in, one score per output every 30 ms."""

import torch
from torch import Tensor, nn
from torch.nn.functional import pad

from models.recipe.phones import OUTPUTS

BANDS, WIDTH, BOTTLENECK, BLOCKS, BYPASS = 40, 288, 80, 8, 0.66


# Where torch is not installed, mypy sees `nn.Module` as Any and refuses to subclass it.
class Layer(nn.Module):  # type: ignore[misc, unused-ignore]
    """Affine, batch norm, ReLU, on [batch, time, channels]."""

    def __init__(self, inputs: int) -> None:
        super().__init__()
        self.affine = nn.Linear(inputs, WIDTH, bias=False)
        self.norm = nn.BatchNorm1d(WIDTH)

    def forward(self, x: Tensor) -> Tensor:
        normed: Tensor = self.norm(self.affine(x).flatten(0, 1))
        return normed.relu().view(*x.shape[:2], WIDTH)


class Block(nn.Module):  # type: ignore[misc, unused-ignore]
    """Looks one step back, then one step ahead."""

    def __init__(self) -> None:
        super().__init__()
        self.squeeze = nn.Linear(2 * WIDTH, BOTTLENECK, bias=False)
        self.expand = Layer(2 * BOTTLENECK)

    def forward(self, x: Tensor) -> Tensor:
        narrow = self.squeeze(torch.cat([torch.cat([x[:, :1], x[:, :-1]], 1), x], 2))
        ahead = torch.cat([narrow[:, 1:], narrow[:, -1:]], 1)
        wide: Tensor = self.expand(torch.cat([narrow, ahead], 2))
        return BYPASS * x + wide


class Network(nn.Module):  # type: ignore[misc, unused-ignore]
    whiten: Tensor

    def __init__(self) -> None:
        super().__init__()
        # Each frame's mean is split from its shape, so that loudness is one input among many.
        centre = torch.eye(BANDS) - 0.9 / BANDS
        self.register_buffer("whiten", centre / 2.5)
        self.stem = Layer(5 * BANDS)
        self.blocks = nn.Sequential(*(Block() for _ in range(BLOCKS)))
        self.scores = nn.Linear(WIDTH, OUTPUTS)

    def forward(self, log_mel: Tensor) -> Tensor:
        x = pad((log_mel @ self.whiten).transpose(1, 2), (2, 2), mode="replicate")
        windows = x.transpose(1, 2).unfold(1, 5, 3).transpose(2, 3).flatten(2)
        scores: Tensor = self.scores(self.blocks(self.stem(windows)))
        return scores
