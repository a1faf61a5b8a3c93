"""Whether to act on the recogniser's hypotheses, ask about them or keep quiet."""

from dataclasses import dataclass

from voicegame.engine.phrases.matcher import Matcher
from voicegame.speech.asr.evidence import Circumstances, evidence_for
from voicegame.speech.asr.expectation import Meaning
from voicegame.speech.asr.readings import Readings
from voicegame.speech.asr.recogniser import Hypothesis
from voicegame.speech.asr.tuning import Tuning

CLEAR_DB = 6.0  # a voice that is meant for the game stands this far over noise and talk
OVER_TALK_DB = 9.0  # talk's own stressed syllables reach nearly this far over its level
PLAIN_DB = 20.0  # nothing of a voice that is this far over the room is lost in it
# The least chance that is worth a question, where the sound is no clear lone word.
_ASK_OVER_TALK_AT, _ASK_ABOUT_LESS_CLEAR_AT, _ASK_ABOUT_TALK_AT = 0.07, 0.11, 0.38
_SYLLABLE_S, _LONE_WORD_S = 0.18, 1.0
_UNLIKELY = 0.5
_CLOSE = 1.5  # in score
_FAR_BEHIND = 2.0  # a clear "clown" is no "cloud", however few the answers are
_JUMBLED_PAIRS = 4
_NO_ANSWER = "it is not one of the answers"


@dataclass(frozen=True)
class Verdict:
    """What an utterance was taken to mean, and why."""

    text: str = ""  # empty for a sound that is no speech
    why: str = ""
    meaning: Meaning | None = None
    sure: bool = False
    is_best: bool = False  # the best hypothesis itself means that


@dataclass(frozen=True)
class Judge:
    """Weighs the hypotheses of one result against each other."""

    tuning: Tuning

    def verdict(self, read: Readings, matcher: Matcher, how: Circumstances) -> Verdict:
        """`matcher` is the open question's."""
        best, tuning = next(iter(read)), self.tuning
        # The words that deny an answer are short and easily lost, so the best reading decides.
        if not read[best] and matcher.denies(best.said):
            return Verdict(best.text, "it names an answer without giving it")
        firsts = {m.match.answer: (each, m) for each, m in reversed(read.items()) if m}
        chances = {answer: self._chance(answer, read, how) for answer in firsts}
        answer = max(chances, key=chances.__getitem__, default=None)
        given = first.match if (first := read[best]) and first.match.sure else None
        if given and answer and chances[answer] < min(_UNLIKELY, 3 * chances[given.answer]):
            answer = given.answer  # a faint likeness to another answer does not outweigh it
        if answer is None or chances[answer] < _ask_at(*firsts[answer], best, how, tuning.ask_at):
            return Verdict(best.text, _NO_ANSWER)
        hypothesis, meaning = firsts[answer]
        is_hers = hypothesis == best and best.is_learnt
        act_at = max(tuning.act_at[meaning.choice.stakes], how.over_talk * tuning.act_over_talk_at)
        is_close = best.score - hypothesis.score < _FAR_BEHIND
        sure = is_hers or (is_close and chances[answer] >= act_at)
        if meaning.choice.miss and not (sure and meaning.match.sure):
            return Verdict(best.text, _NO_ANSWER)  # a miss is not worth a "did you say"
        is_faint = how.clearance_db < CLEAR_DB and (how.amid_talk or how.over_talk)
        if sure and (is_faint or (how.amid_talk and meaning.choice.command)):
            return Verdict(hypothesis.text, "it may have been part of other talk", meaning)
        if hypothesis.is_other_word:
            return Verdict(hypothesis.text, "a small child may say it like another word", meaning)
        if not meaning.match.sure or _may_be_denied(hypothesis, read, matcher):
            return Verdict(hypothesis.text, "those words only suggest it", meaning)
        if meaning.choice.command and _is_jumbled(hypothesis, meaning):
            return Verdict(hypothesis.text, "the words around it were jumbled", meaning)
        why = f"the chance of that is {'' if sure else 'only '}{min(chances[answer], 0.99):.0%}"
        why = "she has said before that she means that" if is_hers else why
        return Verdict(hypothesis.text, why, meaning, sure, hypothesis == best)

    def _chance(self, answer: str, read: Readings, how: Circumstances) -> float:
        """By its best reading, or by the best that is not another word too, if that says more."""
        own = (each for each, m in reversed(read.items()) if m and m.match.answer == answer)
        firsts = {each.is_other_word: each for each in own}.values()
        evidence = (evidence_for(each, read, how, self.tuning.lattice_beam) for each in firsts)
        return max(self.tuning.confidence.chance(answer, each) for each in evidence)


def _ask_at(
    hypothesis: Hypothesis, meaning: Meaning, best: Hypothesis, how: Circumstances, least: float
) -> float:
    """The least chance that is worth a question. It takes far more if this may be talk."""
    is_command = meaning.choice.command
    is_stray = how.over_talk and (is_command or how.clearance_db < OVER_TALK_DB)
    if how.amid_talk or how.clearance_db < CLEAR_DB or is_stray:
        return _ASK_ABOUT_TALK_AT
    odd_pairs = meaning.asked.matcher.odd_pairs(hypothesis.said)
    is_short = _SYLLABLE_S <= how.seconds < _LONE_WORD_S and len(best.words) <= 2
    is_lone = is_short and (len(hypothesis.words) == 1 or not odd_pairs)
    if is_lone and how.over_talk:
        return _ASK_OVER_TALK_AT
    is_plain_command = hypothesis == best and len(best.words) == 1
    if is_lone and how.clearance_db >= PLAIN_DB and (is_plain_command or not is_command):
        return least
    is_usual = hypothesis == best and odd_pairs <= (0 if is_command else 2)
    return _ASK_ABOUT_LESS_CLEAR_AT if is_lone or is_usual or how.over_talk else _ASK_ABOUT_TALK_AT


def _is_jumbled(hypothesis: Hypothesis, meaning: Meaning) -> bool:
    """Talk is heard as the grammar's own words: "juice after this" as "too soft are this"."""
    return meaning.asked.matcher.odd_pairs(hypothesis.said) >= _JUMBLED_PAIRS


def _may_be_denied(hypothesis: Hypothesis, read: Readings, matcher: Matcher) -> bool:
    """Whether a reading that is nearly as good denies the answer, or tells a story about it."""
    close = (each for each in read if not read[each] and each.score > hypothesis.score - _CLOSE)
    return any(
        matcher.denies(each.said) or (each.score > hypothesis.score and matcher.is_talk(each.said))
        for each in close
        if len(each.words) > 2  # "or red" is most often a slow start to "red"
    )
