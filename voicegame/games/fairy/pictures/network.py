"""Running the guesser's two small convolutional networks, with numpy alone."""

from collections.abc import Mapping

import numpy as np

from voicegame.games.fairy.pictures.views import Floats

Weights = Mapping[str, Floats]
# For each view, each layer's channels and stride. The last layer has one channel per picture.
LAYERS = {
    "ink": ((32, 1), (64, 2), (64, 1), (96, 2), (96, 1)),
    "path": ((48, 1), (64, 2), (96, 2), (96, 2), (96, 1)),
}


def log_odds(weights: Weights, view: str, batch: Floats) -> Floats:
    """Each picture's log probability, for each of [drawing, channel, row, column]."""
    x = batch.transpose(0, 2, 3, 1)
    for index, (_, stride) in enumerate(LAYERS[view]):
        x = _convolved(x, weights[f"{view}.{index}.weight"], stride)
        x = np.maximum(x + weights[f"{view}.{index}.bias"], 0)
    scores = x.mean((1, 2)) @ weights[f"{view}.last.weight"].T + weights[f"{view}.last.bias"]
    return np.asarray(scores - np.logaddexp.reduce(scores, 1, keepdims=True))


def _convolved(x: Floats, kernel: Floats, stride: int) -> Floats:
    channels, _, rows, columns = kernel.shape
    padded = np.pad(x, ((0, 0), (rows // 2,) * 2, (columns // 2,) * 2, (0, 0)))
    windows = np.lib.stride_tricks.sliding_window_view(padded, (rows, columns), (1, 2))
    windows = windows[:, ::stride, ::stride]
    flat = windows.reshape(-1, kernel[0].size) @ kernel.reshape(channels, -1).T
    return flat.reshape(*windows.shape[:3], channels)
