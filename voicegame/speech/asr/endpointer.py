"""Finds utterances, and decides when each has ended and what it meant."""

import math
from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from voicegame.audio.messages import BLOCK_S
from voicegame.engine.phrases.understanding import Understood
from voicegame.engine.question import Choice
from voicegame.speech.asr.evidence import Circumstances
from voicegame.speech.asr.expectation import Asked, Expectation
from voicegame.speech.asr.grammar import UNKNOWN, grammar_for
from voicegame.speech.asr.heard import Heard
from voicegame.speech.asr.judge import CLEAR_DB, OVER_TALK_DB, PLAIN_DB, Judge, Verdict
from voicegame.speech.asr.model import SpeechModel
from voicegame.speech.asr.readings import key_words, readings
from voicegame.speech.asr.recogniser import Recogniser
from voicegame.speech.asr.second_pass import SecondPass
from voicegame.speech.asr.utterance import LEAD_IN, SHORTEST_PAUSE_S, SHORTEST_SOUND, Utterance
from voicegame.speech.vad.background import Background
from voicegame.speech.vad.levels import Frame, blocks

_KEPT_RECOGNISERS = 1  # each takes 1.5 MB, and only 30 ms to make again
_LONGEST_SPEAKING = blocks(5.0)
_SENTENCE_PAUSE_S = 0.24  # longer than the breath in "the pond or the castle"
_OVER_TALK_PAUSE_S = 0.3  # a longer one would take in a word of the talk
_CAUTIOUS_PAUSE_S = 0.46  # many a sentence begins like a command: "stop... kicking me"
_AFTERTHOUGHT_S = 2.0  # for so long after an answer, it may be said again or taken back
_AMID_TALK_S = 1.5
_TALK_WORDS = 2  # this many words that answer nothing may be the start of table talk
_LONGEST_TRY_S = 1.2
# So few words may take longer, if they account for all of the sound.
_FEW_WORDS, _SLOWEST_TRY_S, _UNEXPLAINED_S = 3, 2.0, 0.1
_LIKELY = 3  # hypotheses


