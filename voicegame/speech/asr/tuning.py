"""The listener's settings for one speech model, from its folder in `tunings/`."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

from voicegame.engine.question import Stakes
from voicegame.speech.asr.confidence import Confidence, Evidence

Name = Literal["starter", "official"]
TUNINGS = Path(__file__).with_name("tunings")


@dataclass(frozen=True)
class Tuning:
    """`settings.json` is chosen by measuring. `confidence.json` is then fitted."""

    name: Name
    fingerprint: str  # of the model that the confidence was fitted to
    confidence: Confidence
    # The grammar's weights. That of one decoy is 1.
    answer_favour: int  # multiplies a bare answer's, to keep a mumbled one among the hypotheses
    unknown_weight: int
    neighbour_share: float  # of the weight of the answer's word
    form_share: float  # the same, for a small child's form that is certain
    # Levels, as in vad/levels.py.
    peak_db: float  # of an utterance's loudest block
    # A fixed hiss hides breath, reverberation and faint noise, which would be taken for words. It
    # also drowns Kaldi's random dither, which makes scores jump from run to run in near silence.
    hiss_db: float
    high_voice_pace: float  # under 1, it is slowed and so lowered
    lattice_beam: float  # a reading that is missing from a result was at least this far behind
    # The least chance at which an answer is acted on, and a clear lone word is asked about.
    act_at: Mapping[Stakes, float]
    act_over_talk_at: float
    ask_at: float

    @property
    def folder(self) -> Path:
        return TUNINGS / self.name


@cache
def read_tuning(name: Name) -> Tuning:
    settings, fitted = (
        json.loads((TUNINGS / name / file).read_text("utf-8"))
        for file in ("settings.json", "confidence.json")
    )
    confidence = Confidence(fitted["bias"], Evidence(**fitted["weights"]))
    return Tuning(name, fitted["model"], confidence, **settings)


def tuning_for(fingerprint: str) -> Tuning:
    """Any model but the starter is more like the official one."""
    starter = read_tuning("starter")
    return starter if fingerprint == starter.fingerprint else read_tuning("official")
