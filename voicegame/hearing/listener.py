"""Finds utterances, and decides when each has ended and what it meant."""

import math
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from voicegame.hearing.grammar import Grammar, full_grammar, narrow_grammar
from voicegame.hearing.judge import Verdict, judge, second_look
from voicegame.hearing.levels import Sound, blocks
from voicegame.hearing.matcher import Matcher, matcher_for
from voicegame.hearing.model import SpeechModel
from voicegame.hearing.recogniser import Recogniser
from voicegame.hearing.utterance import LEAD_IN, SHORTEST_PAUSE_S, SHORTEST_SOUND, Utterance
from voicegame.messages import BLOCK_S
from voicegame.question import Choice

Choices = tuple[Choice, ...]
_LONGEST_SPEAKING = blocks(5.0)
_KEPT_RECOGNISERS = 6
_TALK_WORDS = 2  # this many words that answer nothing are table talk
_SENTENCE_PAUSE_S = 0.22  # longer than the breath in "the pond or the castle"
_AMID_TALK_S = 1.5
_SAID_AGAIN_S = 1.0


@dataclass(frozen=True)
class Heard:
    """One utterance. With no `answer`, it was speech that answers nothing."""

    answer: str | None
    sure: bool
    turn: int  # of the question that was open when it began
    text: str
    why: str
    began_s: float
    at_s: float


@dataclass(frozen=True)
class _Asked:
    choices: Choices = ()
    turn: int = 0

    @property
    def matcher(self) -> Matcher:
        return matcher_for(self.choices)


class Listener:
    def __init__(self, model: SpeechModel) -> None:
        @lru_cache(_KEPT_RECOGNISERS)
        def recogniser(kind: Callable[[SpeechModel, Choices], Grammar], of: Choices) -> Recogniser:
            return Recogniser(model, kind(model, of))

        self._recogniser = recogniser
        self._recent: deque[Sound] = deque(maxlen=LEAD_IN + SHORTEST_SOUND)
        self._open = self._asked = _Asked()
        self._utterance: Utterance | None = None
        self._verdict = Verdict(None, False, "", "")
        self._wait_s: float | None = None
        self._answered: tuple[Heard, _Asked] | None = None
        self._talked_s = -math.inf
        self._began_s = 0.0
        self._ticks = self._onset = 0

    @property
    def speaking(self) -> bool:
        if self._utterance is None or self._utterance.length > _LONGEST_SPEAKING:
            return False
        return bool(self._verdict.text) or not self._utterance.has_paused(SHORTEST_PAUSE_S)

    def expect(self, choices: Sequence[Choice], turn: int) -> None:
        self._open = _Asked(tuple(choices), turn)

    def feed(self, sound: Sound) -> Heard | None:
        self._ticks += 1
        self._recent.append(sound)
        if self._utterance is None:
            self._onset = self._onset + 1 if sound.is_onset else 0
            if self._onset >= SHORTEST_SOUND:
                self._begin()
            return None
        self._utterance.add(sound)
        if self._utterance.is_taken_over:
            self._utterance.give_up()
            self._begin()
            return None
        return self._at_pause(self._utterance)

    def _begin(self) -> None:
        self._asked = self._open
        recogniser = self._recogniser(full_grammar, self._asked.choices)
        self._utterance = Utterance(recogniser, self._recent)
        self._began_s = (self._ticks - SHORTEST_SOUND) * BLOCK_S
        self._onset = 0

    def _at_pause(self, utterance: Utterance) -> Heard | None:
        """A whole, sure answer ends at the first pause. Anything else may yet go on."""
        if utterance.has_new_pause:
            self._verdict = self._judge(utterance)
            self._wait_s = self._wait_after(self._verdict)
        if self._wait_s is not None and utterance.has_paused(self._wait_s):
            return self._end(utterance, self._verdict)
        if not utterance.has_ended:
            return None
        verdict = self._verdict
        if verdict.answer is None and len(verdict.text.split()) < _TALK_WORDS:
            verdict = self._second_look(utterance) or verdict
        return self._end(utterance, verdict)

    def _wait_after(self, verdict: Verdict) -> float | None:
        matcher = self._asked.matcher
        if not verdict.sure or matcher.could_go_on(verdict.text):
            return None
        return SHORTEST_PAUSE_S if matcher.is_bare(verdict.text) else _SENTENCE_PAUSE_S

    def _judge(self, utterance: Utterance) -> Verdict:
        guesses = utterance.guess()
        if not guesses:
            return Verdict(None, False, f"{utterance.opening} ...".strip(), "it is ordinary talk")
        amid_talk = self._began_s - self._talked_s < _AMID_TALK_S
        return judge(guesses, self._asked.matcher, amid_talk)

    def _second_look(self, utterance: Utterance) -> Verdict | None:
        if not utterance.guesses:
            return None
        nearest = utterance.guess_again(self._recogniser(narrow_grammar, self._asked.choices))
        return second_look(utterance.guesses[0], nearest[0], self._asked.matcher)

    def _end(self, utterance: Utterance, verdict: Verdict) -> Heard | None:
        self._utterance = None
        self._recent.clear()
        if not verdict.text:
            return None  # only noise
        now_s = self._ticks * BLOCK_S
        answer, sure, turn = verdict.answer, verdict.sure, self._asked.turn
        heard = Heard(answer, sure, turn, verdict.text, verdict.why, self._began_s, now_s)
        if answer is None:
            if not utterance.guesses or len(verdict.text.split()) >= _TALK_WORDS:
                self._talked_s = now_s
        elif again := self._said_again(utterance):
            return replace(again, began_s=self._began_s, at_s=now_s)
        elif sure:
            self._answered = (heard, self._asked)
        return heard

    def _said_again(self, utterance: Utterance) -> Heard | None:
        """The second word of "pond... pond!" must not pass for an answer to the next question."""
        if self._answered is None or not utterance.guesses:
            return None
        first, asked = self._answered
        if self._began_s - first.at_s > _SAID_AGAIN_S or asked.turn == self._asked.turn:
            return None
        best = utterance.guess_again(self._recogniser(full_grammar, asked.choices))[0]
        found = asked.matcher.match(best.text)
        if found is None or found.answer != first.answer or asked.matcher.is_command(found.answer):
            return None
        if best.score < utterance.guesses[0].score - 1:
            return None
        return replace(first, answer=None, sure=False, why="it is the last answer, said again")
