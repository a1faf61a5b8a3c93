"""Judges from the rest of a sentence whether the answer in it is being given."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

from voicegame.engine.phrases import english
from voicegame.engine.phrases.english import Cue
from voicegame.engine.phrases.index import Kind, Mention, Phrase
from voicegame.engine.phrases.spelling import Tokens

NAMES = (Kind.NAME, Kind.OTHER_NAME)
_THINGS = (*NAMES, Kind.NUMBER)
_COMMANDS = (Kind.COMMAND, Kind.COMMAND_WORD)
_SLIGHT = {Cue.FILLER, Cue.ARTICLE, Cue.ASIDE, Cue.RETRACTION, Cue.CORRECTION}
_BESIDE_ANYTHING = _SLIGHT | {Cue.ANSWER, Cue.CHOOSING, Cue.REQUEST}
_ANSWERS = (Cue.ANSWER, Cue.OTHER_ANSWER)
_MOST_PARTS = 9  # in an answer that is acted on at once, the slight ones aside
_MOST_PARTS_BY_A_COMMAND = 3  # besides those that may stand beside anything


class Use(Enum):
    """What a sentence does with an answer."""

    GIVEN = auto()
    PERHAPS_GIVEN = auto()
    OPEN = auto()  # asked about, taken back or one of several: a try, but no answer
    DENIED = auto()  # or offered with "or"
    MENTIONED = auto()


@dataclass(frozen=True)
class Part:
    """Some words of a sentence, and the part that they play."""

    cue: Cue
    words: Tokens
    phrase: Phrase | None = None


def parts_of(words: Tokens, mentions: Sequence[Mention], kind: Kind) -> list[Part]:
    """The sentence, as it reads if its phrases of this kind are the answer."""
    answers = {each.phrase.answer for each in mentions if each.phrase.kind == kind}
    parts, at = list[Part](), 0
    for mention in mentions:
        phrase = mention.phrase
        if phrase.kind == kind or (phrase.answer in answers and phrase.kind != Kind.EVERYDAY):
            cue = Cue.ANSWER
        elif phrase.kind in NAMES:
            cue = Cue.OTHER_ANSWER
        elif kind not in _THINGS and phrase.kind in _COMMANDS:
            retracts = english.cue_of(words[mention.start : mention.end]) == Cue.RETRACTION
            cue = Cue.RETRACTION if retracts else Cue.ASIDE
        elif phrase.answer in answers and phrase.kind == Kind.EVERYDAY and kind not in NAMES:
            cue = Cue.ASIDE
        else:
            continue
        parts += [Part(*each) for each in english.cues_in(words[at : mention.start])]
        parts.append(Part(cue, words[mention.start : mention.end], phrase))
        at = mention.end
    parts += [Part(*each) for each in english.cues_in(words[at:])]
    cues = [part.cue for part in parts]
    if Cue.ANSWER in cues and Cue.REASON in cues[(first := cues.index(Cue.ANSWER)) :]:
        return parts[: cues.index(Cue.REASON, first)]
    return parts


def judge(parts: Sequence[Part], kind: Kind) -> tuple[Use, Phrase | None]:
    """What the sentence does with its answer, and that answer if it may be given."""
    live = undenied(parts, trailing=kind in _THINGS)
    cues = [part.cue for part in parts]
    choices = [at for at, cue in enumerate(cues) if cue == Cue.ALTERNATIVE]
    if not live or not all(_joins_denials(parts, at) for at in choices):
        return Use.DENIED, None
    first, last = min(live), max(live)
    if Cue.RETRACTION in cues[last:] and kind not in _COMMANDS:
        return Use.OPEN, None
    is_several = len({phrase.answer for phrase in live.values()}) > 1
    if kind in _THINGS and (is_several or _is_asked_about(parts, first)):
        return Use.OPEN, None
    if kind == Kind.EVERYDAY:  # the longest, and else the last
        last = max(reversed(live), key=lambda at: len(parts[at].words))
    meant = [phrase for phrase in live.values() if phrase.answer == live[last].answer]
    if kind in NAMES:
        allowed = 2 if _is_chosen(parts, first) else 1
    elif kind == Kind.COMMAND:
        others = sum(cue not in _BESIDE_ANYTHING for cue in cues)
        if others > _MOST_PARTS_BY_A_COMMAND:
            return Use.MENTIONED, None
        allowed = others < _MOST_PARTS_BY_A_COMMAND
    elif kind == Kind.REPLY and set(cues[:first]) <= _BESIDE_ANYTHING:
        allowed = 0
    else:
        return (Use.GIVEN, meant[0]) if _stands_alone(parts, last) else (Use.MENTIONED, None)
    if (doubts := doubts_in(parts)) > allowed:
        return Use.MENTIONED, None
    return (Use.PERHAPS_GIVEN if doubts else Use.GIVEN), max(meant, key=lambda each: each.sure)


def undenied(parts: Sequence[Part], trailing: bool = True) -> dict[int, Phrase]:
    """The answers that no "not" reaches, by place. A `trailing` one reaches back to the last."""
    live, denying, denied = dict[int, Phrase](), False, False
    for at, part in enumerate(parts):
        if part.cue == Cue.NEGATION or (denied and part.cue == Cue.ALTERNATIVE):
            denying = True
        elif part.cue in _ANSWERS and part.phrase:
            if denying:
                live = {n: each for n, each in live.items() if each.answer != part.phrase.answer}
            elif part.cue == Cue.ANSWER:
                live[at] = part.phrase
            denying, denied = False, denying
    if denying and trailing and live:
        live.popitem()
    return live


def doubts_in(parts: Sequence[Part]) -> int:
    """How much of the sentence does not belong to giving an answer."""
    weighty = sum(part.cue not in _SLIGHT for part in parts)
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
        return 2 if described in _ANSWERS else 1
    if cue == Cue.ADJECTIVE:
        return described not in (*_ANSWERS, Cue.UNKNOWN)
    if cue == Cue.OTHER_ANSWER:  # an apple tree is no apple
        return Kind.NAME in {part.phrase.kind for part in parts[:at] if part.phrase}
    if cue != Cue.UNKNOWN:
        return cue == Cue.DOUBT
    if after[:1] == [Cue.UNKNOWN] and (
        parts[at].words == parts[at + 1].words
        or (before[-1:] == [Cue.ARTICLE] and after[1:2] == [Cue.ANSWER])
    ):
        return 0  # "woof woof" and "a gooey sticky" count once
    if described in _ANSWERS or Cue.ANSWER not in after:
        return 1
    # Before the answer, an unknown subject or verb makes the sentence about something else.
    is_command = any(p.cue == Cue.ANSWER and p.phrase and p.phrase.kind in _COMMANDS for p in parts)
    is_subject = set(before) <= _SLIGHT and not is_command  # "Sam peeked"
    is_subject &= parts[at + 1].words[0] not in english.PREPOSITIONS  # "zip to the pond"
    is_verb = after[0] == Cue.ARTICLE or parts[at].words[0].endswith(english.PAST_TENSE)
    return 2 if is_subject or is_verb else 1


def _joins_denials(parts: Sequence[Part], at: int) -> bool:
    """As in "not the pond or the garden"."""
    earlier = [n for n in range(at) if parts[n].cue == Cue.ANSWER]
    return bool(earlier) and earlier[-1] not in undenied(parts[:at])


def _is_asked_about(parts: Sequence[Part], at: int) -> bool:
    before = [part for part in parts[:at] if part.cue not in _SLIGHT]
    goes_on = any(part.cue not in _SLIGHT | {Cue.ANSWER} for part in parts[at:])
    inverted = len(before) == 1 and " ".join(before[0].words) in english.INVERTING and goes_on
    return inverted or any(part.cue == Cue.QUESTION for part in before)


def _is_chosen(parts: Sequence[Part], at: int) -> bool:
    """Whether "I pick" or the like leads straight up to the answer."""
    passed = _SLIGHT | {Cue.GRAMMAR, Cue.REQUEST, Cue.ADJECTIVE}
    return [part.cue for part in parts[:at] if part.cue not in passed][-1:] == [Cue.CHOOSING]


def _stands_alone(parts: Sequence[Part], at: int) -> bool:
    """Whether a number or an everyday word has nothing but a plain request around it."""
    answer, cues = parts[at], [part.cue for part in parts]
    if answer.phrase and answer.phrase.kind == Kind.NUMBER and cues[at - 1 : at] == [Cue.ARTICLE]:
        return False
    asks = Cue.QUESTION in (english.cue_of(answer.words), english.cue_of(answer.words[:1]))
    names_another = asks or Cue.RETRACTION in cues[:at]  # "what is firefly?", "pond, no, wait"
    return set(cues) <= _BESIDE_ANYTHING | ({Cue.OTHER_ANSWER} if names_another else set())
