"""A factorised time-delay network: 40 log-mel bands in, one score per output every 30 ms."""

from pathlib import Path
from pickle import UnpicklingError
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import linear, pad

from models.recipe.phones import BANDS, OUTPUTS, SUBSAMPLING

WEIGHTS = Path(__file__).parents[1] / "weights.pt"
WINDOW = 5  # input frames under each output frame
UNREADABLE = (UnpicklingError, EOFError, RuntimeError, LookupError, TypeError, ValueError)


class Wiring(NamedTuple):
    """Which output frames a block's two layers see besides their own, and its bypass scale."""

    squeeze: int
    expand: int
    bypass: float


# The last two blocks only look back. They tell a near voice from a far one, and add no delay.
BLOCKS = (*[Wiring(-1, 1, 0.66)] * 8, Wiring(-2, -1, 1.0), Wiring(-6, -3, 1.0))


class Shape(NamedTuple):
    """The network's size. It has the first `blocks` of BLOCKS."""

    width: int = 256
    bottleneck: int = 96
    blocks: int = len(BLOCKS)


class Bounds(NamedTuple):
    """For each output frame of a batch, the first and last frames of its own clip."""

    first: Tensor
    last: Tensor

    def shift(self, x: Tensor, offset: int) -> Tensor:
        return x.index_select(0, (torch.arange(len(x)) + offset).clamp(self.first, self.last))


# Where torch is not installed, mypy sees `nn.Module` as Any and refuses to subclass it.
class Layer(nn.Module):  # type: ignore[misc, unused-ignore]
    """Affine, batch norm, ReLU."""

    def __init__(self, inputs: int, width: int) -> None:
        super().__init__()
        self.affine = nn.Linear(inputs, width, bias=False)
        self.norm = nn.BatchNorm1d(width, momentum=0.02)

    def forward(self, x: Tensor) -> Tensor:
        normed: Tensor = self.norm(self.affine(x))
        return normed.relu()


class Block(nn.Module):  # type: ignore[misc, unused-ignore]
    """A narrow linear layer and a wide one, each over two frames, with a bypass."""

    def __init__(self, shape: Shape, wiring: Wiring) -> None:
        super().__init__()
        self.wiring = wiring
        self.squeeze = nn.Linear(2 * shape.width, shape.bottleneck, bias=False)
        self.expand = Layer(2 * shape.bottleneck, shape.width)

    def forward(self, x: Tensor, bounds: Bounds) -> Tensor:
        # Shifting after the product moves a quarter as many numbers as shifting before it.
        other, own = linear(x, torch.cat(self.squeeze.weight.chunk(2, 1))).chunk(2, 1)
        narrow = bounds.shift(other, self.wiring.squeeze) + own
        wide: Tensor = self.expand(torch.cat([narrow, bounds.shift(narrow, self.wiring.expand)], 1))
        return wide.add(x, alpha=self.wiring.bypass)


class Network(nn.Module):  # type: ignore[misc, unused-ignore]
    """The acoustic model. A batch is clips end to end, so none needs padding."""

    whiten: Tensor

    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.shape = shape
        # Each frame's mean is split from its shape, so that loudness is one input among many.
        centre = torch.eye(BANDS) - 0.9 / BANDS
        self.register_buffer("whiten", centre / 2.5)
        self.stem = Layer(WINDOW * BANDS, shape.width)
        self.blocks = nn.ModuleList(Block(shape, wiring) for wiring in BLOCKS[: shape.blocks])
        self.scores = nn.Linear(shape.width, OUTPUTS)

    def forward(self, windows: Tensor, bounds: Bounds, bfloat16: bool = False) -> Tensor:
        x = self.stem((windows @ self.whiten).flatten(1))
        with torch.autocast("cpu", enabled=bfloat16):
            x = x.bfloat16() if bfloat16 else x
            for block in self.blocks:
                x = block(x, bounds)
        scores: Tensor = self.scores(x.float())
        return scores


def pack(clips: list[Tensor]) -> tuple[Tensor, Bounds]:
    """The network's input, from each clip's log-mel frames."""
    edges = (WINDOW // 2, WINDOW // 2)
    padded = [pad(clip.T, edges, mode="replicate") for clip in clips]
    windows = [clip.unfold(1, WINDOW, SUBSAMPLING).permute(1, 2, 0) for clip in padded]
    lengths = torch.tensor([len(clip) for clip in windows])
    ends = lengths.cumsum(0)
    bounds = (edge.repeat_interleave(lengths) for edge in (ends - lengths, ends - 1))
    return torch.cat(windows), Bounds(*bounds)


def load_network(weights: Path) -> Network:
    """Takes its shape from the file. Raises ValueError for a file of another kind."""
    try:
        state = torch.load(weights, weights_only=True)
        blocks = sum(name.endswith("squeeze.weight") for name in state)
        width, bottleneck = len(state["stem.affine.weight"]), len(state["blocks.0.squeeze.weight"])
        network = Network(Shape(width, bottleneck, blocks))
        network.load_state_dict(state)
    except UNREADABLE:
        raise ValueError(
            f"{weights} does not hold this network's weights. Name a file that training wrote."
        ) from None
    return network


def save(content: object, path: Path) -> None:
    """Leaves the old file whole if it is stopped."""
    draft = path.with_suffix(".draft")
    with draft.open("wb") as file:
        torch.save(content, file)
    draft.replace(path)
