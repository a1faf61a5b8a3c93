"""The chance that an answer was really said, by logistic regression on a few features."""

import json
import math
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from voicegame.engine.question import Stakes

FITTED = Path(__file__).with_name("confidence.json")  # written by models/confidence
ACT_AT: dict[Stakes, float] = {"low": 0.55, "normal": 0.7, "high": 0.8}
ASK_AT = 0.08  # a lone word gets some reply anyway, so asking costs little
ASK_ABOUT_TALK_AT = 0.5
LONGEST_LEAD = 6.0


class Evidence(NamedTuple):
    """What speaks for and against one answer.

    Scores are natural logarithms of likelihood, all from one result of one recogniser.
    """

    lead: float = 0.0  # over all other readings together; 0 if it is behind them
    lag: float = 0.0  # behind them; 0 if it leads
    lead_over_answers: float = 0.0  # over the other answers alone; negative if it is behind
    phones: float = 0.0  # the logarithm of how many it has
    other_words: float = 0.0  # the logarithm of how many words the best reading has
    is_command: float = 0.0
    in_sentence: float = 0.0
    has_unknown: float = 0.0  # some of the sound was no word
    clearance: float = 0.0  # tens of decibels over the room's noise and talk
    over_talk: float = 0.0  # it stood above steady talk
    amid_talk: float = 0.0  # it came just after talk, and was no louder
    answers: float = 0.0  # the logarithm of how many the question has, for a stray word to be like


@dataclass(frozen=True)
class Confidence:
    """The weights that turn evidence into a probability."""

    bias: float
    weights: Evidence

    def chance(self, answer: str, evidence: Evidence) -> float:
        """`answer` counts for nothing here, but the fitting needs it to label the evidence."""
        odds = self.bias + sum(w * x for w, x in zip(self.weights, evidence, strict=True))
        return (1 + math.tanh(odds / 2)) / 2


# For any other model, only what means the same in all of them counts. Vosk's own models report
# no reading that is more than 2 behind, and it takes nearly all of that to act.
CAUTIOUS = Confidence(
    -1.2, Evidence(lead=1.4, lag=-0.6, is_command=-0.6, has_unknown=-1.5, amid_talk=-1.5)
)


def confidence_for(fingerprint: str) -> Confidence:
    fitted = json.loads(FITTED.read_text(encoding="utf-8"))
    if fitted["model"] != fingerprint:
        return CAUTIOUS
    return Confidence(fitted["bias"], Evidence(**fitted["weights"]))
