"""The network as Kaldi's `final.mdl`."""

import struct

import numpy as np
import torch
from torch import Tensor

from models.recipe.network import BLOCKS, Block, Layer, Network
from models.recipe.phones import PHONES, SUBSAMPLING


def final_mdl(network: Network) -> bytes:
    return b"\0B" + _transition_model() + _nnet3(network)


def _int(value: int) -> bytes:
    return struct.pack("<bi", 4, value)


def _float(value: float) -> bytes:
    return struct.pack("<bf", 4, value)


def _ints(values: list[int]) -> bytes:
    return _int(len(values)) + struct.pack(f"<{len(values)}i", *values)


def _floats(values: Tensor) -> bytes:
    header = (b"FV " if values.dim() == 1 else b"FM ") + b"".join(map(_int, values.shape))
    return header + bytes(values.detach().numpy().astype("<f4").tobytes())


def _transition_model() -> bytes:
    """Kaldi's chain topology. Kaldi phone 5p + place + 1 is phone p at that place in a word."""
    ids = list(range(1, 5 * len(PHONES) + 1))
    emitting = _int(0) + _int(1) + _int(2) + _int(0) + _float(0.5) + _int(1) + _float(0.5)
    topology = _ints(ids) + _ints([-1] + [0] * len(ids)) + _int(-1) + _int(1) + _int(2)
    topology += emitting + _int(-1) + _int(-1) + _int(0)
    rows = ((i, 0, 2 * ((i - 1) // 5), 2 * ((i - 1) // 5) + 1) for i in ids)
    tuples = _int(len(ids)) + b"".join(_int(value) for row in rows for value in row)
    halves = _floats(torch.full((2 * len(ids) + 1,), float(np.log(0.5))))
    return (
        b"<TransitionModel> <Topology> %s</Topology> <Tuples> %s</Tuples> "
        b"<LogProbs> %s</LogProbs> </TransitionModel> " % (topology, tuples, halves)
    )


def _nnet3(network: Network) -> bytes:
    nodes, parts = ["input-node name=input dim=40"], []

    def add(name: str, source: str, kind: bytes, body: bytes) -> str:
        nodes.append(f"component-node name={name} component={name} input={source}")
        parts.append(b"<ComponentName> %s <%s> %s</%s> " % (name.encode(), kind, body, kind))
        return name

    def affine(name: str, source: str, weight: Tensor, bias: Tensor) -> str:
        body = b"<LinearParams> " + _floats(weight) + b"<BiasParams> " + _floats(bias)
        return add(name, source, b"FixedAffineComponent", body)

    def layer(name: str, source: str, part: Layer, weight: Tensor) -> str:
        norm = part.norm.state_dict()
        gain = norm["weight"] / (norm["running_var"] + part.norm.eps).sqrt()
        affine(name, source, weight * gain[:, None], norm["bias"] - norm["running_mean"] * gain)
        empty = _floats(torch.zeros(0))
        body = b"<Dim> %s<ValueAvg> %s<DerivAvg> %s<Count> " % (
            _int(network.shape.width),
            empty,
            empty,
        )
        return add(f"{name}.relu", name, b"RectifiedLinearComponent", body + _float(0))

    window = "Append(" + ", ".join(f"Offset(input, {t})" for t in range(-2, 3)) + ")"
    whitened = network.stem.affine.weight @ torch.kron(torch.eye(5), network.whiten.T.contiguous())
    x = layer("stem", window, network.stem, whitened)
    for index, block in enumerate(network.blocks):
        assert isinstance(block, Block)
        weight = block.squeeze.weight
        back = f"Append(Offset({x}, {SUBSAMPLING * block.wiring.squeeze}), {x})"
        narrow = affine(f"squeeze{index}", back, weight, torch.zeros(len(weight)))
        pair = f"Append({narrow}, Offset({narrow}, {SUBSAMPLING * block.wiring.expand}))"
        wide = layer(f"expand{index}", pair, block.expand, block.expand.affine.weight)
        body = b"<Dim> " + _int(network.shape.width) + b"<BackpropScale> " + _float(1)
        x = add(
            f"sum{index}", f"Sum(Scale({block.wiring.bypass}, {x}), {wide})", b"NoOpComponent", body
        )
    affine("scores", x, network.scores.weight, network.scores.bias)
    nodes.append("output-node name=output input=scores objective=linear")
    wirings = BLOCKS[: network.shape.blocks]
    offsets = [SUBSAMPLING * step for each in wirings for step in (each.squeeze, each.expand)]
    left, right = (_int(2 + sum(max(0, side * each) for each in offsets)) for side in (-1, 1))
    return b"<Nnet3> \n%s\n\n<NumComponents> %s%s</Nnet3> %s" % (
        "\n".join(nodes).encode(),
        _int(len(parts)),
        b"".join(parts),
        b"<LeftContext> %s<RightContext> %s<Priors> %s" % (left, right, _floats(torch.zeros(0))),
    )
