"""Guessing a picture from its strokes."""

from collections.abc import Sequence

import numpy as np

from voicegame.pictures.pack import load_pack
from voicegame.question import Stroke


def guess(strokes: Sequence[Stroke]) -> list[str]:
    """Every built-in picture's name, the likeliest first."""
    seen = _ink(strokes)
    ranked = sorted(load_pack(None).pictures, key=lambda p: -float(_ink(p.strokes) @ seen))
    return [picture.name for picture in ranked]


def _ink(strokes: Sequence[Stroke]) -> np.ndarray:
    path = np.array([complex(*point) for stroke in strokes for point in stroke] or [0j])
    along = np.append(0, np.abs(np.diff(path)).cumsum())
    path = np.interp(np.linspace(0, along[-1], 200), along, path)
    turn = np.angle(np.diff(path)) % np.pi
    ink = np.sqrt(np.histogramdd((path.real[1:], path.imag[1:], turn), 4)[0].ravel())
    return np.asarray(ink / np.linalg.norm(ink))
