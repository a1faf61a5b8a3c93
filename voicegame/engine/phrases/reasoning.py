"""The answer that a child comes to as she reasons or rambles. It is only ever asked about."""

from collections.abc import Sequence

from voicegame.engine.phrases import english
from voicegame.engine.phrases.context import undenied
from voicegame.engine.phrases.english import Cue
from voicegame.engine.phrases.index import Kind, Mention, Phrase
from voicegame.engine.phrases.parts import SLIGHT, Part, parts_of
from voicegame.engine.phrases.spelling import Tokens

_NEUTRAL = SLIGHT | {Cue.GRAMMAR, Cue.REQUEST, Cue.ADJECTIVE, Cue.ANSWERING, Cue.OTHER_ANSWER}
_BLOCKING = (Cue.NEGATION, Cue.ALTERNATIVE, Cue.POSSESSIVE, Cue.QUESTION)
_DENIAL_REACH = 3  # parts


def denied_in(words: Tokens, mentions: Sequence[Mention]) -> set[str]:
    """The answers that are named only to be ruled out."""
    parts = parts_of(words, mentions, _kind_of_thing(mentions))
    named = {part.phrase.answer for part in parts if part.cue == Cue.ANSWER and part.phrase}
    return named - {phrase.answer for phrase in undenied(parts).values()}


def concluded(words: Tokens, mentions: Sequence[Mention]) -> Phrase | None:
    """As in "that was yellow, so the pond" and "Mummy says pond, but I say castle"."""
    parts = parts_of(words, mentions, _kind_of_thing(mentions), whole=True)
    last = max(undenied(parts, trailing=False), default=None)
    return parts[last].phrase if last is not None and _is_concluded(parts, last) else None


def in_passing(words: Tokens, mentions: Sequence[Mention]) -> Phrase | None:
    """An answer or a command that is neither denied nor asked about, in any sentence but a story.

    One that is a common word must also stand apart, at the head or the end.
    """
    for kind in (Kind.NAME, Kind.NUMBER, Kind.REPLY, Kind.COMMAND, Kind.COMMAND_WORD):
        parts = parts_of(words, mentions, kind)
        live = [at for at in range(len(parts)) if _is_live(parts, at)]
        given = [at for at in live if _is_put_first(parts, at, kind)]
        if not given and Cue.STORY not in (part.cue for part in parts):
            is_telling = kind in (Kind.NAME, Kind.COMMAND)
            given = [at for at in live if is_telling or _is_put_last(parts, at)]
        if given:
            return parts[given[-1]].phrase
    return None


def _kind_of_thing(mentions: Sequence[Mention]) -> Kind:
    return Kind.NAME if any(each.phrase.kind == Kind.NAME for each in mentions) else Kind.NUMBER


def _is_live(parts: Sequence[Part], at: int) -> bool:
    before = [part.cue for part in parts[max(0, at - _DENIAL_REACH - 2) : at]]
    nearest = [cue for cue in before if cue not in _NEUTRAL | {Cue.CHOOSING}][-1:]
    following = [part.cue for part in parts[at + 1 : at + _DENIAL_REACH]]
    is_open = Cue.ALTERNATIVE in following or at not in undenied(parts[: at + _DENIAL_REACH])
    return parts[at].cue == Cue.ANSWER and not is_open and not set(nearest) & set(_BLOCKING)


def _is_concluded(parts: Sequence[Part], at: int) -> bool:
    following = [part.cue for part in parts[at + 1 : at + _DENIAL_REACH]]
    if parts[at].cue != Cue.ANSWER or Cue.ALTERNATIVE in following or Cue.NEGATION in following:
        return False
    for part in reversed(parts[:at]):
        if part.cue == Cue.CHOOSING or " ".join(part.words) in english.CONCLUDING:
            return Cue.NEGATION not in (each.cue for each in parts[: parts.index(part)][-1:])
        if part.cue not in _NEUTRAL:
            break
    return False


def _is_put_first(parts: Sequence[Part], at: int, kind: Kind) -> bool:
    """As in "garden, and if it's wrong it's your fault": what follows is a new clause."""
    rest = [part for part in parts[at + 1 :] if part.cue not in (Cue.FILLER, Cue.ANSWER)]
    is_clause = kind == Kind.REPLY or not rest or rest[0].words[0] in english.CLAUSE_OPENERS
    return is_clause and all(p.cue in SLIGHT | {Cue.CHOOSING, Cue.ANSWER} for p in parts[:at])


def _is_put_last(parts: Sequence[Part], at: int) -> bool:
    """As in "I've counted, it's three"."""
    is_led = parts[at - 1].cue in (SLIGHT - {Cue.ARTICLE}) | {Cue.REQUEST, Cue.ANSWERING}
    return is_led and all(part.cue in SLIGHT for part in parts[at + 1 :])
