"""The list of recordings to learn from."""

import csv
import re
from dataclasses import dataclass
from pathlib import Path

import charset_normalizer
import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray

RATE = 16_000
CHANNELS = {"": slice(None), "channel=left": slice(0, 1), "channel=right": slice(-1, None)}
_ENCODINGS = ["utf_8", "utf_16"]


@dataclass(frozen=True)
class Recording:
    """One row of the list. With no words, it is noise."""

    path: Path
    channels: slice
    words: list[str]
    child: bool
    synthetic: bool

    def samples(self) -> NDArray[np.float32]:
        """Mono, at 16 kHz, on the 16-bit scale."""
        try:
            sound, rate = soundfile.read(self.path, dtype="float32", always_2d=True)
        except soundfile.LibsndfileError:
            raise ValueError(
                f"{self.path} cannot be read as sound. Convert it to WAV or FLAC, or drop its row."
            ) from None
        mono = sound[:, self.channels].mean(1) * 32768
        return np.asarray(mono if rate == RATE else soxr.resample(mono, rate, RATE))


def read_corpus(corpus: Path) -> list[Recording]:
    """Raises ValueError for a faulty list, before any time is spent on the sound."""
    text = charset_normalizer.from_path(corpus, threshold=1, cp_isolation=_ENCODINGS).best()
    if text is None:
        raise ValueError(f"{corpus} is not Unicode text. Save it as UTF-8.")
    lines = str(text).splitlines()
    rows = csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE, restval="")
    rows.fieldnames = [name.strip().lower() for name in rows.fieldnames or ()]
    if not {"path", "text"} <= set(rows.fieldnames):
        raise ValueError(f"{corpus} must begin with the headings `path` and `text`, between tabs.")
    recordings = [_recording(row, corpus.parent, f"{corpus}, line {rows.line_num}") for row in rows]
    if not recordings:
        raise ValueError(f"{corpus} lists no recordings. Add a row for each below the headings.")
    return recordings


def _recording(row: dict[str, str], folder: Path, place: str) -> Recording:
    def marked(column: str) -> bool:
        mark = row.get(column, "").strip().lower()
        if mark not in ("yes", "no", ""):
            raise ValueError(f"{place}: `{column}` must be `yes`, `no` or empty.")
        return mark == "yes"

    name, _, suffix = row["path"].partition("#")
    path = folder / name
    if suffix not in CHANNELS:
        raise ValueError(f"{place}: `#{suffix}` must be `#channel=left` or `#channel=right`.")
    if not path.is_file():
        raise ValueError(f"{place}: there is no file {path}. Paths start at the list's folder.")
    words = re.findall(r"~?[\w']+", row["text"].lower().replace("\u2019", "'"))
    return Recording(path, CHANNELS[suffix], words, marked("child"), marked("synthetic"))
