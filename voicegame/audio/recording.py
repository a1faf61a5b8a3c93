"""Recordings as people make them, read a little at a time."""

import io
import os
import re
import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import soundfile
import soxr

from voicegame.audio.dsp.channels import ChannelSelector
from voicegame.audio.messages import BLOCK_FRAMES, BLOCK_S, HEARING_RATE, Pcm
from voicegame.audio.samples import Samples, rounded
from voicegame.errors import UserError

_READ_TICKS = 50
_RATES = range(4_000, 384_001)
_UNKNOWN_SIZE = 0x7F00_0000  # a recorder that writes to a pipe claims at least this much
_STDERR = 2
_UNREAD_FORMATS = {
    rb"....ftyp": "an m4a or MP4 file",
    rb"\x1a\x45\xdf\xa3": "a WebM or Matroska file",
    rb"\xff[\xf1\xf9]": "an AAC file",
    rb"#!AMR": "an AMR file",
    rb"\x30\x26\xb2\x75": "a WMA file",
}


class _SoundStream(soundfile.SoundFile):  # type: ignore[misc]
    """A sound file that is read straight through. A seek after each read garbles an MP3."""

    def seekable(self) -> bool:
        return False


def read_blocks(path: Path) -> Iterator[Pcm]:
    """The voice's channel, as blocks at the hearing rate. The last is filled up with silence."""
    held = np.zeros(0, np.int16)
    try:
        for piece in _resampled(path):
            held = np.concatenate([held, rounded(piece)])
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
    source = _source(path)
    with _stderr_discarded():
        stream = _SoundStream(source)
    with stream:
        if stream.samplerate not in _RATES:
            raise UserError(f"{path} has {stream.samplerate} samples a second. Use 8 to 96 kHz.")
        select, tick = ChannelSelector(stream.channels), round(stream.samplerate * BLOCK_S)
        resampler = soxr.ResampleStream(stream.samplerate, HEARING_RATE, 1)
        frames = 0
        while True:
            with _stderr_discarded():
                piece = stream.read(_READ_TICKS * tick, dtype="float32", always_2d=True)
            if not len(piece):
                break
            frames += len(piece)
            ticks = np.split(
                np.nan_to_num(piece).clip(-1, 1) * 32768, range(tick, len(piece), tick)
            )
            yield resampler.resample_chunk(np.concatenate([select(each) for each in ticks]))
        yield resampler.resample_chunk(np.zeros(0, np.float32), last=True)
        if not frames or _is_cut(path, stream, frames):
            raise soundfile.SoundFileError


def _source(path: Path) -> int | io.BytesIO:
    """A descriptor for libsndfile or, for audio that came through a pipe, the mended content."""
    with path.open("rb", buffering=0) as opened:
        file = opened if opened.seekable() else io.BytesIO(opened.read())
        head, size = file.read(4096), file.seek(0, os.SEEK_END)
        file.seek(0)
        for signature, name in _UNREAD_FORMATS.items():
            if re.match(signature, head, re.DOTALL):
                words = "ffmpeg", "-i", path.absolute(), f"{path.absolute()}.wav"
                cure = f"Convert it with: {shlex.join(map(str, words))}"
                raise UserError(f"{path} is {name}, which I cannot read. {cure}")
        # A recorder that writes to a pipe cannot go back to put the true lengths in the header.
        if wav := re.match(rb"RIFF(....)WAVE.*?data(....)", head, re.DOTALL):
            whole, data = (int.from_bytes(field, "little") for field in wav.groups())
            if whole + 8 != size and data < (size - wav.end()) / 2:
                file = io.BytesIO(file.read())
                file.getbuffer()[wav.start(2) : wav.end()] = b"\xff" * 4
        return file if isinstance(file, io.BytesIO) else os.dup(file.fileno())


def _is_cut(path: Path, stream: _SoundStream, frames: int) -> bool:
    """libsndfile reads what there is of a cut file. For WAV and Ogg, only its log tells."""
    if sizes := re.search(r"(?:data|SSND) *: (\d+) \(should be (\d+)\)", stream.extra_info):
        return int(sizes[2]) + 1 < int(sizes[1]) < _UNKNOWN_SIZE
    if stream.format in ("FLAC", "MP3") and frames < stream.frames < _UNKNOWN_SIZE:
        # Without one of these tags, an MP3's length is only an estimate.
        content = path.read_bytes() if path.is_file() else b""
        return stream.format == "FLAC" or bool(re.search(b"(Xing|Info)\0\0\0", content))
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
