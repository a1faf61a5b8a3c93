"""How often a speech model alone, with no listener, picks the word that was said."""

import argparse
import json
import time
import zlib
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import soundfile
import vosk
from numpy.typing import NDArray

from benchmarks.support.corpus import PARTS, Clip, read_manifest

Sound = NDArray[np.float64]
RATE = 16_000
MARGIN = int(0.4 * RATE)  # before and after each word
GROUPS = {"Game words": "game_word", "Adults' words": "word", "Children's words": "cut_word"}


def _sound(clip: Clip) -> Sound:
    return np.asarray(soundfile.read(clip.path)[0])


def _loudness(sound: Sound) -> Sound:
    """Mean power over the 50 ms around each sample."""
    energy = np.pad(sound**2, 400).cumsum()
    return np.asarray(np.asarray(energy[800:] - energy[:-800]) / 800)


def _level(sound: Sound) -> float:
    """RMS over the part that is within 20 dB of the loudest."""
    loudness = _loudness(sound)
    return float(np.sqrt(loudness[loudness >= loudness.max() / 100].mean()))


def talked_over(talk: Sound, word: Sound) -> Sound:
    """Another talker, 10 dB down, from 0.4 s before the word to 0.4 s after."""
    loudness = _loudness(word)
    first, *_, last = np.flatnonzero(loudness >= loudness.max() / 1000)
    mixed = np.pad(word, MARGIN)[first : last + 2 * MARGIN]
    other = np.resize(np.roll(talk, -zlib.crc32(word.tobytes())), len(mixed))
    return np.asarray(mixed + other * _level(word) / _level(other) * 10 ** (-10 / 20))


def drawn_out(word: Sound) -> Sound:
    """The loudest 0.12 s lasts a second, by overlap-add of matching pieces (WSOLA)."""
    word, hop, slack = np.pad(word, 2000), 200, 100
    peak = int(_loudness(word).argmax())
    start, end = peak - 960, peak + 960
    out, window, at = np.zeros(RATE + hop), np.hanning(2 * hop), start
    out[:hop] = word[start : start + hop] * window[hop:]
    for place in range(0, RATE - hop + 1, hop):
        near = start + place * (end - start) // RATE - slack
        fit = np.correlate(word[near : near + 2 * slack + 2 * hop], word[at : at + 2 * hop])
        chosen = near + int(fit.argmax()) if place else start
        out[place : place + 2 * hop] += word[chosen : chosen + 2 * hop] * window
        at = chosen + hop
    return np.concatenate([word[:start], out[:RATE], word[at:]])


def stammered(word: Sound) -> Sound:
    """The start, until it first comes within 6 dB of the loudest, is said twice beforehand."""
    loudness = _loudness(word)
    first, vowel = (int((loudness >= loudness.max() / ratio).argmax()) for ratio in (1000, 4))
    onset = word[first : vowel + 480]
    onset = np.pad(onset * np.minimum(1, np.arange(len(onset), 0, -1) / 240), (0, 2000))
    return np.concatenate([onset, onset, word[first:]])


def clipped(word: Sound) -> Sound:
    """Overdriven by 18 dB."""
    return np.asarray((word * 8 / np.abs(word).max()).clip(-1, 1))


def whispered(word: Sound) -> Sound:
    """Noise through the word's own linear-prediction filters."""
    rng, size, order = np.random.default_rng(0), 512, 18
    bright = np.pad(np.diff(word), size)
    out, window = np.zeros(len(bright)), np.hanning(size)
    lags = np.abs(np.arange(order)[:, None] - np.arange(order))
    for at in range(0, len(bright) - size, size // 4):
        frame = bright[at : at + size] * window
        echo = np.correlate(frame, frame, "full")[size - 1 : size + order]
        weights = np.linalg.solve(echo[lags] + np.eye(order) * (1e-6 * echo[0] + 1e-12), echo[1:])
        shape = np.sqrt(abs(echo[0] - weights @ echo[1:])) / np.fft.rfft([1, *-weights], size)
        out[at : at + size] += np.fft.irfft(np.fft.rfft(rng.normal(size=size)) * shape) * window
    return np.asarray(out * _level(word) / _level(out) / 4)


def heard(recogniser: vosk.KaldiRecognizer, sound: Sound) -> str:
    pcm = (sound.clip(-1, 1) * 32767).astype("<i2").tobytes()
    results = [recogniser.Result()] if recogniser.AcceptWaveform(pcm) else []
    results.append(recogniser.FinalResult())
    return " ".join(word for result in results for word in json.loads(result)["text"].split())


def measure(manifest: Path, model: Path, part: str) -> None:
    every, clips = read_manifest(manifest), read_manifest(manifest, part)
    talk = np.concatenate([_sound(clip) for clip in clips if clip.kind == "talk"])
    changes: dict[str, Callable[[Sound], Sound]] = {
        "Clean": np.asarray,
        "Talker 10 dB down": partial(talked_over, talk),
        "Drawn out": drawn_out,
        "Stammered": stammered,
        "Clipped": clipped,
        "Whispered": whispered,
    }
    vosk.SetLogLevel(-1)
    loaded = vosk.Model(str(model))
    print("| | Choices | Clips |", " | ".join(changes), "|\n" + "|---" * (len(changes) + 3) + "|")
    cpu = seconds = 0.0
    for name, kind in GROUPS.items():
        choices = sorted({clip.text for clip in every if clip.kind == kind})
        recogniser = vosk.KaldiRecognizer(loaded, RATE, json.dumps(choices))
        said = [(clip.text, _sound(clip)) for clip in clips if clip.kind == kind]
        cells = []
        for label, change in changes.items():
            sounds = [np.pad(change(word), 0 if "dB" in label else MARGIN) for _, word in said]
            began = time.process_time()
            texts = [heard(recogniser, sound) for sound in sounds]
            cpu += time.process_time() - began
            seconds += sum(map(len, sounds)) / RATE
            right = sum(got == text for got, (text, _) in zip(texts, said, strict=True))
            cells.append(f"{right / len(said):.0%}")
        print(f"| {name} | {len(choices)} | {len(said)} |", " | ".join(cells), "|")
    print(f"\nDecoding took {cpu / seconds:.4f} s of CPU for each second of sound.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("manifest", type=Path, help="columns: path, kind, text, speaker, child")
    parser.add_argument("--model", type=Path, default=Path(__file__).parents[2] / "models/starter")
    parser.add_argument("--part", choices=PARTS, default="tune", help="which speakers")
    arguments = parser.parse_args()
    if not arguments.manifest.is_file():
        parser.error(f"There is no file {arguments.manifest}. Name a manifest of recordings.")
    if not (arguments.model / "am").is_dir():
        parser.error(f"{arguments.model} holds no Vosk model. Name a folder with `am` in it.")
    measure(**vars(arguments))
