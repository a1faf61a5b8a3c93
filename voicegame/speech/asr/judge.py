"""Whether to act on the recogniser's hypotheses, ask about them or keep quiet.

Only the gaps between hypotheses at one sound count, never a score or a confidence by itself.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import mean

from voicegame.engine.phrases.matcher import Matcher
from voicegame.speech.asr.grammar import UNKNOWN
from voicegame.speech.asr.recogniser import Hypothesis


@dataclass(frozen=True)
class Margins:
    """The gaps in score that decide a verdict, as natural logarithms of odds."""

    sure_lead: float = 1.2
    wary_lead: float = 2.0  # over another answer, for a command, or amid talk
    ask_behind: float = 2.0
    word_behind: float = 2.7
    word_behind_in_noise: float = 5.0
    mumble_behind_in_noise: float = 8.0  # for a voice in which no word at all was found
    command_handicap: float = 2.0
    unheard_handicap: float = 1.0  # for an answer that one of the decodes did not find


_MARGINS = Margins()
_BLOCKERS = ("not", "or", "and", "isn't", "don't")
_NOT_AN_ANSWER = "it is not one of the answers"


@dataclass(frozen=True)
class Verdict:
    """What an utterance was taken to mean, and why."""

    answer: str | None
    sure: bool
    text: str
    why: str


@dataclass(frozen=True)
class DecodeResult:
    """One sound, under the full grammar and under the answers alone. Each has its best first."""

    hypotheses: Sequence[Hypothesis]
    nearest: Sequence[Hypothesis]

    def gaps(self, matcher: Matcher) -> dict[str, float]:
        """How far each answer that was found is behind the best hypothesis."""
        best, gaps = self.hypotheses[0], dict[str, float]()
        for hypothesis in sorted(
            [*self.hypotheses, *self.nearest], key=lambda hypothesis: hypothesis.score
        ):
            if found := matcher.match(hypothesis.text):
                if not matcher.is_command(found.answer):
                    gaps[found.answer] = best.score - hypothesis.score
                elif hypothesis is best:
                    gaps[found.answer] = _MARGINS.command_handicap
        return gaps


def judge(hypotheses: Sequence[Hypothesis], matcher: Matcher, amid_talk: bool) -> Verdict:
    """`hypotheses` come best first."""
    best = hypotheses[0]
    found = matcher.match(best.text)
    if found is None:
        return _near_miss(hypotheses, matcher)
    if not found.sure:
        return Verdict(found.answer, False, best.text, "those words only suggest it")
    wary = amid_talk or matcher.is_command(found.answer)
    for rival in hypotheses:
        other = matcher.match(rival.text)
        lead = (
            _MARGINS.wary_lead
            if wary or (other and other.answer != found.answer)
            else _MARGINS.sure_lead
        )
        if other != found and best.score - rival.score < lead:
            return Verdict(found.answer, False, best.text, "it could also be something else")
    return Verdict(found.answer, True, best.text, "it is a whole answer and nothing came close")


def nearest_answer(results: Sequence[DecodeResult], matcher: Matcher, in_noise: bool) -> Verdict:
    """For a lone, doubtful word: is any answer close enough, over all results, to ask about?"""
    each_gaps = [result.gaps(matcher) for result in results]
    behind = {}
    for answer in dict.fromkeys(answer for gaps in each_gaps for answer in gaps):
        unheard = max(gaps.get(answer, 0) for gaps in each_gaps) + _MARGINS.unheard_handicap
        behind[answer] = mean(gaps.get(answer, unheard) for gaps in each_gaps)
    limit = _MARGINS.word_behind
    if in_noise:
        has_words = all(result.hypotheses[0].words for result in results)
        limit = _MARGINS.word_behind_in_noise if has_words else _MARGINS.mumble_behind_in_noise
    text = results[0].hypotheses[0].text or UNKNOWN
    nearest = min(behind, key=behind.__getitem__, default=None)
    if nearest is None or behind[nearest] > limit:
        return Verdict(None, False, text, _NOT_AN_ANSWER)
    return Verdict(nearest, False, text, "it was not clear, and that answer came nearest")


def _near_miss(hypotheses: Sequence[Hypothesis], matcher: Matcher) -> Verdict:
    best = hypotheses[0]
    words = best.text.split()
    blocker = next((w for w in words if w in _BLOCKERS and len(words) > 1), None)
    for hypothesis in hypotheses:
        if blocker and blocker not in hypothesis.words:  # "undo" has a phrase with "not"
            continue
        found = matcher.match(
            hypothesis.text if hypothesis is not best else best.text.replace(UNKNOWN, "")
        )
        # Commands are too many and too rare to ask about on so little.
        if not found or (matcher.is_command(found.answer) and not _is_most_of(hypothesis, best)):
            continue
        is_plain = found.sure or matcher.is_bare(hypothesis.text) or hypothesis is best
        if is_plain and best.score - hypothesis.score < _MARGINS.ask_behind:
            like = "it sounded more like something else"
            why = "there were other sounds with it" if hypothesis is best else like
            return Verdict(found.answer, False, hypothesis.text, why)
    if blocker:
        return Verdict(None, False, best.text, "it denies an answer or offers several")
    return Verdict(None, False, best.text, _NOT_AN_ANSWER)


def _is_most_of(phrase: Hypothesis, best: Hypothesis) -> bool:
    """Whether the two differ in one word alone, as "stop the game" and "top the game" do."""
    shared = sum(word in best.words for word in phrase.words)
    return shared >= max(2, len(phrase.words) - 1) and len(best.words) <= len(phrase.words)
