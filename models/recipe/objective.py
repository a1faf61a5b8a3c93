"""Lattice-free MMI: the transcript's paths against all phone sequences."""

from collections.abc import Iterable
from itertools import chain, pairwise

import numpy as np
from numba import njit
from numpy.typing import NDArray

from models.recipe.phones import GARBAGE, PHONES, SILENCE

Floats = NDArray[np.float64]


@njit(fastmath=True)  # type: ignore[untyped-decorator, unused-ignore]
def occupancy(
    likelihood: Floats, phone: NDArray[np.int64], moves: Floats, start: Floats, final: Floats
) -> tuple[float, Floats]:
    """Forward-backward over states that each hold one phone; `moves` links them."""
    frames, states = len(likelihood), len(phone)
    entered, stayed = np.zeros((frames, states)), np.zeros((frames, states))
    scale = np.zeros(frames)
    source, target = np.nonzero(moves)
    for t in range(frames):
        if t == 0:
            entered[0] = start
        else:
            stayed[t] = entered[t - 1] + stayed[t - 1]
            for k in range(len(source)):
                entered[t, target[k]] += stayed[t, source[k]] * moves[source[k], target[k]]
        for s in range(states):
            entered[t, s] *= likelihood[t, 2 * phone[s]]
            stayed[t, s] *= likelihood[t, 2 * phone[s] + 1]
        scale[t] = entered[t].sum() + stayed[t].sum() + 1e-300
        entered[t] /= scale[t]
        stayed[t] /= scale[t]
    total = ((entered[-1] + stayed[-1]) * final).sum()
    counts = np.zeros_like(likelihood)
    if total < 1e-200:
        return -1e30, counts
    after = final / total
    for t in range(frames - 1, -1, -1):
        before, entering = np.zeros(states), np.zeros(states)
        for s in range(states):
            counts[t, 2 * phone[s]] += entered[t, s] * after[s]
            counts[t, 2 * phone[s] + 1] += stayed[t, s] * after[s]
            before[s] = after[s] * likelihood[t, 2 * phone[s] + 1] / scale[t]
            entering[s] = after[s] * likelihood[t, 2 * phone[s]] / scale[t]
        for k in range(len(source)):
            before[source[k]] += moves[source[k], target[k]] * entering[target[k]]
        after = np.minimum(before, 1e250)
    return np.log(scale).sum() + np.log(total), counts


def phone_bigram(transcripts: Iterable[list[list[int]]]) -> Floats:
    """The chance of each phone after each other one."""
    counts = np.full((len(PHONES), len(PHONES)), 5.0)
    for words in transcripts:
        for left, right in pairwise([SILENCE, *chain(*words), SILENCE]):
            counts[left, right] += 1
    counts[:, GARBAGE] = 0.01 * counts.sum(1)
    return np.asarray(counts / counts.sum(1, keepdims=True))


def gradient(
    scores: Floats, words: list[list[int]], speech: slice, bigram: Floats
) -> tuple[float, Floats]:
    """The log posterior of `words` within the frames `speech`, and its gradient.

    Silence is optional between the words.
    """
    likelihood = np.exp(np.maximum(scores - scores.max(1, keepdims=True), -30))
    phone = np.array([0, *(p for word in words for p in (*word, 0))])
    size = len(phone)
    moves = np.zeros((size, size))
    steps = np.arange(size - 1)
    moves[steps, steps + 1] = bigram[phone[:-1], phone[1:]]
    pauses = np.nonzero(phone[1:-1] == 0)[0] + 1
    moves[pauses - 1, pauses + 1] = bigram[phone[pauses - 1], phone[pauses + 1]]
    start, final = np.zeros(size), np.zeros(size)
    start[:2] = final[-2:] = 1
    allowed = np.zeros_like(likelihood)
    allowed[:, :2], allowed[speech] = likelihood[:, :2], likelihood[speech]
    right, wanted = occupancy(allowed, phone, moves, start, final)
    if right < -1e29:
        return 0.0, np.zeros_like(scores)
    anywhere = np.ones(len(bigram))
    every, got = occupancy(likelihood, np.arange(len(bigram)), bigram, anywhere, anywhere)
    return right - every, wanted - got
