"""The Muon optimiser in single precision. PyTorch's uses bfloat16, which many processors lack."""

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor

_MOMENTUM = 0.95
_STEPS, _QUINTIC = 5, (3.4445, -4.775, 2.0315)  # of the Newton-Schulz iteration


def orthogonalised(matrix: Tensor) -> Tensor:
    """Nearly the same directions, with every singular value near 1."""
    if len(matrix) > matrix.shape[1]:
        return orthogonalised(matrix.T).T
    x, (a, b, c) = matrix / (matrix.norm() + 1e-7), _QUINTIC
    for _ in range(_STEPS):
        gram = x @ x.T
        x = a * x + (b * gram + c * gram @ gram) @ x
    return x


class Muon(torch.optim.Optimizer):  # type: ignore[misc, name-defined, unused-ignore]
    """Steps along orthogonalised Nesterov momentum, by as much as AdamW would at the same rate."""

    def __init__(self, matrices: Iterable[Tensor], weight_decay: float) -> None:
        super().__init__(matrices, {"lr": 0.0, "weight_decay": weight_decay})

    def step(self, closure: Any = None) -> Any:
        (group,) = self.param_groups
        with torch.no_grad():
            for matrix in group["params"]:
                mean = self.state[matrix].setdefault("momentum", torch.zeros_like(matrix))
                mean.lerp_(matrix.grad, 1 - _MOMENTUM)
                update = orthogonalised(matrix.grad.lerp(mean, _MOMENTUM))
                matrix.mul_(1 - group["lr"] * group["weight_decay"])
                matrix.sub_(update, alpha=group["lr"] * 0.2 * max(matrix.shape) ** 0.5)
