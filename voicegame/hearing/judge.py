"""Whether to act on the recogniser's guesses, ask about them or keep quiet.

Only the gaps between guesses at one sound count, never a score or a confidence by itself.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from voicegame.hearing import english
from voicegame.hearing.grammar import UNKNOWN
from voicegame.hearing.matcher import Matcher
from voicegame.hearing.recogniser import Guess

# Natural logarithms of odds.
_SURE_LEAD = 1.0
_SURE_LEAD_AMID_TALK = 2.0
_ASK_BEHIND = 3.0
_SECOND_LOOK_BEHIND = 5.5


@dataclass(frozen=True)
class Verdict:
    answer: str | None
    sure: bool
    text: str
    why: str


def judge(guesses: Sequence[Guess], matcher: Matcher, amid_talk: bool = False) -> Verdict:
    """`guesses` come best first."""
    best = guesses[0]
    found = matcher.match(best.text)
    if found is None:
        return _near_miss(guesses, matcher)
    if not found.sure:
        return Verdict(found.answer, False, best.text, "those words only suggest it")
    rival = next((guess for guess in guesses if matcher.match(guess.text) != found), None)
    if rival and best.score - rival.score < (_SURE_LEAD_AMID_TALK if amid_talk else _SURE_LEAD):
        return Verdict(found.answer, False, best.text, f"it could also be {_shown(rival)}")
    return Verdict(found.answer, True, best.text, "it is a whole answer and nothing came close")


def second_look(best: Guess, nearest: Guess, matcher: Matcher) -> Verdict | None:
    """For a lone word that was no answer: is the `nearest` answer close enough to ask about?"""
    found = matcher.match(nearest.text)
    if found is None or best.score - nearest.score > _SECOND_LOOK_BEHIND:
        return None
    return Verdict(found.answer, False, nearest.text, f"it sounded more like {_shown(best)}")


def _near_miss(guesses: Sequence[Guess], matcher: Matcher) -> Verdict:
    best = guesses[0]
    words = best.text.split()
    if len(words) > 1 and (blocker := next((w for w in words if w in english.BLOCKERS), None)):
        return Verdict(None, False, best.text, f'words with "{blocker}" in them are no answer')
    for guess in guesses:
        found = matcher.match(guess.text if guess is not best else best.text.replace(UNKNOWN, ""))
        # Short commands are too many and too rare to ask about on so little.
        if not found or (matcher.is_command(found.answer) and guess.text.count(" ") < 2):
            continue
        if best.score - guess.score < _ASK_BEHIND:
            like = f"it sounded more like {_shown(best)}"
            why = "there were other sounds with it" if guess is best else like
            return Verdict(found.answer, False, guess.text, why)
    return Verdict(None, False, best.text, "it is not one of the answers")


def _shown(guess: Guess) -> str:
    return f'"{guess.text}"' if guess.text.replace(UNKNOWN, "").strip() else "some other sound"
