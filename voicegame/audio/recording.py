"""Recordings as people make them, read a little at a time."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile
import soxr

from voicegame.errors import UserError
from voicegame.messages import BLOCK_FRAMES, HEARING_RATE, Pcm

_READ_FRAMES = 16_384


def read_blocks(path: Path) -> Iterator[Pcm]:
    """The file as mono blocks at the hearing rate. The last is filled up with silence."""
    try:
        file = soundfile.SoundFile(path)
    except soundfile.SoundFileError:
        raise UserError(f"{path} is not a recording. Use WAV, FLAC, Ogg or MP3.") from None
    with file:
        resampler = soxr.ResampleStream(file.samplerate, HEARING_RATE, 1)
        held = np.zeros(0, np.float32)
        last = False
        while not last:
            chunk = file.read(_READ_FRAMES, dtype="float32", always_2d=True).mean(axis=1)
            last = len(chunk) < _READ_FRAMES
            held = np.concatenate([held, resampler.resample_chunk(chunk, last)])
            if last:
                held = np.pad(held, (0, -len(held) % BLOCK_FRAMES))
            whole = len(held) - len(held) % BLOCK_FRAMES
            pcm = np.clip(np.rint(held[:whole] * 32768), -32768, 32767).astype(np.int16)
            yield from pcm.reshape(-1, BLOCK_FRAMES)
            held = held[whole:]
