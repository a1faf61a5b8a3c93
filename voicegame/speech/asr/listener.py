"""Finds utterances, and decides when each has ended and what it meant."""

import math
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace

from voicegame.audio.messages import BLOCK_S
from voicegame.engine.phrases.matcher import Matcher, matcher_for
from voicegame.engine.question import Choice
from voicegame.speech.asr.judge import Verdict
from voicegame.speech.asr.model import SpeechModel
from voicegame.speech.asr.understanding import NOISE, TALK_WORDS, Choices, Understanding
from voicegame.speech.asr.utterance import LEAD_IN, SHORTEST_PAUSE_S, SHORTEST_SOUND, Utterance
from voicegame.speech.vad.levels import Sound, blocks

_LONGEST_SPEAKING = blocks(5.0)
_SENTENCE_PAUSE_S = 0.22  # longer than the breath in "the pond or the castle"
_AMID_TALK_S = 1.5
_SAME_BREATH_S = 0.4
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
        self._understanding = Understanding(model)
        self._recent: deque[Sound] = deque(maxlen=LEAD_IN + SHORTEST_SOUND)
        self._open = self._asked = _Asked()
        self._utterance: Utterance | None = None
        self._verdict = NOISE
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
        recogniser = self._understanding.recogniser(self._asked.choices)
        self._utterance = Utterance(recogniser, self._recent)
        self._began_s = (self._ticks - SHORTEST_SOUND) * BLOCK_S
        self._onset = 0

    def _at_pause(self, utterance: Utterance) -> Heard | None:
        """A whole, sure answer ends at the first pause. Anything else may yet go on."""
        choices, since_talk_s = self._asked.choices, self._began_s - self._talked_s
        amid_talk = since_talk_s < _AMID_TALK_S
        if utterance.has_new_pause:
            self._verdict = self._understanding.first(utterance, choices, amid_talk)
            if (
                self._verdict.sure
                and since_talk_s < _SAME_BREATH_S
                and " " not in self._verdict.text
            ):
                self._verdict = replace(self._verdict, sure=False, why="it ran on from other talk")
            self._wait_s = self._wait_after(self._verdict)
        if self._wait_s is not None and utterance.has_paused(self._wait_s):
            return self._end(utterance, self._verdict)
        if not utterance.has_ended:
            return None
        verdict = self._understanding.second(utterance, choices, amid_talk, self._verdict)
        return self._end(utterance, verdict)

    def _wait_after(self, verdict: Verdict) -> float | None:
        matcher = self._asked.matcher
        if not verdict.sure or matcher.could_go_on(verdict.text):
            return None
        return SHORTEST_PAUSE_S if matcher.is_bare(verdict.text) else _SENTENCE_PAUSE_S

    def _end(self, utterance: Utterance, verdict: Verdict) -> Heard | None:
        self._utterance = None
        self._recent.clear()
        if not verdict.text:
            return None  # only noise
        now_s = self._ticks * BLOCK_S
        answer, sure, turn = verdict.answer, verdict.sure, self._asked.turn
        heard = Heard(answer, sure, turn, verdict.text, verdict.why, self._began_s, now_s)
        if answer is None:
            runs_on = self._began_s - self._talked_s < _SAME_BREATH_S
            if runs_on or not utterance.guesses or len(verdict.text.split()) >= TALK_WORDS:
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
        best = self._understanding.recogniser(asked.choices).guess(utterance.guessed)[0]
        found = asked.matcher.match(best.text)
        if found is None or found.answer != first.answer or asked.matcher.is_command(found.answer):
            return None
        if best.score < utterance.guesses[0].score - 1:
            return None
        return replace(first, answer=None, sure=False, why="it is the last answer, said again")