class Endpointer:
    """Cuts frames into utterances, and ends each as early as its meaning allows."""

    def __init__(self, model: SpeechModel) -> None:
        @lru_cache(_KEPT_RECOGNISERS)
        def recogniser(*questions: tuple[Choice, ...]) -> Recogniser:
            return Recogniser(model, grammar_for(model, *questions))

        self._recogniser = recogniser
        self._judge = Judge(model.tuning)
        self._second_pass = SecondPass(model)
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
        return self._utterance is not None and self._utterance.length <= _LONGEST_SPEAKING

    def expect(self, choices: Sequence[Choice], turn: int, previous: Sequence[Choice]) -> None:
        self._open, self._previous = Asked(tuple(choices), turn), tuple(previous)
        if self._utterance is None:  # its memory is freed at once
            self._second_pass.expect(self._open.choices)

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
        self._second_pass.expect(self._open.choices)
        if self._previous and self._began_s - self._answered_s < _AFTERTHOUGHT_S:
            self._expected = Expectation(self._open, Asked(self._previous, self._answered_turn))
        recogniser = self._recogniser(*self._expected.questions)
        self._utterance = Utterance(recogniser, self._recent, self._background.level_db)
        self._onset = 0

    def _at_pause(self, utterance: Utterance) -> Heard | None:
        """A whole, sure answer ends at the first pause. Anything else may yet go on."""
        if utterance.has_new_pause:
            if hypotheses := utterance.decode():
                read = readings(hypotheses, self._expected, utterance.recogniser.substitutes)
                how, matcher = self._circumstances(utterance), self._expected.current.matcher
                self._verdict = self._judge.verdict(read, matcher, how)
            else:
                self._verdict = Verdict(f"{utterance.opening} ...".strip(), "it is ordinary talk")
            if not self._verdict.text:  # a word that follows noise is best heard without it
                self._utterance = None
                return None
            self._wait_s = self._wait_after(self._verdict, utterance)
        if utterance.has_ended or (self._wait_s and utterance.has_paused(self._wait_s)):
            return self._end(utterance, self._verdict)
        return None

    def _circumstances(self, utterance: Utterance) -> Circumstances:
        follows_talk = utterance.talk_db > 0 or self._began_s - self._talked_s < _AMID_TALK_S
        amid_talk = follows_talk and not utterance.is_over_talk
        return Circumstances(
            utterance.seconds,
            utterance.clearance_db,
            utterance.is_over_talk,
            amid_talk,
            utterance.voiced_s,
        )

    def _wait_after(self, verdict: Verdict, utterance: Utterance) -> float | None:
        if not verdict.sure or not verdict.meaning or verdict.meaning.choice.miss:
            return None
        matcher, said = verdict.meaning.asked.matcher, verdict.text.replace(UNKNOWN, "")
        if matcher.could_go_on(said):
            return None
        if self._expected.previous and verdict.meaning.choice.command:
            return None  # "no, wait..." may be the start of a correction
        if verdict.meaning.choice.command or not verdict.is_best:
            return _CAUTIOUS_PAUSE_S
        # The softer syllables of a faint voice sink below the room, and seem to be a pause.
        if utterance.clearance_db < PLAIN_DB:
            return _OVER_TALK_PAUSE_S if utterance.is_over_talk else _CAUTIOUS_PAUSE_S
        return SHORTEST_PAUSE_S if matcher.is_bare(said) else _SENTENCE_PAUSE_S

    def _end(self, utterance: Utterance, verdict: Verdict) -> Heard:
        self._utterance = None
        self._recent.clear()
        heard, meaning = self._first_opinion(utterance, verdict), verdict.meaning
        asked = meaning.asked if meaning else self._expected.current
        is_under_talk = utterance.talk_db > 0 and not utterance.is_over_talk
        if asked is self._expected.current and not is_under_talk:
            heard = self._second_pass.reconsider(heard, utterance, self._circumstances(utterance))
        if heard.answer or heard.understood.remark:
            self._background.forget(utterance.length + LEAD_IN, utterance.talk_db)
        elif not utterance.hypotheses or len(verdict.text.split()) >= _TALK_WORDS:
            self._talked_s = heard.at_s
        if heard.answer and not asked.matcher.is_command(heard.answer):
            self._answered_s, self._answered_turn = heard.at_s, heard.turn
        return heard

    def _first_opinion(self, utterance: Utterance, verdict: Verdict) -> Heard:
        told = (verdict.text, verdict.why, self._began_s, self._ticks * BLOCK_S)
        if not (meaning := verdict.meaning):
            attempt = self._is_attempt(utterance)
            return Heard(None, False, self._expected.current.turn, *told, attempt=attempt)
        found = meaning.match
        heard = Heard(found.answer, verdict.sure, meaning.asked.turn, *told, found.correction)
        decoded = key_words(utterance.hypotheses[0]) if found.sure else ""
        return replace(heard, decoded=decoded, understood=Understood(found))

    def _is_attempt(self, utterance: Utterance) -> bool:
        """Whether it was a few clear words on their own, which were meant for the game."""
        if not utterance.hypotheses or not (best := utterance.hypotheses[0]).words:
            return False
        how = self._circumstances(utterance)
        matcher = self._expected.current.matcher
        is_whole = how.unexplained_s(best) < _UNEXPLAINED_S
        longest_s = _SLOWEST_TRY_S if is_whole and len(best.words) <= _FEW_WORDS else _LONGEST_TRY_S
        is_short = how.seconds <= longest_s and not matcher.is_talk(best.said)
        likely = [each.said for each in utterance.hypotheses[:_LIKELY]]
        is_garbled = is_whole and how.seconds <= _SLOWEST_TRY_S and matcher.may_be_garbled(likely)
        return (
            (is_short or is_garbled)
            and how.clearance_db >= (OVER_TALK_DB if how.over_talk else CLEAR_DB)
            and utterance.is_followed_by_quiet
            and not how.amid_talk
        )
