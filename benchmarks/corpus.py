"""Labelled recordings from a manifest, split by speaker."""

import csv
import zlib
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from voicegame.audio.messages import Pcm
from voicegame.audio.recording import read_blocks

QUESTIONS = ("one,two,three,four", "yes,no", "bed,bird,cat,dog,house,tree")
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
        return PARTS[zlib.crc32(self.speaker.encode()) % 2]

    @property
    def question(self) -> str | None:
        """The choices that this clip answers, if it is one of their words."""
        if self.kind not in ("word", "cut_word"):
            return None
        return next((each for each in QUESTIONS if self.text in each.split(",")), None)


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
