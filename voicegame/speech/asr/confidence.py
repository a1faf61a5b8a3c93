"""The chance that an answer was really said, by logistic regression on a few features."""

import math
from dataclasses import dataclass
from typing import NamedTuple


class Evidence(NamedTuple):
    """What speaks for and against one answer.

    Scores are natural logarithms of likelihood, all from one result of one recogniser.
    """

    lead: float = 0.0  # over all other readings together; 0 if it is behind them
    lag: float = 0.0  # behind them; 0 if it leads
    lead_over_answers: float = 0.0  # over the other answers alone; negative if it is behind
    crowding: float = 0.0  # how far short of the beam a full list of readings ends
    has_unknown: float = 0.0  # some of the sound was no word, or all of it in the best reading
    odd_pairs: float = 0.0  # of its words, which no expected sentence has in a row
    is_suggested: float = 0.0  # its words would be asked about, even if they were typed
    is_command: float = 0.0
    command_phones: float = 0.0  # the logarithm of how many; a long one is seldom heard by chance
    command_excess: float = 0.0  # the logarithm of how much of the voice its words leave out
    faintness: float = 0.0  # tens of decibels short of 20 dB over the room's noise and talk
    over_talk: float = 0.0  # it stood as far above steady talk as a nearer voice does
    amid_talk: float = 0.0  # it came just after talk, and was no louder
    answers: float = 0.0  # the logarithm of how many the question has, for a stray word to be like
    form_rarity: float = 0.0  # minus the logarithm of the chance of the child's form that was heard
    is_other_word: float = 0.0  # that form is an everyday word too
    excess: float = 0.0  # as for a command
    is_synonym: float = 0.0  # it lacks the answer's plainest phrase, which is what is mostly said
    faint_lead: float = 0.0  # `lead` times `faintness`, since noise can fake a lead


@dataclass(frozen=True)
class Confidence:
    """The weights that turn evidence into a probability."""

    bias: float
    weights: Evidence

    def chance(self, answer: str, evidence: Evidence) -> float:
        """`answer` counts for nothing here, but the fitting needs it to label the evidence."""
        odds = self.bias + sum(w * x for w, x in zip(self.weights, evidence, strict=True))
        return (1 + math.tanh(odds / 2)) / 2
