"""What an utterance means under one question: from one decode, or from two."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from voicegame.engine.phrases.matcher import matcher_for
from voicegame.engine.question import Choice
from voicegame.speech.asr.grammar import Grammar, full_grammar, narrow_grammar
from voicegame.speech.asr.judge import DecodeResult, Verdict, judge, nearest_answer
from voicegame.speech.asr.model import SpeechModel
from voicegame.speech.asr.recogniser import Recogniser
from voicegame.speech.asr.utterance import Utterance
from voicegame.speech.vad.voice import VoiceDetector

Choices = tuple[Choice, ...]
NOISE = Verdict(None, False, "", "")
TALK_WORDS = 2  # this many words that answer nothing are table talk
_KEPT_RECOGNISERS = 6
_LONGEST_WORD_S = 1.3  # with its lead-in and the pause after it
_OTHER_SOUNDS_S = 0.3
_NOISY_DB = 16.0  # from the loudest of a word down to where a voice would be noticed
_QUICKER = 1.1


class Interpreter:
    """Turns an utterance into a verdict. It keeps a recogniser for each recent question."""

    def __init__(self, model: SpeechModel) -> None:
        @lru_cache(_KEPT_RECOGNISERS)
        def recogniser(kind: Callable[[SpeechModel, Choices], Grammar], of: Choices) -> Recogniser:
            return Recogniser(model, kind(model, of))

        self._recogniser = recogniser
        self._voices = VoiceDetector()

    def recogniser(self, choices: Choices) -> Recogniser:
        return self._recogniser(full_grammar, choices)

    def first(self, utterance: Utterance, choices: Choices, amid_talk: bool) -> Verdict:
        hypotheses = utterance.decode()
        if not hypotheses:
            return Verdict(None, False, f"{utterance.opening} ...".strip(), "it is ordinary talk")
        verdict = judge(hypotheses, matcher_for(choices), amid_talk)
        if verdict.sure and not self._voices.has_voice(utterance.clip):
            return replace(verdict, sure=False, why="it did not sound like a voice")
        return verdict

    def second(
        self, utterance: Utterance, choices: Choices, amid_talk: bool, first: Verdict
    ) -> Verdict:
        """A short, doubtful utterance is cut out of the noise, cleaned, and heard a bit quicker."""
        if first.sure or not utterance.hypotheses or len(first.text.split()) > TALK_WORDS:
            return first
        matcher, whole, best = matcher_for(choices), utterance.clip, utterance.hypotheses[0]
        if (found := matcher.match(best.text)) and not found.sure:
            return first
        if amid_talk and not found:
            return replace(first, answer=None, why="it came in the middle of other talk")
        voice = self._voices.voice_in(whole)
        has_voice = voice is not None
        if voice is None:
            if whole.seconds > _LONGEST_WORD_S or not best.words:
                return NOISE
            voice = whole  # the detector can miss a whisper
        amid_sounds = whole.seconds - voice.seconds > _OTHER_SOUNDS_S
        cleaned = voice.denoised().quicker(_QUICKER)
        hypotheses = self.recogniser(choices).decode(cleaned)
        second = judge(hypotheses, matcher, amid_talk)
        agreed = has_voice and (amid_sounds or second.answer == first.answer)
        if second.answer and second.sure and agreed and not matcher.is_command(second.answer):
            return replace(second, sure=not amid_talk)
        narrow = self._recogniser(narrow_grammar, choices)
        results = [DecodeResult(hypotheses, narrow.decode(cleaned))]
        if not amid_sounds:
            results.append(DecodeResult(utterance.hypotheses, narrow.decode(whole)))
        if all(len(set(each.hypotheses[0].words)) >= TALK_WORDS for each in results):
            return replace(second, sure=False) if amid_sounds else first
        in_noise = amid_sounds or voice.peak_db - utterance.voice_db < _NOISY_DB
        return nearest_answer(results, matcher, in_noise and not amid_talk)
