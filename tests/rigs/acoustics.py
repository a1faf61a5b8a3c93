"""A simulated living room: distance, reverberation, household noise and a cheap loudspeaker."""

import numpy as np
from numpy.typing import NDArray

from voicegame.audio.messages import BLOCK_FRAMES, HEARING_RATE, Pcm

Signal = NDArray[np.float64]
_REVERBERATION_S = 0.4
_CRITICAL_DISTANCE_M = 1.0  # where reflections are as loud as the direct sound
_FIRST_REFLECTION_S = 0.004


def response(rng: np.random.Generator, distance_m: float) -> Signal:
    """The direct sound and a tail of decaying noise, with a power of 1 in all."""
    seconds = np.arange(round(_REVERBERATION_S * HEARING_RATE)) / HEARING_RATE
    tail = rng.normal(size=len(seconds)) * 10 ** (-3 * seconds / _REVERBERATION_S)
    tail[seconds < _FIRST_REFLECTION_S] = 0
    tail *= distance_m / _CRITICAL_DISTANCE_M / np.linalg.norm(tail)
    tail[0] = 1
    return tail / float(np.linalg.norm(tail))


def convolved(signal: Signal, impulse: Signal) -> Signal:
    length = len(signal) + len(impulse) - 1
    size = 1 << length.bit_length()
    return np.fft.irfft(np.fft.rfft(signal, size) * np.fft.rfft(impulse, size))[:length]


def active_rms(signal: Signal) -> float:
    """The level of the blocks that are within 20 dB of the loudest."""
    whole = len(signal) // BLOCK_FRAMES * BLOCK_FRAMES
    power = (signal[:whole].reshape(-1, BLOCK_FRAMES) ** 2).mean(axis=1)
    return float(np.sqrt(power[power >= power.max() / 100].mean()))


def across_the_room(rng: np.random.Generator, word: Pcm, noise: Pcm) -> Pcm:
    """`word` from 2 m, with noise 10 dB under it that starts 2 s before and ends 2 s after."""
    voice = convolved(word / 2, response(rng, 2.0))
    level = active_rms(voice)
    voice = np.pad(voice, 2 * HEARING_RATE)
    household = convolved(noise.astype(float), response(rng, 2.0))[: len(noise)]
    household *= level / 10 ** (10 / 20) / np.sqrt(np.mean(household**2))
    start = rng.integers(len(household))
    return to_pcm(voice + household.take(np.arange(start, start + len(voice)), mode="wrap"))


def through(response: Signal, word: Pcm) -> Pcm:
    """`word` as it reaches the far end of a measured room, at its old level."""
    return peaking_at(np.abs(word.astype(float)).max(), convolved(word.astype(float), response))


def faint(rng: np.random.Generator, word: Pcm) -> Pcm:
    """`word` at -60 dBFS, with a hiss 27 dB under it from a second before until a second after."""
    level = 32768 * 10 ** (-60 / 20)
    voice = np.pad(word * (level / active_rms(word.astype(float))), HEARING_RATE)
    return to_pcm(voice + rng.normal(0, level / 10 ** (27 / 20), len(voice)))


def whispered(rng: np.random.Generator, word: Pcm) -> Pcm:
    """`word` with no pitch and no bass: soft noise in the shape of its spectrum."""
    window, hop = np.sqrt(np.hanning(513)[:-1]), 128
    padded = np.pad(word.astype(float), (256, 512))
    frames = np.lib.stride_tricks.sliding_window_view(padded, len(window))[::hop] * window
    cepstra = np.fft.irfft(np.log(np.abs(np.fft.rfft(frames)) + 1))
    cepstra[:, 28:-27] = 0
    shapes = np.exp(np.fft.rfft(cepstra).real) * np.minimum(1, np.arange(257) / 25) ** 1.5
    breaths = np.fft.irfft(shapes * np.exp(2j * np.pi * rng.random(shapes.shape))) * window
    sound = np.zeros(len(padded))
    for index, breath in enumerate(breaths):
        sound[index * hop : index * hop + len(window)] += breath
    return peaking_at(1500, sound)


def peaking_at(peak: float, sound: Signal | Pcm) -> Pcm:
    """Above 32767, it clips."""
    signal = sound.astype(float)
    return to_pcm(signal * (peak / np.abs(signal).max()))


def distorted(signal: Signal) -> Signal:
    """Soft, lopsided clipping from a third of full scale, as from an overdriven small speaker."""
    driven = signal / 11_000
    return 11_000 * np.tanh(driven + 0.1 * driven**2)


def to_pcm(signal: Signal) -> Pcm:
    """Whole blocks of 16-bit samples."""
    padded = np.pad(signal, (0, -len(signal) % BLOCK_FRAMES))
    return np.rint(padded).clip(-32768, 32767).astype(np.int16)


def trimmed(sound: Pcm) -> Pcm:
    """Without the quiet before and after."""
    loud = np.flatnonzero(np.abs(sound) > np.abs(sound).max() / 50)
    return sound[loud[0] : loud[-1]]


def over_talk(rng: np.random.Generator, word: Pcm, talk: Pcm, under_db: float) -> Pcm:
    """`word`, with talk `under_db` below it from 2.5 s before until 1.5 s after."""
    voice = np.pad(word / 2, (5 * HEARING_RATE // 2, 3 * HEARING_RATE // 2))
    far = talk.take(rng.integers(len(talk)) + np.arange(len(voice)), mode="wrap").astype(float)
    return to_pcm(voice + far * active_rms(voice) / active_rms(far) / 10 ** (under_db / 20))


def drawn_out(word: Pcm) -> Pcm:
    """`word` with its loudest 0.15 s held for a second, by overlapping pieces in phase."""
    sound, hop, held, search = np.pad(word.astype(float), 2000), 240, 2400, 120
    start = int(np.convolve(sound**2, np.ones(held), "valid").argmax())
    start, window = max(start, search), np.hanning(2 * hop + 1)[:-1]
    out, at = np.pad(sound[: start + hop], (0, HEARING_RATE + 2 * hop)), start - hop
    out[start : start + hop] *= window[hop:]
    for end in range(start, start + HEARING_RATE, hop):
        low = start + (end - start) * held // HEARING_RATE - search
        follows = sound[at + hop : at + 3 * hop]
        at = low + int(np.correlate(sound[low : low + 2 * (search + hop)], follows).argmax())
        out[end : end + 2 * hop] += sound[at : at + 2 * hop] * window
    return to_pcm(np.concatenate([out[: end + hop], sound[at + hop :]]))


def stammered(word: Pcm) -> Pcm:
    """`word` after two false starts, as in "p-p-pond"."""
    power = (word.astype(float).reshape(-1, BLOCK_FRAMES) ** 2).mean(axis=1)
    start = max(0, int(np.argmax(power > power.max() / 100)) - 1) * BLOCK_FRAMES
    piece = word[start : start + 7 * BLOCK_FRAMES].astype(float)
    piece *= np.minimum(1, np.arange(len(piece))[::-1] / BLOCK_FRAMES)
    false_start = np.pad(piece, (0, 6 * BLOCK_FRAMES))
    return to_pcm(np.concatenate([word[:start], false_start, false_start, word[start:]]))
