"""Recordings as people make them, read a little at a time."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import soundfile
import soxr

from voicegame.audio.messages import BLOCK_FRAMES, HEARING_RATE, Pcm
from voicegame.audio.samples import Samples, rounded
from voicegame.errors import UserError

_READ_FRAMES = 16_384
_RATES = range(4_000, 384_001)
_UNKNOWN_SIZE = 0x7F00_0000  # a recorder that writes to a pipe claims at least this much
_STDERR = 2


class _SoundStream(soundfile.SoundFile):  # type: ignore[misc]
    """A sound file that is read straight through. A seek after each read garbles an MP3."""

    def seekable(self) -> bool:
        return False


def read_blocks(path: Path) -> Iterator[Pcm]:
    """The file as mono blocks at the hearing rate. The last is filled up with silence."""
    held = np.zeros(0, np.int16)
    try:
        for piece in _resampled(path):
            held = np.concatenate([held, rounded(piece * 32768)])
            whole, held = np.split(held, [len(held) - len(held) % BLOCK_FRAMES])
            yield from whole.reshape(-1, BLOCK_FRAMES)
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}. Check the path.") from None
    except soundfile.SoundFileError:
        cure = "Use a whole WAV, FLAC, Ogg or MP3 file"
        raise UserError(f"{path} is empty, cut short or not audio. {cure}.") from None
    if len(held):
        yield np.pad(held, (0, BLOCK_FRAMES - len(held)))


def _resampled(path: Path) -> Iterator[Samples]:
    with path.open("rb") as file, _stderr_discarded():
        stream = _SoundStream(os.dup(file.fileno()))
    with stream:
        if stream.samplerate not in _RATES:
            raise UserError(f"{path} has {stream.samplerate} samples a second. Use 8 to 96 kHz.")
        resampler = soxr.ResampleStream(stream.samplerate, HEARING_RATE, 1)
        frames, ended = 0, False
        while not ended:
            with _stderr_discarded():
                piece = stream.read(_READ_FRAMES, dtype="float32", always_2d=True)
            frames, ended = frames + len(piece), not len(piece)
            yield resampler.resample_chunk(np.nan_to_num(piece).clip(-1, 1).mean(axis=1), ended)
        if not frames or _is_cut(path, stream, frames):
            raise soundfile.SoundFileError


def _is_cut(path: Path, stream: _SoundStream, frames: int) -> bool:
    """libsndfile reads what there is of a cut file. For WAV and Ogg, only its log tells."""
    if sizes := re.search(r"(?:data|SSND) *: (\d+) \(should be (\d+)\)", stream.extra_info):
        return int(sizes[2]) + 1 < int(sizes[1]) < _UNKNOWN_SIZE
    if stream.format in ("FLAC", "MP3") and frames < stream.frames < _UNKNOWN_SIZE:
        # Without one of these tags, an MP3's length is only an estimate.
        return stream.format == "FLAC" or bool(re.search(b"(Xing|Info)\0\0\0", path.read_bytes()))
    return "Junk after the last page" in stream.extra_info


@contextmanager
def _stderr_discarded() -> Iterator[None]:
    """The MP3 decoder prints its own complaints."""
    with os.fdopen(os.dup(_STDERR), "wb") as kept, Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), _STDERR)
        try:
            yield
        finally:
            os.dup2(kept.fileno(), _STDERR)
