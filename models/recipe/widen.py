"""Give trained weights every block, and more width, keeping what the network computes."""

import argparse
from pathlib import Path

import torch

from models.recipe.command import run
from models.recipe.network import Network, Shape, load_network, save

NEW_BLOCK_GAIN = 0.01  # at zero, the ReLU after it would pass no gradient


def widened(small: Network, shape: Shape) -> Network:
    """New units get random inputs, and nothing old listens to them yet."""
    large = Network(shape)
    old = small.state_dict()
    for name, new in large.state_dict().items():
        if name not in old:
            if name.endswith("norm.weight"):
                new.fill_(NEW_BLOCK_GAIN)
        elif new.dim() == 2:
            frames = 2 if name.startswith("blocks") else 1
            rows = new[: len(old[name])].zero_()
            for target, source in zip(
                rows.chunk(frames, 1), old[name].chunk(frames, 1), strict=True
            ):
                target[:, : source.shape[1]] = source
        else:
            new.view(-1)[: old[name].numel()] = old[name]
    return large


def widen(weights: Path, out: Path, width: int | None, bottleneck: int | None) -> None:
    torch.manual_seed(0)
    small = load_network(weights)
    now = small.shape
    shape = Shape(width or now.width, bottleneck or now.bottleneck)
    if shape.width < now.width or shape.bottleneck < now.bottleneck:
        raise ValueError(
            f"--width must be at least {now.width}, and --bottleneck at least {now.bottleneck}, "
            f"as in {weights}."
        )
    save(widened(small, shape).state_dict(), out)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--width", type=int, help="units in each wide layer")
    parser.add_argument("--bottleneck", type=int, help="units in each narrow layer")
    run(parser, widen)
