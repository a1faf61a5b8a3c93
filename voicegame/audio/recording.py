"""Recordings as people make them, read a little at a time."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray

from voicegame.audio.messages import BLOCK_FRAMES, HEARING_RATE, Pcm
from voicegame.errors import UserError

_READ_FRAMES = 16_384
_RATES = range(4_000, 384_001)
_UNKNOWN_SIZE = 0x7F00_0000  # a recorder that writes to a pipe claims at least this much
_SHORT_CHUNK = re.compile(r"(?:data|SSND) *: (\d+) \(should be (\d+)\)")
_LONGEST_OGG_PAGE = 65_307
_STDERR = 2


class _Stream(soundfile.SoundFile):  # type: ignore[misc]
    def seekable(self) -> bool:
        """Or else soundfile seeks after every read, which garbles an MP3."""
        return False


def read_blocks(path: Path) -> Iterator[Pcm]:
    """The file as mono blocks at the hearing rate. The last is filled up with silence."""
    held = np.zeros(0, np.int16)
    for piece in _resampled(path):
        pcm = np.rint(piece * 32768).clip(-32768, 32767).astype(np.int16)
        held = np.concatenate([held, pcm])
        whole = len(held) - len(held) % BLOCK_FRAMES
        yield from held[:whole].reshape(-1, BLOCK_FRAMES)
        held = held[whole:]
    if len(held):
        yield np.pad(held, (0, BLOCK_FRAMES - len(held)))


def _resampled(path: Path) -> Iterator[NDArray[np.float32]]:
    cut = UserError(f"{path} is cut short or damaged. Copy or record it again.")
    with _opened(path) as (stream, has_mp3_length):
        if stream.samplerate not in _RATES:
            raise UserError(f"{path} has {stream.samplerate} samples a second. Use 8 to 96 kHz.")
        resampler = soxr.ResampleStream(stream.samplerate, HEARING_RATE, 1)
        frames = 0
        while True:
            try:
                with _decoder_hushed():
                    piece = stream.read(_READ_FRAMES, dtype="float32", always_2d=True)
            except soundfile.SoundFileError:
                raise cut from None
            mono = np.nan_to_num(piece).clip(-1, 1).mean(axis=1)
            yield resampler.resample_chunk(mono, last=not len(piece))
            if not len(piece):
                break
            frames += len(piece)
        has_length = has_mp3_length or (stream.format == "FLAC" and stream.frames < _UNKNOWN_SIZE)
        if _has_short_chunk(stream.extra_info) or (has_length and frames < stream.frames):
            raise cut
        if stream.format == "OGG" and path.is_file() and _ends_within_ogg_page(path):
            raise cut
        if not frames:
            raise UserError(f"{path} is empty: it holds no sound. Record it again.")


@contextmanager
def _opened(path: Path) -> Iterator[tuple[_Stream, bool]]:
    try:
        file = path.open("rb", buffering=0)
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}. Check the path.") from None
    with file:
        if path.is_file() and not path.stat().st_size:
            raise UserError(f"{path} is empty. Record it again.")
        has_mp3_length = file.seekable() and _has_mp3_length(file)
        try:
            with _decoder_hushed():
                stream = _Stream(os.dup(file.fileno()))
        except soundfile.SoundFileError:
            cure = "Use a whole WAV, FLAC, Ogg or MP3 file"
            raise UserError(f"{path} is not audio, or is cut short. {cure}.") from None
        with stream:
            yield stream, has_mp3_length and stream.format == "MP3"


def _has_mp3_length(file: BinaryIO) -> bool:
    """Whether the first frame states the length. Without that, the decoder only estimates it."""
    head = file.read(10)
    tag_bytes = sum(byte << 7 * place for place, byte in enumerate(reversed(head[6:])))
    file.seek(10 + tag_bytes if head.startswith(b"ID3") else 0)
    first_frame = file.read(48)
    file.seek(0)
    return b"Xing" in first_frame or b"Info" in first_frame


def _has_short_chunk(log: str) -> bool:
    """libsndfile reads what there is of a cut WAV file, and says so only in its log."""
    sizes = _SHORT_CHUNK.search(log)
    return bool(sizes and int(sizes[2]) + 1 < int(sizes[1]) < _UNKNOWN_SIZE)


def _ends_within_ogg_page(path: Path) -> bool:
    """Many recorders never flag the last page, so only a page that is not whole shows a cut."""
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - _LONGEST_OGG_PAGE))
        page = file.read().rpartition(b"OggS\0")[2]
    count = page[21] if len(page) > 21 else 0  # of segments, whose lengths follow
    return len(page) < 22 + count + sum(page[22 : 22 + count])


@contextmanager
def _decoder_hushed() -> Iterator[None]:
    """The MP3 decoder prints its own complaints."""
    kept = os.dup(_STDERR)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), _STDERR)
        yield
    finally:
        os.dup2(kept, _STDERR)
        os.close(kept)
