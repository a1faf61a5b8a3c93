"""Finds utterances, and decides when each has ended and what it meant."""

import math
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace

from voicegame.audio.messages import BLOCK_S
from voicegame.engine.phrases.matcher import Matcher, matcher_for
from voicegame.engine.question import Choice
from voicegame.speech.asr.heard import Heard
from voicegame.speech.asr.interpreter import NOISE, TALK_WORDS, Choices, Interpreter
from voicegame.speech.asr.judge import Verdict
from voicegame.speech.asr.model import SpeechModel
from voicegame.speech.asr.utterance import LEAD_IN, SHORTEST_PAUSE_S, SHORTEST_SOUND, Utterance
from voicegame.speech.vad.levels import Frame, blocks

_LONGEST_SPEAKING = blocks(5.0)
_SENTENCE_PAUSE_S = 0.22  # longer than the breath in "the pond or the castle"
_AMID_TALK_S = 1.5
_SAME_BREATH_S = 0.4


@dataclass(frozen=True)
class _Asked:
    """The choices of a question, and its turn."""

    choices: Choices = ()
    turn: int = 0

    @property
    def matcher(self) -> Matcher:
        return matcher_for(self.choices)


class Endpointer:
    """Cuts frames into utterances, and ends each as early as its meaning allows."""

    def __init__(self, model: SpeechModel) -> None:
        self._interpreter = Interpreter(model)
        self._recent: deque[Frame] = deque(maxlen=LEAD_IN + SHORTEST_SOUND)
        self._open = self._asked = _Asked()
        self._utterance: Utterance | None = None
        self._verdict = NOISE
        self._wait_s: float | None = None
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

    def feed(self, sound: Frame) -> Heard | None:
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
        recogniser = self._interpreter.recogniser(self._asked.choices)
        self._utterance = Utterance(recogniser, self._recent)
        self._began_s = (self._ticks - SHORTEST_SOUND) * BLOCK_S
        self._onset = 0

    def _at_pause(self, utterance: Utterance) -> Heard | None:
        """A whole, sure answer ends at the first pause. Anything else may yet go on."""
        choices, since_talk_s = self._asked.choices, self._began_s - self._talked_s
        amid_talk = since_talk_s < _AMID_TALK_S
        if utterance.has_new_pause:
            self._verdict = self._interpreter.first(utterance, choices, amid_talk)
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
        verdict = self._interpreter.second(utterance, choices, amid_talk, self._verdict)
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
            if runs_on or not utterance.hypotheses or len(verdict.text.split()) >= TALK_WORDS:
                self._talked_s = now_s
        return heard
