"""Counts what in a sentence does not belong to giving an answer."""

from collections.abc import Sequence
from itertools import pairwise

from voicegame.engine.phrases import english
from voicegame.engine.phrases.english import Cue
from voicegame.engine.phrases.index import Kind
from voicegame.engine.phrases.parts import ANSWERS, COMMANDS, SLIGHT, Part

_MOST_PARTS = 9  # in an answer that is acted on at once, the slight ones aside


def doubts_in(parts: Sequence[Part]) -> int:
    """An odd word is one doubt, and a sign that the sentence is about something else is two."""
    weighty = sum(part.cue not in SLIGHT for part in parts)
    unfinished = len(parts) > 1 and parts[-1].cue != Cue.ANSWER
    unfinished = unfinished and parts[-1].words[-1] in english.UNFINISHED
    each = [_doubt(parts, at) for at in range(len(parts))]
    for at, (part, following) in enumerate(pairwise(parts), 1):
        if part.cue == Cue.ANSWER and following.words[0] in english.DESCRIBING:
            each[at:] = [any(each[at:])]
            break
    return sum(each) + unfinished + weighty // (_MOST_PARTS + 1)


def _doubt(parts: Sequence[Part], at: int) -> int:
    cue, before = parts[at].cue, [part.cue for part in parts[:at]]
    after = [part.cue for part in parts[at + 1 :]]
    described = next((each for each in after if each not in (Cue.ADJECTIVE, Cue.ANSWERING)), None)
    if cue == Cue.STORY:
        return 2
    if cue == Cue.POSSESSIVE:
        return 2 if described in ANSWERS else 1
    if cue == Cue.ADJECTIVE:
        return described not in (*ANSWERS, Cue.UNKNOWN)
    if cue == Cue.OTHER_ANSWER:  # an apple tree is no apple
        return Kind.NAME in {part.phrase.kind for part in parts[:at] if part.phrase}
    if cue != Cue.UNKNOWN:
        return cue == Cue.DOUBT
    if after[:1] == [Cue.UNKNOWN] and (
        parts[at].words == parts[at + 1].words
        or (before[-1:] == [Cue.ARTICLE] and after[1:2] == [Cue.ANSWER])
    ):
        return 0  # "woof woof" and "a gooey sticky" count once
    if described in ANSWERS or Cue.ANSWER not in after:
        return 1
    # Before the answer, an unknown subject or verb makes the sentence about something else.
    is_command = any(p.cue == Cue.ANSWER and p.phrase and p.phrase.kind in COMMANDS for p in parts)
    is_subject = set(before) <= SLIGHT and not is_command  # "Sam peeked"
    is_subject &= parts[at + 1].words[0] not in english.PREPOSITIONS  # "zip to the pond"
    is_verb = after[0] == Cue.ARTICLE or parts[at].words[0].endswith(english.PAST_TENSE)
    return 2 if is_subject or is_verb else 1
