"""Whether to act on the recogniser's guesses, ask about them or keep quiet.

Only the gaps between guesses at one sound count, never a score or a confidence by itself.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import mean

from voicegame.engine.phrases import english
from voicegame.engine.phrases.matcher import Matcher
from voicegame.speech.asr.grammar import UNKNOWN
from voicegame.speech.asr.recogniser import Guess

# Natural logarithms of odds.
_SURE_LEAD = 1.2
_WARY_LEAD = 2.0  # over another answer, for a command, or amid talk
_ASK_BEHIND = 2.0
_WORD_BEHIND = 2.7
_WORD_BEHIND_IN_NOISE = 5.0
_MUMBLE_BEHIND_IN_NOISE = 8.0  # for a voice in which no word at all was found
_COMMAND_HANDICAP = 2.0
_UNHEARD_HANDICAP = 1.0  # for an answer that one of the hearings did not find
_NOT_AN_ANSWER = "it is not one of the answers"


@dataclass(frozen=True)
class Verdict:
    answer: str | None
    sure: bool
    text: str
    why: str


@dataclass(frozen=True)
class Hearing:
    """One sound, under the full grammar and under the answers alone. Each has its best first."""

    guesses: Sequence[Guess]
    nearest: Sequence[Guess]

    def gaps(self, matcher: Matcher) -> dict[str, float]:
        """How far each answer that was found is behind the best guess."""
        best, gaps = self.guesses[0], dict[str, float]()
        for guess in sorted([*self.guesses, *self.nearest], key=lambda guess: guess.score):
            if found := matcher.match(guess.text):
                if not matcher.is_command(found.answer):
                    gaps[found.answer] = best.score - guess.score
                elif guess is best:
                    gaps[found.answer] = _COMMAND_HANDICAP
        return gaps


def judge(guesses: Sequence[Guess], matcher: Matcher, amid_talk: bool) -> Verdict:
    """`guesses` come best first."""
    best = guesses[0]
    found = matcher.match(best.text)
    if found is None:
        return _near_miss(guesses, matcher)
    if not found.sure:
        return Verdict(found.answer, False, best.text, "those words only suggest it")
    wary = amid_talk or matcher.is_command(found.answer)
    for rival in guesses:
        other = matcher.match(rival.text)
        lead = _WARY_LEAD if wary or (other and other.answer != found.answer) else _SURE_LEAD
        if other != found and best.score - rival.score < lead:
            return Verdict(found.answer, False, best.text, f"it could also be {_shown(rival)}")
    return Verdict(found.answer, True, best.text, "it is a whole answer and nothing came close")


def nearest_answer(hearings: Sequence[Hearing], matcher: Matcher, in_noise: bool) -> Verdict:
    """For a lone, doubtful word: is any answer close enough, over all hearings, to ask about?"""
    each_gaps = [hearing.gaps(matcher) for hearing in hearings]
    behind = {}
    for answer in dict.fromkeys(answer for gaps in each_gaps for answer in gaps):
        unheard = max(gaps.get(answer, 0) for gaps in each_gaps) + _UNHEARD_HANDICAP
        behind[answer] = mean(gaps.get(answer, unheard) for gaps in each_gaps)
    limit = _WORD_BEHIND
    if in_noise:
        has_words = all(hearing.guesses[0].words for hearing in hearings)
        limit = _WORD_BEHIND_IN_NOISE if has_words else _MUMBLE_BEHIND_IN_NOISE
    text = hearings[0].guesses[0].text or UNKNOWN
    nearest = min(behind, key=behind.__getitem__, default=None)
    if nearest is None or behind[nearest] > limit:
        return Verdict(None, False, text, _NOT_AN_ANSWER)
    return Verdict(nearest, False, text, "it was not clear, and that answer came nearest")


def _near_miss(guesses: Sequence[Guess], matcher: Matcher) -> Verdict:
    best = guesses[0]
    words = best.text.split()
    blocker = next((w for w in words if w in english.BLOCKERS and len(words) > 1), None)
    for guess in guesses:
        if blocker and blocker not in guess.words:  # "that is not what I said" has its own "not"
            continue
        found = matcher.match(guess.text if guess is not best else best.text.replace(UNKNOWN, ""))
        # Commands are too many and too rare to ask about on so little.
        if not found or (matcher.is_command(found.answer) and not _is_most_of(guess, best)):
            continue
        if best.score - guess.score < _ASK_BEHIND:
            like = f"it sounded more like {_shown(best)}"
            why = "there were other sounds with it" if guess is best else like
            return Verdict(found.answer, False, guess.text, why)
    if blocker:
        return Verdict(None, False, best.text, f'words with "{blocker}" in them are no answer')
    return Verdict(None, False, best.text, _NOT_AN_ANSWER)


def _is_most_of(phrase: Guess, best: Guess) -> bool:
    """Whether the two differ in one word alone, as "stop the game" and "top the game" do."""
    shared = sum(word in best.words for word in phrase.words)
    return shared >= max(2, len(phrase.words) - 1) and len(best.words) <= len(phrase.words)


def _shown(guess: Guess) -> str:
    return f'"{guess.text}"' if guess.words else "some other sound"
