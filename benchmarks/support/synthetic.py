"""Phrases in Piper's synthetic voices. Each take is rendered once, and kept beside its voice."""

import hashlib
from functools import cache
from pathlib import Path

import numpy as np
import soundfile
import soxr

from tests.rigs.acoustics import peaking_at, to_pcm
from voicegame.audio.messages import HEARING_RATE, Pcm
from voicegame.speech.tts.piper_worker import load_voice

_voice = cache(load_voice)


def spoken(voice: Path, text: str, higher: float = 1.0, take: int = 0) -> Pcm:
    """`text` in the voice whose .onnx file is `voice`, played `higher` times as fast and high."""
    name = hashlib.sha256((text + " " * take).encode()).hexdigest()[:16]
    kept = voice.with_suffix(".phrases") / f"{name}.flac"
    if not kept.exists():
        chunks = list(_voice(voice).synthesize(text if text[-1] in ".!?]" else f"{text}."))
        sound = np.concatenate([chunk.audio_float_array for chunk in chunks])
        sound = soxr.resample(sound, chunks[0].sample_rate, HEARING_RATE)
        kept.parent.mkdir(exist_ok=True)
        soundfile.write(kept, peaking_at(12_000, sound), HEARING_RATE)
    sound = soundfile.read(kept, dtype="int16")[0].astype(float)
    return to_pcm(soxr.resample(sound, HEARING_RATE * higher, HEARING_RATE))
