"""All that a sentence can be taken for: an answer, a description, a remark or a try."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from voicegame.engine.phrases import english, reasoning
from voicegame.engine.phrases.descriptions import described, hinted, is_pointed
from voicegame.engine.phrases.english import Cue
from voicegame.engine.phrases.matcher import MOST_WORDS, Match, Matcher, matcher_for
from voicegame.engine.phrases.remarks.topics import CHAT, Remark, remark_in, trouble_in, worry_in
from voicegame.engine.phrases.spelling import plain_words, tokens
from voicegame.engine.question import Choice

_LONGEST_TRY = 2  # words that are more than grammar


@dataclass(frozen=True)
class Understood:
    """An answer, or else a remark. With neither it was a try at answering, or nothing."""

    match: Match | None = None
    remark: Remark | None = None


def understand(text: str, choices: Sequence[Choice], is_typed: bool = True) -> Understood:
    """Trouble comes first, then a plain answer, and then the less certain readings."""
    matcher = matcher_for(tuple(choices))
    if matcher.is_bare(text) or not tokens(text):
        return Understood(matcher.match(text))
    is_description = is_pointed(text) and bool(described(text, choices))
    if not is_description and (trouble := trouble_in(text)):
        return Understood(remark=trouble)
    if len(tokens(text)) > MOST_WORDS:
        return Understood(remark=CHAT)
    plain = matcher.match(text)
    if plain and plain.sure and not (is_description or matcher.is_miss(plain.answer)):
        return Understood(plain)
    remark = None if is_description else remark_in(text)
    if remark and remark.is_for_speaker:
        return Understood(remark=remark)
    found = _in_plain_words(text, matcher) if is_typed and not plain else None
    found = found or _implied(text, choices, matcher, plain)
    if (not found or found.is_faint) and (worry := worry_in(text)):
        return Understood(remark=worry)
    if found or _is_try(text, matcher):
        return Understood(found)
    return Understood(remark=remark or CHAT)


def _implied(
    text: str, choices: Sequence[Choice], matcher: Matcher, plain: Match | None
) -> Match | None:
    """The best of the readings that are only asked about."""
    words = tokens(text)
    mentions = matcher.index.find(words)
    denied = reasoning.denied_in(words, mentions)
    fitting = described(text, choices, denied)
    description = Match(fitting[0], False, is_described=True) if fitting else None
    description = description and replace(description, rival=next(iter(fitting[1:]), None))
    is_miss = bool(plain and matcher.is_miss(plain.answer))
    if description and is_pointed(text):
        return description
    if plain and (not matcher.is_command(plain.answer) or (is_miss and _is_try(text, matcher))):
        return plain
    if phrase := reasoning.concluded(words, mentions):
        return Match(phrase.answer, False, is_faint=phrase.is_common)
    left = [each.answer for each in choices if each.listed and not (each.command or each.miss)]
    left = [answer for answer in left if answer not in denied]
    if denied and len(left) == 1 and not matcher.offers_a_choice(text):
        return Match(left[0], False)
    passing = reasoning.in_passing(words, mentions)
    named = passing.answer if passing and not matcher.is_miss(passing.answer) else None
    move = named if named and not matcher.is_command(named) else None
    if description and description.answer != move:
        return replace(description, is_faint=True)
    answer = move or hinted(text, choices) or (None if plain else named)
    if plain and not (answer and is_miss) and not move:
        return plain
    return Match(answer, False, is_faint=True) if answer else None


def _in_plain_words(text: str, matcher: Matcher) -> Match | None:
    """The answer that `text` gives once its baby talk is put right."""
    words = plain_words(text)
    odd = [w for w in words if w not in matcher.words and _is_unknown(w)]
    if not 0 < len(odd) <= _LONGEST_TRY + 1:
        return None
    from voicegame.engine.phrases.phonology.baby_talk import put_right  # its table is large

    for restored, is_sure in put_right(words, odd, matcher.telling_words):
        found = matcher.match(" ".join(restored))
        if found and found.sure and not matcher.is_miss(found.answer):
            return replace(found, sure=is_sure, is_faint=not is_sure)
    return None


def _is_unknown(word: str) -> bool:
    return english.cue_of(tokens(word)[:1]) == Cue.UNKNOWN


def _is_try(text: str, matcher: Matcher) -> bool:
    """Whether it sounds like an answer: a word or two that name something, and no clause."""
    words = tokens(text)
    words = next((words[len(lead) :] for lead in english.LEADS if words[: len(lead)] == lead), words)
    if matcher.denies(text) or not english.CLAUSE_WORDS.isdisjoint(words):
        return False
    return 0 < len({word for word in words if word not in english.EVERYDAY}) <= _LONGEST_TRY
