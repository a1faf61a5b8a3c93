"""All that a sentence can be taken for: an answer, a description, a remark or a try."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from voicegame.engine.phrases import english, reasoning
from voicegame.engine.phrases.descriptions import described, hinted, is_pointed
from voicegame.engine.phrases.english import Cue
from voicegame.engine.phrases.index import core
from voicegame.engine.phrases.matcher import MOST_WORDS, Match, Matcher, matcher_for
from voicegame.engine.phrases.phonology.baby_talk import put_right, respelt, unlisped
from voicegame.engine.phrases.remarks.distress import distress_in
from voicegame.engine.phrases.remarks.topics import CHAT, MURMUR, UPSET, Remark, remark_in, trouble
from voicegame.engine.phrases.spelling import plain_words, tokens
from voicegame.engine.question import Choice

# The least chances.
_PLAIN_TROUBLE, _TROUBLE_BY_AN_ANSWER, _TROUBLE = 0.7, 0.45, 0.25
_UPSET_BY_AN_ANSWER, _UPSET = 0.7, 0.4
_NEEDS = ("blind", "deaf")
_LONGEST_TRY = 2  # words that are more than grammar
_TWO_CLUES = 2.0  # a score
_LONGEST_HINT = 10  # in a longer sentence, a command's clue is there by chance


@dataclass(frozen=True)
class Understood:
    """An answer, or else a remark. With neither it was a try at answering, or nothing."""

    match: Match | None = None
    remark: Remark | None = None


def understand(text: str, choices: Sequence[Choice], is_typed: bool = True) -> Understood:
    """Plain trouble comes first, then a plain answer, and then the less certain readings."""
    matcher = matcher_for(tuple(choices))
    if not matcher.is_bare(text):
        text = _with_trouble_put_right(text)
        text = respelt(text) if is_typed and not _has_own_words(text, matcher) else text
    plain = matcher.match(text)
    if matcher.is_bare(text) or not tokens(text):
        return Understood(plain)
    distress = distress_in(text)
    fitting = described(text, choices) if is_pointed(text) else []
    is_description = bool(fitting) and not (plain and plain.sure and plain.answer == fitting[0][0])
    remark = None if is_description else remark_in(text)
    if distress.trouble >= _PLAIN_TROUBLE and not is_description:
        # "My brother can't see" tells of a need, unless he is hurt too.
        is_need = remark and remark.kind in _NEEDS and trouble(text).kind != "hurt"
        return Understood(remark=remark if is_need else trouble(text))
    if len(tokens(text)) > MOST_WORDS:
        return Understood(remark=CHAT)
    if plain and plain.sure and not (is_description or matcher.is_miss(plain.answer)):
        return Understood(plain)
    found = _implied(text, choices, matcher, plain)
    if is_typed and (not found or found.is_faint):
        restored = _in_plain_words(text, choices, matcher)
        found = restored if restored and (restored.sure or not found) else found
    answer = None if not found or matcher.is_miss(found.answer) else found
    remark = None if is_description else _prevailing(remark, text, answer, matcher)
    if remark and remark.is_for_speaker:
        return Understood(remark=remark)
    if remark and matcher.denies(text):  # "is it a star or the moon?" is not beyond the game
        remark = CHAT
    if found or _is_try(text, matcher):
        return Understood(found)
    is_murmur = len(tokens(text)) <= _LONGEST_TRY and english.EVERYDAY.issuperset(tokens(text))
    return Understood(remark=remark or (MURMUR if is_murmur else CHAT))


def _prevailing(
    remark: Remark | None, text: str, found: Match | None, matcher: Matcher
) -> Remark | None:
    """The likelier the answer that was `found`, the plainer a remark must be to take its place."""
    distress = distress_in(text)
    is_known = bool(remark and remark.is_for_speaker)
    if remark and is_known and remark.topic != "comfort":
        return remark
    if found and found.is_described and not found.is_faint:
        return None
    if distress.trouble >= max(_TROUBLE_BY_AN_ANSWER if found else _TROUBLE, distress.upset):
        return trouble(text)
    if found:
        is_named = not (found.is_faint and (found.is_described or matcher.is_command(found.answer)))
        is_upset = distress.upset >= _UPSET_BY_AN_ANSWER and not is_named
        return (remark if is_known else UPSET) if is_upset else None
    return UPSET if distress.upset >= _UPSET and not is_known else remark


def _implied(
    text: str, choices: Sequence[Choice], matcher: Matcher, plain: Match | None
) -> Match | None:
    """The best of the readings that are only asked about."""
    words = tokens(text)
    mentions = matcher.index.find(words)
    denied = reasoning.denied_in(words, mentions)
    description = _description(text, choices, denied)
    is_long = len(core(words)) > _LONGEST_HINT
    hint = None if is_long else hinted(text, choices)
    if description and is_pointed(text) and not hint:
        return description
    if phrase := reasoning.concluded(words, mentions):
        return Match(phrase.answer, False, is_faint=phrase.is_common or _is_story(text))
    is_miss = bool(plain and matcher.is_miss(plain.answer))
    if plain and (not matcher.is_command(plain.answer) or (is_miss and _is_try(text, matcher))):
        return plain
    left = [each.answer for each in choices if each.listed and not (each.command or each.miss)]
    left = [answer for answer in left if answer not in denied]
    is_reasoned = len(core(words)) > _LONGEST_TRY and not matcher.offers_a_choice(text)
    if denied and len(left) == 1 and is_reasoned:
        return Match(left[0], False)
    passing = reasoning.in_passing(words, mentions)
    if passing and passing.is_common and plain and not is_miss:  # "time for bed, you two"
        passing = None
    named = passing.answer if passing and not matcher.is_miss(passing.answer) else None
    if named and not matcher.is_command(named):
        return Match(named, False, is_faint=True)
    answer = hint or (None if plain and not is_miss else named)
    if description and not hint:
        return description
    return Match(answer, False, is_faint=True) if answer else plain


def _description(text: str, choices: Sequence[Choice], denied: set[str]) -> Match | None:
    if not (fitting := described(text, choices, denied)):
        return None
    answer, rival = fitting[0][0], fitting[1][0] if fitting[1:] else None
    is_faint = not is_pointed(text) and fitting[0][1] < _TWO_CLUES
    return Match(answer, False, is_faint=is_faint, is_described=True, rival=rival)


def _in_plain_words(text: str, choices: Sequence[Choice], matcher: Matcher) -> Match | None:
    """The answer that `text` gives once its baby talk is put right."""
    words = plain_words(text)
    odd = [w for w in words if w not in matcher.words and _is_unknown(w)]
    if not 0 < len(odd) <= _LONGEST_TRY + 1:
        return None
    for restored, is_sure in put_right(words, odd, matcher.telling_words):
        found = matcher.match(said := " ".join(restored))
        if found and found.sure and not matcher.is_miss(found.answer):
            return replace(found, sure=is_sure, is_faint=not is_sure)
        found = _implied(said, choices, matcher, found) if is_sure else None
        if found and not matcher.is_miss(found.answer):
            return found
    return None


def _with_trouble_put_right(text: str) -> str:
    """ "I feel sick" for "I feel thick", if that makes it plain trouble."""
    words = plain_words(text)
    odd = [word for word in words if _is_unknown(word) and word not in english.TROUBLE]
    if not 0 < len(odd) <= _LONGEST_TRY or distress_in(text).trouble >= _PLAIN_TROUBLE:
        return text
    restored = " ".join(
        unlisped(word, sorted(english.TROUBLE)) if word in odd else word for word in words
    )
    return restored if distress_in(restored).trouble >= _PLAIN_TROUBLE else text


def _has_own_words(text: str, matcher: Matcher) -> bool:
    """Whether a word that only looks like baby talk is in it: a player's name, or a new one."""
    changed = set(tokens(text)) - set(tokens(respelt(text)))
    remark = remark_in(text) if changed else None
    return not changed.isdisjoint(matcher.words) or bool(remark and remark.subject in changed)


def _is_story(text: str) -> bool:
    return any(cue == Cue.STORY for cue, _ in english.cues_in(tokens(text)))


def _is_unknown(word: str) -> bool:
    return english.cue_of(tokens(word)[:1]) == Cue.UNKNOWN


def _is_try(text: str, matcher: Matcher) -> bool:
    """Whether it sounds like an answer: a word or two that name something, and no clause."""
    words = tokens(text)
    words = next(
        (words[len(lead) :] for lead in english.LEADS if words[: len(lead)] == lead), words
    )
    if matcher.denies(text) or not english.CLAUSE_WORDS.isdisjoint(words):
        return False
    return (
        0
        < len({word for word in words if word[1:] and word not in english.EVERYDAY})
        <= _LONGEST_TRY
    )
