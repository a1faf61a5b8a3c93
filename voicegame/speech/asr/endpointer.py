"""Finds utterances, and decides when each has ended and what it meant."""

import math
from collections import deque
from collections.abc import Sequence
from functools import lru_cache

from voicegame.audio.messages import BLOCK_S
from voicegame.engine.question import Choice
from voicegame.speech.asr.expectation import Asked, Expectation
from voicegame.speech.asr.grammar import UNKNOWN, grammar_for
from voicegame.speech.asr.heard import Heard
from voicegame.speech.asr.judge import CLEAR_DB, Circumstances, Judge, Verdict
from voicegame.speech.asr.model import SpeechModel
from voicegame.speech.asr.recogniser import Recogniser
from voicegame.speech.asr.utterance import LEAD_IN, SHORTEST_PAUSE_S, SHORTEST_SOUND, Utterance
from voicegame.speech.vad.background import Background
from voicegame.speech.vad.levels import Frame, blocks

_KEPT_RECOGNISERS = 6
_LONGEST_SPEAKING = blocks(5.0)
_SENTENCE_PAUSE_S = 0.24  # longer than the breath in "the pond or the castle"
_AFTERTHOUGHT_S = 2.0  # for so long after an answer, it may be said again or taken back
_AMID_TALK_S = 1.5
_TALK_WORDS = 2  # this many words that answer nothing may be the start of table talk
_LONGEST_TRY_S = 1.2
_FEW_WORDS, _SLOWEST_TRY_S = 3, 2.0  # so few words may take longer


class Endpointer:
    """Cuts frames into utterances, and ends each as early as its meaning allows."""

    def __init__(self, model: SpeechModel) -> None:
        @lru_cache(_KEPT_RECOGNISERS)
        def recogniser(*questions: tuple[Choice, ...]) -> Recogniser:
            return Recogniser(model, grammar_for(model, *questions))

        self._recogniser = recogniser
        self._judge = Judge(model.confidence, model.lattice_beam)
        self._background = Background()
        self._recent: deque[Frame] = deque(maxlen=LEAD_IN + SHORTEST_SOUND)
        self._open = Asked()
        self._previous: tuple[Choice, ...] = ()
        self._expected = Expectation()  # when the utterance began
        self._utterance: Utterance | None = None
        self._verdict = Verdict()
        self._wait_s: float | None = None
        self._talked_s = self._answered_s = -math.inf
        self._answered_turn = 0
        self._began_s = 0.0
        self._ticks = self._onset = 0

    @property
    def speaking(self) -> bool:
        if self._utterance is None or self._utterance.length > _LONGEST_SPEAKING:
            return False
        return bool(self._verdict.text) or not self._utterance.has_paused(SHORTEST_PAUSE_S)

    def expect(self, choices: Sequence[Choice], turn: int, previous: Sequence[Choice]) -> None:
        self._open, self._previous = Asked(tuple(choices), turn), tuple(previous)

    def feed(self, frame: Frame) -> Heard | None:
        self._ticks += 1
        self._recent.append(frame)
        self._background.add(frame)
        if self._utterance is None:
            self._onset = self._onset + 1 if frame.is_onset else 0
            if self._onset >= SHORTEST_SOUND:
                self._begin()
            return None
        self._utterance.add(frame)
        if self._utterance.is_taken_over(self._background):
            self._utterance.give_up()
            self._begin()
            return None
        return self._at_pause(self._utterance)

    def _begin(self) -> None:
        self._began_s = (self._ticks - SHORTEST_SOUND) * BLOCK_S
        self._expected = Expectation(self._open)
        if self._previous and self._began_s - self._answered_s < _AFTERTHOUGHT_S:
            self._expected = Expectation(self._open, Asked(self._previous, self._answered_turn))
        recogniser = self._recogniser(*self._expected.questions)
        self._utterance = Utterance(recogniser, self._recent, self._background.level_db)
        self._onset = 0

    def _at_pause(self, utterance: Utterance) -> Heard | None:
        """A whole, sure answer ends at the first pause. Anything else may yet go on."""
        if utterance.has_new_pause:
            if hypotheses := utterance.decode():
                how = self._circumstances(utterance)
                self._verdict = self._judge.verdict(hypotheses, self._expected, how)
            else:
                self._verdict = Verdict(f"{utterance.opening} ...".strip(), "it is ordinary talk")
            self._wait_s = self._wait_after(self._verdict)
        if utterance.has_ended or (self._wait_s and utterance.has_paused(self._wait_s)):
            return self._end(utterance, self._verdict)
        return None

    def _circumstances(self, utterance: Utterance) -> Circumstances:
        follows_talk = utterance.talk_db > 0 or self._began_s - self._talked_s < _AMID_TALK_S
        amid_talk = follows_talk and not utterance.is_over_talk
        return Circumstances(
            utterance.seconds, utterance.clearance_db, utterance.is_over_talk, amid_talk
        )

    def _wait_after(self, verdict: Verdict) -> float | None:
        if not verdict.sure or not verdict.meaning or verdict.meaning.choice.miss:
            return None
        matcher, said = verdict.meaning.asked.matcher, verdict.text.replace(UNKNOWN, "")
        if matcher.could_go_on(said):
            return None
        if self._expected.previous and verdict.meaning.choice.command:
            return None  # "no, wait..." may be the start of a correction
        return SHORTEST_PAUSE_S if matcher.is_bare(said) else _SENTENCE_PAUSE_S

    def _end(self, utterance: Utterance, verdict: Verdict) -> Heard | None:
        self._utterance = None
        self._recent.clear()
        if not verdict.text:
            return None  # only noise
        now_s, meaning = self._ticks * BLOCK_S, verdict.meaning
        told = (verdict.text, verdict.why, self._began_s, now_s)
        if meaning:
            self._background.forget(utterance.length + LEAD_IN, utterance.talk_db)
            if not meaning.choice.command:
                self._answered_s, self._answered_turn = now_s, meaning.asked.turn
            found = meaning.match
            return Heard(found.answer, verdict.sure, meaning.asked.turn, *told, found.correction)
        attempt = self._is_attempt(utterance)
        if not utterance.hypotheses or len(verdict.text.split()) >= _TALK_WORDS:
            self._talked_s = now_s
        return Heard(None, False, self._expected.current.turn, *told, attempt=attempt)

    def _is_attempt(self, utterance: Utterance) -> bool:
        """Whether it was a few clear words on their own, which were meant for the game."""
        words = len(utterance.hypotheses[0].words) if utterance.hypotheses else 0
        return (
            words > 0
            and utterance.seconds <= (_SLOWEST_TRY_S if words <= _FEW_WORDS else _LONGEST_TRY_S)
            and utterance.clearance_db >= CLEAR_DB
            and utterance.is_followed_by_quiet
            and not self._circumstances(utterance).amid_talk
            and not self._expected.current.matcher.is_talk(utterance.hypotheses[0].said)
        )
