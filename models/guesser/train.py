"""Train the guesser. DRAWINGS has one {"word", "drawing"} a line, as Quick, Draw! gives them."""

import argparse
from collections.abc import Collection
from pathlib import Path

import numpy as np
import torch
from torch import nn

from models.guesser.examples import Examples, make_examples
from voicegame.games.drawing_files import read_drawings
from voicegame.games.fairy.pictures.guesser import WEIGHTS
from voicegame.games.fairy.pictures.network import LAYERS
from voicegame.games.fairy.pictures.views import Floats

EXAMPLES, STEPS, BATCH = 120_000, 2000, 96
_KERNELS = {"ink": (3, 3), "path": (1, 5)}
CREDIT = (
    "Learnt from The Quick, Draw! Dataset, by Google and its players, CC BY 4.0 "
    "(github.com/googlecreativelab/quickdraw-dataset), and from voicegame's own pictures."
)


def train(examples: Examples, held_out: Collection[int] = ()) -> dict[str, Floats]:
    """Both networks' weights, learnt from no example that came from a held-out drawing."""
    torch.set_num_threads(1)
    torch.manual_seed(0)
    rng = np.random.default_rng(0)
    usable = np.flatnonzero(~np.isin(examples.sources, list(held_out)))
    weights: dict[str, Floats] = {}
    for view, seen in examples.views.items():
        network = _network(view, seen.shape[1], len(examples.names))
        optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.1)
        schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 8e-3, STEPS, pct_start=0.15)
        for batch in np.resize(rng.permutation(usable), (STEPS, BATCH)):
            inputs = torch.from_numpy(seen[batch]).float()
            scores = network(inputs.contiguous(memory_format=torch.channels_last))
            labels = torch.from_numpy(examples.labels[batch])
            optimiser.zero_grad()
            torch.autograd.backward(nn.CrossEntropyLoss(label_smoothing=0.1)(scores, labels))
            optimiser.step()
            schedule.step()
        weights |= _plain_weights(view, network.eval())
    return weights


def _network(view: str, channels: int, pictures: int) -> nn.Sequential:
    rows, columns = _KERNELS[view]
    layers: list[nn.Module] = []
    for width, stride in LAYERS[view]:
        convolution = nn.Conv2d(channels, width, (rows, columns), stride, (rows // 2, columns // 2))
        layers += [convolution, nn.BatchNorm2d(width), nn.ReLU()]
        channels = width
    head = (nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Dropout(0.2), nn.Linear(channels, pictures))
    return nn.Sequential(*layers, *head)


def _plain_weights(view: str, network: nn.Sequential) -> dict[str, Floats]:
    """What `voicegame.games.fairy.pictures.network` reads, with each batch norm folded in."""
    layers = {"last": network[-1]}
    for index in range(len(LAYERS[view])):
        convolution, norm = network[3 * index], network[3 * index + 1]
        assert isinstance(convolution, nn.Conv2d) and isinstance(norm, nn.BatchNorm2d)
        layers[str(index)] = nn.utils.fuse_conv_bn_eval(convolution, norm)
    return {
        f"{view}.{name}.{part}": value.numpy()
        for name, layer in layers.items()
        for part, value in layer.state_dict().items()
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("drawings", type=Path)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    arguments = parser.parse_args()
    examples = make_examples(list(read_drawings(arguments.drawings)), EXAMPLES)
    halved = {name: value.astype(np.float16) for name, value in train(examples).items()}
    notes = {"version": np.array(1), "names": np.array(examples.names), "credit": np.array(CREDIT)}
    np.savez_compressed(arguments.out, allow_pickle=False, **notes, **halved)


if __name__ == "__main__":
    main()
