"""Whether to act on the recogniser's hypotheses, ask about them or keep quiet."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from voicegame.speech.asr.confidence import (
    ACT_AT,
    ASK_ABOUT_TALK_AT,
    ASK_AT,
    LONGEST_LEAD,
    Confidence,
    Evidence,
)
from voicegame.speech.asr.expectation import Expectation, Meaning
from voicegame.speech.asr.grammar import UNKNOWN
from voicegame.speech.asr.pronunciations import pronunciations, sound_the_same
from voicegame.speech.asr.recogniser import Hypothesis

CLEAR_DB = 6.0  # a voice that is meant for the game stands this far over noise and talk
_LONE_WORD_S = 1.2
_STAMMER_PHONES = 4
_NO_ANSWER = "it is not one of the answers"


@dataclass(frozen=True)
class Circumstances:
    """How an utterance sounded, apart from its words."""

    seconds: float = 0.5
    clearance_db: float = 30.0  # over the room's noise and talk
    over_talk: bool = False
    amid_talk: bool = False


@dataclass(frozen=True)
class Verdict:
    """What an utterance was taken to mean, and why."""

    text: str = ""  # empty for a sound that is no speech
    why: str = ""
    meaning: Meaning | None = None
    sure: bool = False


@dataclass(frozen=True)
class Judge:
    """Weighs the hypotheses of one result against each other."""

    confidence: Confidence
    lattice_beam: float  # a reading that is missing from a result was at least this far behind

    def verdict(
        self, hypotheses: Sequence[Hypothesis], expected: Expectation, how: Circumstances
    ) -> Verdict:
        """`hypotheses` come best first."""
        hypotheses = [_unstammered(each, expected) for each in hypotheses]
        best, matcher = hypotheses[0], expected.current.matcher
        read = {each: expected.meaning(each.said) if each.words else None for each in hypotheses}
        # The words that deny an answer are short and easily lost, so the best reading decides.
        if not read[best] and matcher.is_talk(best.said) and any(map(matcher.match, best.words)):
            return Verdict(best.text, "it names an answer without giving it")
        firsts = {m.match.answer: (each, m) for each, m in reversed(read.items()) if m}
        chances = {
            answer: self.confidence.chance(answer, self._evidence(each, meaning, read, how))
            for answer, (each, meaning) in firsts.items()
        }
        answer = max(chances, key=chances.__getitem__, default=None)
        given = first.match if (first := read[best]) and first.match.sure else None
        if given and answer and chances[answer] < ASK_ABOUT_TALK_AT:
            answer = given.answer  # a faint likeness to another answer does not outweigh it
        if answer is None or chances[answer] < _ask_at(best, read[best], firsts[answer][1], how):
            return Verdict(best.text, _NO_ANSWER)
        hypothesis, meaning = firsts[answer]
        sure = chances[answer] >= ACT_AT[meaning.choice.stakes]
        if meaning.choice.miss and not (sure and meaning.match.sure):
            return Verdict(best.text, _NO_ANSWER)  # a miss is not worth a "did you say"
        if sure and how.clearance_db < CLEAR_DB and (how.amid_talk or how.over_talk):
            return Verdict(hypothesis.text, "it was hardly louder than other talk", meaning)
        if not meaning.match.sure:
            return Verdict(hypothesis.text, "those words only suggest it", meaning)
        why = f"the chance of that is {'' if sure else 'only '}{min(chances[answer], 0.99):.0%}"
        return Verdict(hypothesis.text, why, meaning, sure)

    def _evidence(
        self,
        hypothesis: Hypothesis,
        meaning: Meaning,
        read: dict[Hypothesis, Meaning | None],
        how: Circumstances,
    ) -> Evidence:
        answer, matcher, best = meaning.match.answer, meaning.asked.matcher, next(iter(read))
        own = [each for each, m in read.items() if m and m.match.answer == answer]
        rivals = [
            rival
            for rival in read
            if rival not in own and not any(sound_the_same(rival.said, each.said) for each in own)
        ]
        unseen = best.score - self.lattice_beam

        def lead_over(others: Iterable[Hypothesis]) -> float:
            lead = _total(each.score for each in own) - _total([unseen, *(o.score for o in others)])
            return max(-LONGEST_LEAD, min(LONGEST_LEAD, lead))

        lead = lead_over(rivals)
        phones = sum(len((*pronunciations(word), word)[0]) for word in hypothesis.words)
        answers = sum(not each.command and not each.miss for each in meaning.asked.choices)
        return Evidence(
            lead=max(0.0, lead),
            lag=max(0.0, -lead),
            lead_over_answers=lead_over(rival for rival in rivals if read[rival]),
            phones=math.log(phones),
            other_words=math.log(max(1, len(set(best.words)))),
            is_command=matcher.is_command(answer),
            in_sentence=not matcher.is_bare(hypothesis.said),
            has_unknown=UNKNOWN in hypothesis.text,
            clearance=max(0.0, min(2.0, how.clearance_db / 10)),
            over_talk=how.over_talk,
            amid_talk=how.amid_talk,
            answers=math.log(max(1, answers)),
        )


def _ask_at(
    best: Hypothesis, given: Meaning | None, likeliest: Meaning, how: Circumstances
) -> float:
    """The least chance that is worth a question. It takes far more if this may be talk."""
    if how.amid_talk or how.clearance_db < CLEAR_DB or (how.over_talk and likeliest.choice.command):
        return ASK_ABOUT_TALK_AT
    is_short = how.seconds < _LONE_WORD_S and len(best.words) <= 2
    return ASK_AT if is_short or (given and given.match.sure) else ASK_ABOUT_TALK_AT


def _unstammered(hypothesis: Hypothesis, expected: Expectation) -> Hypothesis:
    """Without an answer's false starts: "p-p-pond" is heard as "put part pond"."""
    if len(words := hypothesis.words) < 3 or not expected.meaning(words[-1]):
        return hypothesis
    *starts, whole = [(*pronunciations(word), word)[0] for word in words]
    alike = all(len(start) <= _STAMMER_PHONES and start[0] == whole[0] for start in starts)
    if alike and not expected.current.matcher.is_talk(" ".join(words[-2:])):
        return Hypothesis(words[-1], hypothesis.score)
    return hypothesis


def _total(scores: Iterable[float]) -> float:
    """The score of several readings together."""
    top, *others = sorted(scores, reverse=True)
    return top + math.log1p(sum(math.exp(score - top) for score in others))
