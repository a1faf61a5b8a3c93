"""Sound that goes on under everything else in a script: noise, or a recording on a loop."""

import re
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from typing import Annotated, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import BeforeValidator, model_validator

from voicegame.audio.messages import BLOCK_FRAMES, BLOCK_S
from voicegame.audio.recording import read_blocks
from voicegame.errors import UserError
from voicegame.store.document import Section
from voicegame.store.values import Number, OptionalPath, between, is_off, one_of

SPEECH_RMS = 2250  # of 32768: the level of `say` in its default voice, which is 0 dB
_NOISE_S, _LONGEST_LOOP_S = 20, 600
_ACTIVE = 10 ** (-30 / 20)  # a block this far below the loud ones is a pause
_SLOPES = {"white": 0.0, "pink": 0.5, "brown": 1.0}  # of amplitude over frequency
_LOWEST_SHARE = 0.01  # of the band: coloured noise is flat below 80 Hz, which few microphones pass

Blocks = NDArray[np.float32]  # [block, frame]


def _without_db(value: object) -> object:
    return re.sub(r"(?i)\s*db$", "", value) if isinstance(value, str) else value


class Background(Section):
    """A script's `background`. With neither noise nor a recording, it is off."""

    noise: Annotated[str | None, one_of(*_SLOPES)] = None
    recording: OptionalPath = None
    level: Annotated[Number, BeforeValidator(_without_db), between(-60, 10, "-60 to 10 dB")] = -20

    @model_validator(mode="before")
    @classmethod
    def _from_one_word(cls, given: object) -> object:
        if not isinstance(given, str):
            return given
        if is_off(given):
            return {}
        if Path(given).suffix:
            return {"recording": given}
        return {"noise": given.lower().removesuffix("noise").strip() or "pink"}

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if self.model_fields_set and bool(self.noise) == bool(self.recording):
            raise ValueError("give either `noise: pink` or `recording: FILE`")
        return self

    def blocks(self) -> Iterator[Blocks]:
        """Blocks without end, at the level. A recording that is silent raises UserError."""
        if self.recording:
            blocks = islice(read_blocks(self.recording), round(_LONGEST_LOOP_S / BLOCK_S))
            sound = np.array(list(blocks), np.float32)
            sound -= sound.mean()
        elif self.noise:
            sound = _noise(_SLOPES[self.noise])
        else:
            return iter(())
        if (rms := active_rms(sound)) < 1:
            raise UserError(f"{self.recording} holds only silence. Choose another recording.")
        return cycle(sound * np.float32(SPEECH_RMS * 10 ** (self.level / 20) / rms))


def active_rms(blocks: Blocks) -> float:
    """The level of a sound, with its pauses left out."""
    powers = np.mean(np.square(blocks), axis=1)
    return float(np.sqrt(powers[powers >= np.percentile(powers, 95) * _ACTIVE**2].mean()))


def _noise(slope: float) -> Blocks:
    white = np.random.default_rng(1).normal(size=round(_NOISE_S / BLOCK_S) * BLOCK_FRAMES)
    spectrum = np.fft.rfft(white)
    spectrum /= np.linspace(0, 1, len(spectrum)).clip(_LOWEST_SHARE) ** slope
    return 1000 * np.fft.irfft(spectrum).astype(np.float32).reshape(-1, BLOCK_FRAMES)
