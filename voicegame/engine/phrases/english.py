"""What the words around an answer say about it. The words are in `english.yaml`."""

from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path

from voicegame.engine.phrases.spelling import Tokens, tokens
from voicegame.engine.phrases.templates import expand
from voicegame.store.data import read_data


class Cue(StrEnum):
    """The part that some words play. All but the last three are keys of `english.yaml`."""

    FILLER = "filler"
    ARTICLE = "article"
    IDIOM = "idiom"
    NEGATION = "negation"
    ALTERNATIVE = "alternative"
    RETRACTION = "retraction"
    CORRECTION = "correction"
    QUESTION = "question"
    REASON = "reason"
    STORY = "story"
    POSSESSIVE = "possessive"
    DOUBT = "doubt"
    CHOOSING = "choosing"
    ASIDE = "aside"
    REQUEST = "request"
    GRAMMAR = "grammar"
    ANSWERING = "answering"
    ADJECTIVE = "adjective"
    UNKNOWN = "unknown"
    ANSWER = "answer"  # the one being judged
    OTHER_ANSWER = "other answer"


TAKING_BACK = (Cue.RETRACTION, Cue.CORRECTION)
_DATA = read_data(Path(__file__).with_name("english.yaml"))


def _entries(key: str) -> tuple[str, ...]:
    return expand(entry for line in _DATA[key] for entry in line.split(","))


def _words(*cues: Cue) -> frozenset[str]:
    return frozenset(entry for cue in cues for entry in _entries(cue) if " " not in entry)


FILLERS = _words(Cue.FILLER)
ARTICLES = _words(Cue.ARTICLE)
IDIOMS = frozenset(map(tokens, _entries(Cue.IDIOM)))
TELLING = frozenset(_entries("telling"))
EVERYDAY = (
    _words(Cue.GRAMMAR, Cue.ASIDE, Cue.QUESTION, Cue.RETRACTION, Cue.CORRECTION)
    | _words(Cue.FILLER, Cue.ARTICLE)
    | {*_entries("everyday")}
) - TELLING
TROUBLE = frozenset(_entries("trouble"))
DENYING = frozenset(_entries("denying"))
REPLIES = frozenset(_entries("reply"))
PREPOSITIONS = frozenset(_entries("prepositions"))
UNFINISHED = frozenset(_entries("unfinished"))
INVERTING = frozenset(_entries("inverting"))
DESCRIBING = frozenset(_entries("describing"))
INTENSIFIERS = frozenset(_entries("intensifiers"))
IN_A_ROW = frozenset(_entries("in a row"))
CONCLUDING = frozenset(_entries("concluding"))
CLAUSE_OPENERS = frozenset(_entries("clause openers"))
CLAUSE_WORDS = frozenset(_entries("clause words"))
WISHES = tuple(map(tokens, _entries("wishing")))
LEADS = tuple(map(tokens, _entries("leads")))
PEOPLE = {role: frozenset(listed.split(", ")) for role, listed in _DATA["people"].items()}
HEAD_COUNT: str = _DATA["head count"]
DESCRIPTIONS = read_data(Path(__file__).with_name("descriptions.yaml"))
NO = tokens(_DATA["no"])
LAST: str = _DATA["last"]
COUNTED = _entries("counted")
PAST_TENSE: str = _DATA["past tense"]
OPENINGS, ENDINGS, BLOCKERS = map(_entries, ("openings", "endings", "blockers"))
AFTER_AN_ANSWER, NAME_CARRIERS = _entries("after an answer"), _entries("around a name")
WORD_CARRIERS, USUAL_REMARKS = _entries("asking about a word"), _entries("usual remarks")
LESS_USUAL = tuple(
    entry for key in (Cue.CHOOSING, Cue.STORY, "rare openings") for entry in _entries(key)
)
_CUES = {
    tokens(entry): cue
    for cue in reversed(Cue)
    if cue in _DATA and cue != Cue.IDIOM
    for entry in _entries(cue)
}
_LONGEST = max(map(len, _CUES))


def cue_of(words: Tokens) -> Cue:
    return _CUES.get(words, Cue.UNKNOWN)


def cues_in(words: Tokens) -> Iterator[tuple[Cue, Tokens]]:
    """`words` cut into cues from left to right, longest first."""
    while words:
        size = next((n for n in range(_LONGEST, 1, -1) if words[:n] in _CUES), 1)
        yield cue_of(words[:size]), words[:size]
        words = words[size:]
