"""Several answers in one breath, where a question wants them in a row: "castle, then the pond"."""

from collections.abc import Sequence
from itertools import takewhile

from voicegame.engine.phrases import english
from voicegame.engine.phrases.english import Cue
from voicegame.engine.phrases.index import Kind, Mention, Phrase
from voicegame.engine.phrases.parts import parts_of
from voicegame.engine.phrases.spelling import Tokens

_BREAKS = {Cue.NEGATION, Cue.ALTERNATIVE, Cue.QUESTION, Cue.STORY, Cue.POSSESSIVE, Cue.DOUBT}


def in_order(words: Tokens, answers: Sequence[str], row: Sequence[str]) -> Sequence[str]:
    """The answers in the order of the `row`, if the words say what each is for."""
    named = list(dict.fromkeys(word for word in words if word in row))
    pairs = dict(zip(named, answers, strict=True)) if len(named) == len(answers) else {}
    return [pairs[each] for each in takewhile(pairs.__contains__, row)] or answers


def run_in(words: Tokens, mentions: Sequence[Mention]) -> tuple[list[Phrase], bool]:
    """The answers in order, less any that is taken back, and whether all else is understood."""
    kind = Kind.NAME if any(each.phrase.kind == Kind.NAME for each in mentions) else Kind.NUMBER
    run, is_sure, may_take_back = list[Phrase](), True, False
    for part in parts_of(words, mentions, kind):
        if part.cue in _BREAKS:
            return [], False
        if part.cue == Cue.ANSWER and part.phrase:
            run += [] if part.phrase.answer in (each.answer for each in run) else [part.phrase]
            may_take_back = True
        elif part.cue in english.TAKING_BACK and may_take_back:
            run, may_take_back = run[:-1], False
        elif part.cue == Cue.UNKNOWN and part.words[0] not in english.IN_A_ROW:
            is_sure = False
    return run, is_sure and all(phrase.sure for phrase in run)
