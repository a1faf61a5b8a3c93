"""Labelled recordings from a manifest, split by speaker."""

import csv
import zlib
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from voicegame.audio.messages import Pcm
from voicegame.audio.recording import read_blocks

PARTS = ("tune", "test", "all")


@dataclass(frozen=True)
class Clip:
    """One row of a manifest."""

    path: Path
    kind: str
    text: str
    speaker: str
    child: bool

    def samples(self) -> Pcm:
        return np.concatenate(list(read_blocks(self.path)))

    @property
    def part(self) -> str:
        """The outside words all have one speaker, so they are split by word."""
        key = self.text if self.kind == "outside_word" else self.speaker
        return PARTS[zlib.crc32(key.encode()) % 2]


def read_manifest(manifest: Path, part: str = "all") -> list[Clip]:
    """A tab-separated file with the columns path, kind, text, speaker and child."""
    with manifest.open(encoding="utf-8", newline="") as file:
        clips = [
            Clip(
                manifest.parent / row["path"],
                row["kind"],
                row["text"],
                row["speaker"] or row["path"],
                row["child"] == "yes",
            )
            for row in csv.DictReader(file, delimiter="\t")
        ]
    return [clip for clip in clips if part in (clip.part, "all")]
