"""Gathers the evidence about an answer from one result of the recogniser, and from the sound."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from voicegame.audio.messages import BLOCK_S
from voicegame.engine.phrases.index import core
from voicegame.engine.phrases.phonology.pronunciations import pronunciations, sound_the_same
from voicegame.engine.phrases.spelling import tokens
from voicegame.speech.asr.confidence import Evidence
from voicegame.speech.asr.grammar import UNKNOWN
from voicegame.speech.asr.readings import Readings
from voicegame.speech.asr.recogniser import ALTERNATIVES, Hypothesis

_LONGEST_LEAD = 6.0
_WORD_EDGE_S = 0.06
_MOST_ODD_PAIRS = 4
_NEARER_DB = (8, 22)  # less may be the talk's own stress, and with more the talk hardly matters


@dataclass(frozen=True)
class Circumstances:
    """How an utterance sounded, apart from its words."""

    seconds: float = 0.5
    clearance_db: float = 30.0  # over the room's noise and talk
    over_talk: bool = False
    amid_talk: bool = False
    voiced_s: tuple[float, ...] = ()  # the time of each block that was loud enough to be its voice

    def unexplained_s(self, hypothesis: Hypothesis) -> float:
        """How much of the voice lies outside the hypothesis's words."""
        spans = [(start - _WORD_EDGE_S, end + _WORD_EDGE_S) for start, end in hypothesis.spans]
        return BLOCK_S * sum(not any(a < at < b for a, b in spans) for at in self.voiced_s)


def evidence_for(
    hypothesis: Hypothesis, read: Readings, how: Circumstances, lattice_beam: float
) -> Evidence:
    """`hypothesis` is the best reading that gives its answer."""
    meaning, best, last = read[hypothesis], next(iter(read)), next(reversed(read))
    assert meaning
    answer, matcher = meaning.match.answer, meaning.asked.matcher
    own = [each for each, m in read.items() if m and m.match.answer == answer]
    # "Nail" speaks against a sure "snail", though it is worth a question by itself.
    own = [each for each in own if hypothesis.is_other_word or not each.is_other_word]
    rivals = [
        rival
        for rival in read
        if rival not in own
        and (rival.is_other_word or not any(sound_the_same(rival.said, each.said) for each in own))
    ]
    unseen = best.score - lattice_beam

    def lead_over(others: Iterable[Hypothesis]) -> float:
        lead = _total(each.score for each in own) - _total([unseen, *(o.score for o in others)])
        return max(-_LONGEST_LEAD, min(_LONGEST_LEAD, lead))

    lead, is_command = lead_over(rivals), matcher.is_command(answer)
    phones = sum(len((*pronunciations(word), word)[0]) for word in hypothesis.words)
    answers = sum(not each.command and not each.miss for each in meaning.asked.choices)
    faintness = max(0.0, 2 - max(0.0, how.clearance_db) / 10)
    excess = math.log1p(10 * how.unexplained_s(hypothesis))
    plainest = (meaning.choice.phrases + meaning.choice.suggestions)[0]
    return Evidence(
        lead=max(0.0, lead),
        lag=max(0.0, -lead),
        lead_over_answers=lead_over(r for r in rivals if read[r] and not r.is_other_word),
        crowding=max(0.0, last.score - unseen) if len(read) >= ALTERNATIVES else 0.0,
        has_unknown=UNKNOWN in hypothesis.text or not best.words,
        odd_pairs=min(_MOST_ODD_PAIRS, matcher.odd_pairs(hypothesis.said)),
        is_suggested=not meaning.match.sure,
        is_command=is_command,
        command_phones=is_command * math.log(phones),
        command_excess=is_command * excess,
        faintness=faintness,
        over_talk=how.over_talk and _NEARER_DB[0] <= how.clearance_db < _NEARER_DB[1],
        amid_talk=how.amid_talk,
        answers=math.log(max(1, answers)),
        form_rarity=-math.log(hypothesis.form_chance),
        is_other_word=hypothesis.is_other_word,
        excess=(not is_command) * excess,
        is_synonym=not {*core(tokens(plainest))} <= {*tokens(hypothesis.said)},
        faint_lead=max(0.0, lead) * faintness,
    )


def _total(scores: Iterable[float]) -> float:
    """The score of several readings together."""
    top, *others = sorted(scores, reverse=True)
    return top + math.log1p(sum(math.exp(score - top) for score in others))
