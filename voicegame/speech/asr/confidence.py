"""The chance that an answer was really said, by logistic regression on a few features."""

import json
import math
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from voicegame.engine.question import Stakes

FITTED = Path(__file__).with_name("confidence.json")  # written by models/confidence
ACT_AT: dict[Stakes, float] = {"low": 0.55, "normal": 0.6, "high": 0.75}
# The least chance that is worth a question.
ASK_AT = 0.03  # a lone word gets some reply anyway, so asking costs little
ASK_OVER_TALK_AT = 0.07
ASK_ABOUT_LESS_CLEAR_AT = 0.2
ASK_ABOUT_TALK_AT = 0.55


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


@dataclass(frozen=True)
class Confidence:
    """The weights that turn evidence into a probability."""

    bias: float
    weights: Evidence
    # The grammar weighs bare answers up so many times, to keep a mumbled one among the hypotheses.
    # Only fitted weights allow for that.
    answer_favour: int = 5

    def chance(self, answer: str, evidence: Evidence) -> float:
        """`answer` counts for nothing here, but the fitting needs it to label the evidence."""
        odds = self.bias + sum(w * x for w, x in zip(self.weights, evidence, strict=True))
        return (1 + math.tanh(odds / 2)) / 2


# For any other model, only what means the same in all of them counts. Vosk's own models report
# no reading that is more than 2 behind, and it takes nearly all of that to act.
CAUTIOUS = Confidence(
    -1.5,
    Evidence(lead=1.4, lag=-0.6, is_command=-0.6, has_unknown=-1.5, amid_talk=-1.0),
    answer_favour=1,
)


def confidence_for(fingerprint: str) -> Confidence:
    fitted = json.loads(FITTED.read_text(encoding="utf-8"))
    if fitted["model"] != fingerprint:
        return CAUTIOUS
    return Confidence(fitted["bias"], Evidence(**fitted["weights"]))
