"""Finds the answers that a sentence describes without naming: "the thing you climb up"."""

from collections.abc import Collection, Sequence
from functools import cache
from re import Pattern

from voicegame.engine.phrases import english
from voicegame.engine.phrases.clues import ranked
from voicegame.engine.phrases.index import core
from voicegame.engine.phrases.remarks.patterns import Patterns, searchable
from voicegame.engine.phrases.spelling import tokens
from voicegame.engine.question import Choice

# The least score of the clues, by how plainly the sentence is put as a description.
_LEAST = {"pointed": 0.4, "framed": 0.8, "short": 1.0, "bare": 1.0, "elsewhere": 1.7}
_SHORT, _LONG = 3, 8  # words
_CLOSE = 0.25  # an answer that is no further behind is offered too


def is_pointed(text: str) -> bool:
    """Whether it is put as nothing but a description is: "the one with", "the thing you"."""
    return _frame(text) == "pointed"


def described(
    text: str, choices: Sequence[Choice], denied: Collection[str] = ()
) -> list[tuple[str, float]]:
    """The one or two answers that fit best, if any does, with the scores of their clues."""
    things = [each for each in choices if _is_thing(each)]
    scores = ranked(text, [each for each in things if things[1:] and each.answer not in denied])
    if not scores or scores[0][1] < _LEAST[_frame(text)]:
        return []
    return [each for each in scores[:2] if each[1] >= scores[0][1] - _CLOSE]


def hinted(text: str, choices: Sequence[Choice]) -> str | None:
    """The command, the yes, no or number, or the question's only answer, whose clues `text` has.

    They must outweigh those of anything that it describes.
    """
    listed = [each for each in choices if each.listed and not each.miss]
    moves = [each for each in listed if not each.command]
    others = [each for each in listed if each.command or len(moves) == 1 or not _is_thing(each)]
    scores = ranked(text, others)
    rival = max((score for _, score in described(text, choices)), default=0)
    return scores[0][0] if scores and scores[0][1] >= 1 and scores[0][1] > rival else None


def _is_thing(choice: Choice) -> bool:
    is_reply = choice.answer in english.REPLIES or choice.answer.isdecimal()
    return not (choice.command or choice.miss or is_reply)


def _frame(text: str) -> str:
    said = searchable(text)
    found = (name for name, pattern in _frames().items() if pattern.search(said))
    size = len(set(core(tokens(text))))
    return next(found, "short" if size <= _SHORT else "bare" if size <= _LONG else "elsewhere")


@cache
def _frames() -> dict[str, Pattern[str]]:
    compiled = Patterns(english.DESCRIPTIONS["classes"]).compiled
    return {name: compiled(each) for name, each in english.DESCRIPTIONS["frames"].items()}
