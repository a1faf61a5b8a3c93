"""Judges from the rest of a sentence whether the answer in it is being given."""

from collections.abc import Sequence
from enum import Enum, auto

from voicegame.engine.phrases import english
from voicegame.engine.phrases.doubts import doubts_in
from voicegame.engine.phrases.english import Cue
from voicegame.engine.phrases.index import Kind, Phrase
from voicegame.engine.phrases.parts import ANSWERS, COMMANDS, NAMES, SLIGHT, THINGS, Part

_BESIDE_ANYTHING = SLIGHT | {Cue.ANSWER, Cue.CHOOSING, Cue.REQUEST}
_MOST_PARTS_BY_A_COMMAND = 3  # besides those that may stand beside anything


class Use(Enum):
    """What a sentence does with an answer."""

    GIVEN = auto()
    PERHAPS_GIVEN = auto()
    OPEN = auto()  # asked about, taken back or one of several: a try, but no answer
    DENIED = auto()  # or offered with "or"
    MENTIONED = auto()


def judge(parts: Sequence[Part], kind: Kind) -> tuple[Use, Phrase | None]:
    """What the sentence does with its answer, and that answer if it may be given."""
    live = undenied(parts, trailing=kind in THINGS)
    cues = [part.cue for part in parts]
    choices = [at for at, cue in enumerate(cues) if cue == Cue.ALTERNATIVE]
    if not live or not all(_joins_denials(parts, at) for at in choices):
        return Use.DENIED, None
    first, last = min(live), max(live)
    if Cue.RETRACTION in cues[last:] and kind not in COMMANDS:
        return Use.OPEN, None
    is_several = len({phrase.answer for phrase in live.values()}) > 1
    if kind in NAMES and is_several and _is_chosen(parts, last) and Cue.STORY not in cues:
        return Use.PERHAPS_GIVEN, live[last]  # "the castle is scary, I want the garden"
    if kind in THINGS and (is_several or _is_asked_about(parts, first)):
        return Use.OPEN, None
    is_excuse = not english.DENYING.isdisjoint(parts[first].words)  # "I don't know, you choose"
    if (
        kind == Kind.COMMAND
        and is_several
        and not (is_excuse or Cue.RETRACTION in cues[first:last])
    ):
        is_plain = doubts_in(parts) <= 1  # "do it one more time, but slower"
        return (Use.PERHAPS_GIVEN, live[first]) if is_plain else (Use.MENTIONED, None)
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
    ruled_out = set[str]()
    for at, part in enumerate(parts):
        if part.cue == Cue.NEGATION or (denied and part.cue == Cue.ALTERNATIVE):
            denying = True
        elif denying and live and " ".join(part.words) in english.CONCLUDING:
            live.popitem()  # "the castle was wrong, so the pond"
            denying = False
        elif part.cue in (Cue.RETRACTION, Cue.CORRECTION, Cue.CHOOSING):
            ruled_out.clear()
        elif part.cue in ANSWERS and part.phrase:
            if denying:
                live = {n: each for n, each in live.items() if each.answer != part.phrase.answer}
                ruled_out.add(part.phrase.answer)  # "not puppy, puppy went last time"
            elif part.cue == Cue.ANSWER and part.phrase.answer not in ruled_out:
                live[at] = part.phrase
            denying, denied = False, denying
    if denying and trailing and live:
        live.popitem()
    return live


def _joins_denials(parts: Sequence[Part], at: int) -> bool:
    """As in "not the pond or the garden"."""
    earlier = [n for n in range(at) if parts[n].cue == Cue.ANSWER]
    return bool(earlier) and earlier[-1] not in undenied(parts[:at])


def _is_asked_about(parts: Sequence[Part], at: int) -> bool:
    before = [part for part in parts[:at] if part.cue not in SLIGHT]
    goes_on = any(part.cue not in SLIGHT | {Cue.ANSWER} for part in parts[at:])
    inverted = len(before) == 1 and " ".join(before[0].words) in english.INVERTING and goes_on
    return inverted or any(part.cue == Cue.QUESTION for part in before)


def _is_chosen(parts: Sequence[Part], at: int) -> bool:
    """Whether "I pick" or the like leads straight up to the answer."""
    passed = SLIGHT | {Cue.GRAMMAR, Cue.REQUEST, Cue.ADJECTIVE}
    return [part.cue for part in parts[:at] if part.cue not in passed][-1:] == [Cue.CHOOSING]


def _stands_alone(parts: Sequence[Part], at: int) -> bool:
    """Whether a number or an everyday word has nothing but a plain request around it."""
    answer, cues = parts[at], [part.cue for part in parts]
    if answer.phrase and answer.phrase.kind == Kind.NUMBER:
        if cues[at - 1 : at] == [Cue.ARTICLE]:
            return False
        if cues[at - 2 : at] == [Cue.NEGATION, Cue.ANSWER]:  # "not four, three"
            del cues[at - 2]
    asks = Cue.QUESTION in (english.cue_of(answer.words), english.cue_of(answer.words[:1]))
    names_another = asks or Cue.RETRACTION in cues[:at]  # "what is firefly?", "pond, no, wait"
    return set(cues) <= _BESIDE_ANYTHING | ({Cue.OTHER_ANSWER} if names_another else set())
