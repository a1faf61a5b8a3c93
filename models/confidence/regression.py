"""Logistic regression, by Newton's method."""

from collections.abc import Sequence

import numpy as np

from voicegame.speech.asr.confidence import Confidence, Evidence

Example = tuple[Evidence, bool]  # and whether that answer was really said
_STEPS = 25
_WRONG_COUNTS = 2.0  # the trials hold more answers, and less chatter, than an evening does
# What means the same in any model. Each weight is drawn towards this, which settles those with few
# examples.
PRIOR = Confidence(
    -1.5, Evidence(lead=1.4, lag=-0.6, is_command=-0.6, has_unknown=-1.5, amid_talk=-1.0)
)
_RIDGE = 1.0


def fitted(examples: Sequence[Example]) -> Confidence:
    features = np.array([(1.0, *evidence) for evidence, _ in examples])
    said = np.array([label for _, label in examples], float)
    counts = np.where(said, 1.0, _WRONG_COUNTS)
    prior = np.array([PRIOR.bias, *PRIOR.weights])
    weights = np.zeros_like(prior)
    for _ in range(_STEPS):
        chances = (1 + np.tanh(features @ weights / 2)) / 2
        slope = features.T @ (counts * (chances - said)) + _RIDGE * (weights - prior)
        curve = (features.T * counts * chances * (1 - chances)) @ features + _RIDGE * np.eye(
            len(prior)
        )
        weights -= np.linalg.solve(curve, slope)
    bias, *rest = (round(float(weight), 3) for weight in weights)
    return Confidence(bias, Evidence(*rest))
