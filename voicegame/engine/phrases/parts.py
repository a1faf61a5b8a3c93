"""A sentence, cut into its answer and the cues around it."""

from collections.abc import Sequence
from dataclasses import dataclass

from voicegame.engine.phrases import english
from voicegame.engine.phrases.english import Cue
from voicegame.engine.phrases.index import Kind, Mention, Phrase
from voicegame.engine.phrases.spelling import Tokens

NAMES = (Kind.NAME, Kind.OTHER_NAME)
THINGS = (*NAMES, Kind.NUMBER)
COMMANDS = (Kind.COMMAND, Kind.COMMAND_WORD)
ANSWERS = (Cue.ANSWER, Cue.OTHER_ANSWER)
SLIGHT = {Cue.FILLER, Cue.ARTICLE, Cue.ASIDE, Cue.RETRACTION, Cue.CORRECTION}


@dataclass(frozen=True)
class Part:
    """Some words of a sentence, and the part that they play."""

    cue: Cue
    words: Tokens
    phrase: Phrase | None = None


def parts_of(
    words: Tokens, mentions: Sequence[Mention], kind: Kind, whole: bool = False
) -> list[Part]:
    """The sentence, as it reads if its phrases of this kind are the answer.

    Unless it is wanted `whole`, a reason that follows the answer is left off.
    """
    answers = {each.phrase.answer for each in mentions if each.phrase.kind == kind}
    parts, at = list[Part](), 0
    for mention in mentions:
        phrase = mention.phrase
        if phrase.kind == kind or (phrase.answer in answers and phrase.kind != Kind.EVERYDAY):
            cue = Cue.ANSWER
        elif phrase.kind in NAMES:
            cue = Cue.OTHER_ANSWER
        elif kind not in THINGS and phrase.kind in COMMANDS:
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
    if not whole and Cue.ANSWER in cues and Cue.REASON in cues[(first := cues.index(Cue.ANSWER)) :]:
        return parts[: cues.index(Cue.REASON, first)]
    return parts
