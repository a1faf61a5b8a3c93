"""Logistic regression, by Newton's method."""

from collections.abc import Sequence

import numpy as np

from models.confidence.examples import Example
from voicegame.speech.asr.confidence import CAUTIOUS, Confidence, Evidence

_STEPS = 25
_RIDGE = 1.0  # draws each weight towards the cautious one, which settles those with few examples


def fitted(examples: Sequence[Example]) -> Confidence:
    features = np.array([(1.0, *evidence) for evidence, _ in examples])
    said = np.array([label for _, label in examples], float)
    prior = np.array([CAUTIOUS.bias, *CAUTIOUS.weights])
    weights = np.zeros_like(prior)
    for _ in range(_STEPS):
        chances = (1 + np.tanh(features @ weights / 2)) / 2
        slope = features.T @ (chances - said) + _RIDGE * (weights - prior)
        curve = (features.T * chances * (1 - chances)) @ features + _RIDGE * np.eye(len(prior))
        weights -= np.linalg.solve(curve, slope)
    bias, *rest = (round(float(weight), 3) for weight in weights)
    return Confidence(bias, Evidence(*rest))
