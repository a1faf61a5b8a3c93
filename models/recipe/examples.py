"""Batches of examples: cuts in a new voice and timing, in a room with noise and other talkers."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from models.recipe.cuts import Cut, chances, cut_up
from models.recipe.features import Floats, excerpt, mel_power
from models.recipe.phones import BANDS, GARBAGE, SUBSAMPLING
from models.recipe.room import below, hum, level, recorded, reverberant, through
from models.recipe.store import Aligned
from models.recipe.timing import retimed
from models.recipe.voice import revoiced

BATCH = 4096  # output frames; one size for all batches lets PyTorch keep its kernels
REVERBERANT, TALKED_OVER, NOISY, HUMMING = 0.55, 0.35, 0.35, 0.7  # shares of the examples
MEASURED = 0.7  # of the reverberant ones, if there are measured rooms
GARBAGE_RATE = 0.03  # words hidden behind the garbage phone, which becomes Vosk's [unk]
# In frames. Farther from the words, the network could not hear that a talker is the quieter one.
LONGEST_LEAD, LONGEST_TAIL = 42, 60


class Example(NamedTuple):
    """Log-mel frames, the words in them, and the output frames outside which all is silence."""

    log_mel: Floats
    words: list[list[int]]
    speech: slice


class Examples:
    """Makes batches from prepared recordings."""

    def __init__(
        self,
        recordings: list[Aligned],
        game_words: Iterable[list[int]] = (),
        rooms: Sequence[Floats] = (),
    ) -> None:
        self._rooms = rooms
        kinds = cut_up(recordings)
        self.cuts = [cut for cuts in kinds.values() for cut in cuts]
        self._odds = chances(kinds, game_words).cumsum()[:-1]
        self._talk = kinds.get("adult phrase", self.cuts)
        self._noises = [mel_power(each.power) for each in recordings if not each.words]
        if not self.cuts or not self._noises:
            raise ValueError("Training needs speech and noise. Prepare recordings of both.")

    def batch(self, rng: Generator) -> list[Example]:
        """What room the words leave is filled with noise alone."""
        examples, room, misfits = [], BATCH * SUBSAMPLING, 0
        while misfits < 3:
            example = self._spoken(rng, self.cuts[self._odds.searchsorted(rng.random())])
            if len(example.log_mel) < room - 150:
                examples.append(example)
                room -= len(example.log_mel)
            else:
                misfits += 1
        noise = self._noise(rng, room)
        noise += below(hum(rng, room), level(noise), rng.uniform(0, 40))
        return [*examples, Example(recorded(rng, noise), [], slice(0, 0))]

    def _spoken(self, rng: Generator, cut: Cut) -> Example:
        voice = revoiced(rng, retimed(rng, cut.power), cut.child)
        start = int(rng.integers(LONGEST_LEAD))
        end = start + len(voice)
        outputs = (end + int(rng.integers(LONGEST_TAIL))) // SUBSAMPLING + 1
        power: Floats = np.zeros((outputs * SUBSAMPLING, BANDS), np.float32)
        power[start:end] = voice
        power = self._in_room(rng, power)
        loud = level(power[start:end])
        if rng.random() < TALKED_OVER:
            power += below(self._talker(rng, len(power)), loud, rng.uniform(6, 25))
        if rng.random() < NOISY:
            power += below(self._noise(rng, len(power)), loud, rng.uniform(6, 30))
        if rng.random() < HUMMING:
            power += below(hum(rng, len(power)), loud, rng.uniform(12, 50))
        words = [[GARBAGE] if rng.random() < GARBAGE_RATE else word for word in cut.words]
        speech = slice(max(0, start // SUBSAMPLING - 1), end // SUBSAMPLING + 3)
        return Example(recorded(rng, power), words, speech)

    def _noise(self, rng: Generator, frames: int) -> Floats:
        return excerpt(rng, self._noises[rng.integers(len(self._noises))], frames)

    def _talker(self, rng: Generator, frames: int) -> Floats:
        talk = self._talk[rng.integers(len(self._talk))].power
        return self._in_room(rng, mel_power(excerpt(rng, talk, frames), rng.uniform(0.9, 1.2)))

    def _in_room(self, rng: Generator, power: Floats) -> Floats:
        if rng.random() >= REVERBERANT:
            return power
        if self._rooms and rng.random() < MEASURED:
            return through(rng, power, self._rooms[int(rng.integers(len(self._rooms)))])
        return reverberant(rng, power)
