"""Which choice a sentence means, typed or heard."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

from voicegame.engine.phrases import english
from voicegame.engine.phrases.context import Use, judge, undenied
from voicegame.engine.phrases.doubts import doubts_in
from voicegame.engine.phrases.english import Cue
from voicegame.engine.phrases.heads import count_heads
from voicegame.engine.phrases.index import Kind, Mention, Phrase, PhraseIndex, core
from voicegame.engine.phrases.parts import NAMES, parts_of
from voicegame.engine.phrases.runs import run_in
from voicegame.engine.phrases.sentences import USUAL_PHRASES, weighted_sentences, word_pairs
from voicegame.engine.phrases.similarity import SimilarPhrases
from voicegame.engine.phrases.spelling import Tokens, plain_words, tokens
from voicegame.engine.question import Choice

__all__ = ["Match", "Matcher", "match", "matcher_for", "plain_words"]
MOST_WORDS = 60
_LONGEST_TRY = 6  # words, fillers and articles aside
_LONGEST_DENIAL = 4  # that counts as a no: "it's not the pond"
_MOST_DOUBTS_IN_A_TRY = 2


@dataclass(frozen=True)
class Match:
    """The answer that a sentence gives."""

    answer: str
    sure: bool  # if not, it is asked about
    correction: bool = False  # it takes the place of something said before: "no, the castle"
    then: tuple[str, ...] = ()  # the answers that follow it, where several are wanted in a row
    # Chat often sounds like this, so it counts for less amid chat.
    is_faint: bool = field(default=False, compare=False)
    is_described: bool = False  # it was not named
    rival: str | None = None  # an answer that the description fits as well


@dataclass(frozen=True)
class _Reading:
    """What a sentence does, and with which phrase."""

    use: Use
    phrase: Phrase | None = None
    correction: bool = False
    then: tuple[str, ...] = ()


def match(text: str, choices: Sequence[Choice]) -> Match | None:
    """The one choice that `text` gives, if there is one."""
    return matcher_for(tuple(choices)).match(text)


class Matcher:
    """The reader of sentences for one question."""

    def __init__(self, choices: Sequence[Choice]) -> None:
        self._choices = choices
        self.index = PhraseIndex(choices)
        written = list(self.index.written.items())[::-1]
        self._literal = {_literal(text): phrase for text, phrase in written}
        self._exact = {tokens(text): phrase for text, phrase in written if tokens(text)}
        self._commands = {choice.answer for choice in choices if choice.command}
        self._commands -= {choice.answer for choice in choices if not choice.command}
        self._misses = {choice.answer for choice in choices if choice.miss}
        # The answers of a choice among things, where "two" or "that one" is only another name.
        named = {each.answer for each in self.index.cores.values() if each.kind == Kind.NAME}
        is_among_things = len(named - self._commands) > 1 and english.REPLIES.isdisjoint(named)
        self._named = {each for each in named if is_among_things and not each.isdecimal()}
        self._costly = {each.answer for each in choices if each.stakes == "high"}
        self._takes_a_run = any(choice.in_a_row for choice in choices)

    def match(self, text: str) -> Match | None:
        reading = self._read(text)
        if reading.phrase is None:
            return None
        if reading.use != Use.GIVEN and reading.phrase.answer in self._misses:
            return None  # a miss is not worth asking about
        sure = reading.phrase.sure and reading.use == Use.GIVEN
        answer, is_common = reading.phrase.answer, reading.phrase.is_common
        sure &= not (answer in self._costly & self._named and _is_a_wish(tokens(text)))
        is_faint = (is_common and answer in self._named) or (not sure and self.is_command(answer))
        is_faint |= answer in self._costly and not self._is_put_as_an_answer(text, answer)
        return Match(answer, sure, reading.correction, reading.then, is_faint)

    def is_talk(self, text: str) -> bool:
        """Whether `text` is not even a try at answering, and so gets no reply when spoken."""
        reading, words = self._read(text), tokens(text)
        if reading.phrase:
            return False
        if reading.use == Use.DENIED or len(core(words)) > _LONGEST_TRY:
            return True
        parts = parts_of(words, self.index.find(words), Kind.NAME)
        if any(part.cue == Cue.STORY for part in parts):
            return True
        return doubts_in(parts) > _MOST_DOUBTS_IN_A_TRY - any(p.cue == Cue.ANSWER for p in parts)

    def denies(self, text: str) -> bool:
        """Whether `text` names an answer only to deny it, or to offer it with "or"."""
        return self._read(text).use == Use.DENIED

    def offers_a_choice(self, text: str) -> bool:
        return any(cue == Cue.ALTERNATIVE for cue, _ in english.cues_in(tokens(text)))

    def may_be_garbled(self, readings: Sequence[str]) -> bool:
        """Whether some reading of a sentence has an answer in it, and none a denial or story."""
        cues = {cue for text in readings for cue, _ in english.cues_in(tokens(text))}
        if Cue.STORY in cues or any(map(self.denies, readings)):
            return False
        kinds = {each.phrase.kind for text in readings for each in self.index.find(tokens(text))}
        return not kinds.isdisjoint(NAMES) or any(map(self.match, readings))

    def mentioned(self, text: str) -> tuple[str, ...]:
        """Every answer on offer that `text` names and does not deny, in order."""
        words = tokens(text)[:MOST_WORDS]
        mentions = [self._promoted(words, mention) for mention in self.index.find(words)]
        parts = parts_of(words, mentions, Kind.NAME)
        cues = [part.cue for part in parts]
        if Cue.ALTERNATIVE in cues or Cue.STORY in cues:
            return ()
        kept = [p for at, p in undenied(parts).items() if Cue.RETRACTION not in cues[at : at + 2]]
        phrases = kept or filter(None, [self._read(text).phrase])
        answers = (phrase.answer for phrase in phrases)
        return tuple(answer for answer in dict.fromkeys(answers) if not self.is_command(answer))

    def could_go_on(self, text: str) -> bool:
        """Whether `text` is also how another answer starts."""
        phrase, words = self._read(text).phrase, core(tokens(text))
        if phrase and phrase.kind == Kind.EVERYDAY and english.cue_of(words) == Cue.ASIDE:
            return True  # "okay..."
        return bool(self._starts.get(words, set()) - {phrase.answer if phrase else None})

    def is_bare(self, text: str) -> bool:
        """Whether `text` is a phrase with nothing around it."""
        return tokens(text) in self._exact

    def is_command(self, answer: str) -> bool:
        return answer in self._commands

    def is_miss(self, answer: str) -> bool:
        return answer in self._misses

    @cached_property
    def words(self) -> frozenset[str]:
        """Those of its phrases."""
        return frozenset(word for phrase in self.index.cores for word in phrase)

    @cached_property
    def telling_words(self) -> tuple[str, ...]:
        """The words that carry its answers and commands, the answers' first."""
        wanted = (each for each in self._choices if not each.miss)
        usual = (
            (each.phrases + each.suggestions)[: 1 if each.command else USUAL_PHRASES]
            for each in wanted
        )
        words = (word for each in usual for word in plain_words(" ".join(each)) if len(word) > 2)
        return tuple(dict.fromkeys(words))

    def sentences(self) -> dict[str, float]:
        """What a recogniser should expect, where a bare answer weighs 1."""
        return dict(self._sentences)

    def odd_pairs(self, text: str) -> int:
        """How many of the pairs of words in `text` are in none of `sentences`."""
        return sum(f" {a} {b} " not in self._joined for a, b in word_pairs(text.split()))

    def every_word(self) -> set[str]:
        return {word for sentence in self._sentences for word in sentence.split()}

    @cached_property
    def _sentences(self) -> dict[str, float]:
        return weighted_sentences(self._choices)

    @cached_property
    def _joined(self) -> str:
        """The sentences, with an empty word at each end. A set of pairs would be far larger."""
        return "|".join(f"  {sentence}  " for sentence in self._sentences)

    @cached_property
    def _similar(self) -> SimilarPhrases:
        cores = self.index.cores.items()
        return SimilarPhrases(each for each in cores if each[1].kind != Kind.OTHER_NAME)

    @cached_property
    def _starts(self) -> dict[Tokens, set[str]]:
        """The answers that each run of words can begin, commands and misses aside."""
        ignored = self._commands | self._misses
        starts: dict[Tokens, set[str]] = {}
        for words, phrase in self.index.cores.items():
            for size in range(len(words) + 1) if phrase.answer not in ignored else ():
                starts.setdefault(words[:size], set()).add(phrase.answer)
        return starts

    def _promoted(self, words: Tokens, mention: Mention) -> Mention:
        """Among other answers, "two" and "just me" count as names, but "one" and "me" do not."""
        said, led = words[mention.start : mention.end], words[mention.start - 1 : mention.end]
        is_whole = len(said) > 1 or led in self._exact or said[0] not in english.EVERYDAY
        is_own = mention.phrase.answer not in self._commands | self._misses
        if is_whole and is_own and mention.phrase.kind in (Kind.NUMBER, Kind.EVERYDAY):
            return replace(mention, phrase=replace(mention.phrase, kind=Kind.NAME))
        return mention

    def _read(self, text: str) -> _Reading:
        words = tokens(text)
        if phrase := self._literal.get(_literal(text)) or self._exact.get(words):
            return _Reading(Use.GIVEN, phrase)
        if len(words) > MOST_WORDS:
            return _Reading(Use.MENTIONED)
        mentions = self.index.find(words)
        is_named = any(each.phrase.answer in self._named for each in mentions)
        if listed := (None if is_named else self._head_count(words)) or self._run(words, mentions):
            return listed
        reading = self._corrected(words, mentions) or _weigh(words, mentions)
        return reading if reading.phrase else self._implied(words, mentions, reading)

    def _is_put_as_an_answer(self, text: str, answer: str) -> bool:
        """Whether it is the answer's name by itself, after "it's", or with "I pick" or the like."""
        words = tokens(text)
        if self.is_command(answer):
            return core(words) == tokens(answer)
        cues = {cue for cue, _ in english.cues_in(words)}
        is_plain = Cue.REQUEST in cues and cues.isdisjoint((Cue.ANSWERING, Cue.GRAMMAR))
        return core(words) in self.index.cores or Cue.CHOOSING in cues or is_plain

    def _head_count(self, words: Tokens) -> _Reading | None:
        """The number of people in a list of them, where that is an answer."""
        heads, is_sure = count_heads(words) or (0, False)
        phrase = self._exact.get(tokens(english.HEAD_COUNT.format(heads))) if heads else None
        if not phrase or not (is_sure or phrase.kind == Kind.NAME):
            return None
        return _Reading(Use.GIVEN if is_sure else Use.PERHAPS_GIVEN, phrase)

    def _run(self, words: Tokens, mentions: list[Mention]) -> _Reading | None:
        run, is_sure = run_in(words, mentions) if self._takes_a_run else ([], False)
        if len(run) < 2:
            return None
        use = Use.GIVEN if is_sure else Use.PERHAPS_GIVEN
        return _Reading(use, run[0], then=tuple(each.answer for each in run[1:]))

    def _implied(self, words: Tokens, mentions: list[Mention], reading: _Reading) -> _Reading:
        """What a sentence that gives no answer may mean all the same."""
        kinds = {mention.phrase.kind for mention in mentions}
        cues = {cue for cue, _ in english.cues_in(words)}
        if cues & {Cue.ALTERNATIVE, Cue.STORY} or Kind.NAME in kinds:
            return reading
        if Kind.OTHER_NAME in kinds:  # "Did you say the pond?" "Not the pond!"
            is_denial = reading.use == Use.DENIED and len(core(words)) <= _LONGEST_DENIAL
            no = self.index.cores.get(english.NO) if is_denial else None
            return _Reading(Use.GIVEN, no) if no and no.kind == Kind.REPLY else reading
        similar = self._similar.nearest(words)
        return _Reading(Use.PERHAPS_GIVEN, similar) if similar else reading

    def _corrected(self, words: Tokens, mentions: list[Mention]) -> _Reading | None:
        """The answer after the last "no" or "I mean", if there is one."""
        parts, end = parts_of(words, mentions, Kind.NAME), 0
        found = None
        for at, part in enumerate(parts):
            start, end = end, end + len(part.words)
            in_phrase = any(m.start < end < m.end or m.start < start < m.end for m in mentions)
            if part.cue not in english.TAKING_BACK or in_phrase or doubts_in(parts[:at]) > 1:
                continue
            rest = _weigh(words[end:], self.index.find(words[end:]))
            if rest.phrase and rest.phrase.kind in (*NAMES, Kind.NUMBER, Kind.REPLY):
                found = _Reading(rest.use, rest.phrase, correction=True)
        return found


def _is_a_wish(words: Tokens) -> bool:
    """As in "can I have an ice cream?"."""
    runs = (
        words[at : at + len(wish)] == wish for wish in english.WISHES for at in range(len(words))
    )
    return any(runs)


def _weigh(words: Tokens, mentions: list[Mention]) -> _Reading:
    """Try each kind of phrase in the sentence as its answer, the most telling first."""
    first = None
    kinds = {mention.phrase.kind for mention in mentions}
    for kind in sorted(kinds - {Kind.OTHER_NAME} if Kind.NAME in kinds else kinds):
        if first and first.use == Use.DENIED and kind != Kind.REPLY:
            continue
        reading = _Reading(*judge(parts_of(words, mentions, kind), kind))
        if reading.phrase:
            return reading
        first = first or reading
    return first or _Reading(Use.OPEN)


@lru_cache(maxsize=8)
def matcher_for(choices: tuple[Choice, ...]) -> Matcher:
    return Matcher(choices)


def _literal(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).casefold().split())
