"""The stages between an utterance's frames and its hypotheses, each by itself."""

import numpy as np
import pytest

from tests.rigs.acoustics import drawn_out, to_pcm, trimmed
from tests.rigs.typed import starter
from voicegame.audio.messages import BLOCK_FRAMES, HEARING_RATE
from voicegame.speech.asr.evidence import Circumstances
from voicegame.speech.asr.grammar import UNKNOWN, grammar_for
from voicegame.speech.asr.recogniser import Recogniser
from voicegame.speech.asr.utterance import Utterance
from voicegame.speech.replay import listed_choices
from voicegame.speech.vad.levels import Frame, level_db


def grammar(choices="pond,castle,key,snail"):
    return grammar_for(starter(), listed_choices(choices, starter()))


@pytest.fixture(scope="module")
def recogniser():
    return Recogniser(starter(), grammar())


def heard(recogniser, *pieces, talk_db=0):
    """An utterance of these sounds, decoded as they come."""
    sound = to_pcm(np.concatenate(pieces).astype(float)).reshape(-1, BLOCK_FRAMES)
    first, *frames = (Frame(block, level_db(block), 30) for block in sound)
    utterance = Utterance(recogniser, [first], talk_db)
    for frame in frames:
        utterance.add(frame)
    utterance.decode()
    return utterance


def test_the_grammar_gives_other_words_somewhere_to_go():
    weights = grammar().weights
    assert {"water", UNKNOWN, "snake", "turkey"} <= weights.keys()
    assert weights["castle"] > 100 * weights["water"] and weights["cancel"] > 10 * weights["water"]


def test_words_are_timed_from_the_start_of_each_utterance(recogniser, voice):
    for lead_s in (0.3, 1.0):
        best = heard(recogniser, np.zeros(round(lead_s * HEARING_RATE)), voice("pond")).hypotheses[
            0
        ]
        assert best.text == "pond" and best.spans[0][0] == pytest.approx(lead_s, abs=0.15)


def test_the_score_is_the_same_at_any_level(recogniser, voice):
    lead = np.zeros(HEARING_RATE // 2)
    scores = [heard(recogniser, lead, voice("pond") * x).hypotheses[0].score for x in (1, 0.03)]
    assert scores[0] == pytest.approx(scores[1], abs=2)


def test_a_faint_start_is_decoded_again_once_the_voice_has_risen(recogniser, voice):
    assert heard(recogniser, voice("waterfall") / 200, voice("pond")).hypotheses[0].text == "pond"


def test_a_held_vowel_counts_for_no_longer_than_a_usual_one(recogniser, voice):
    word = to_pcm(voice("castle"))
    assert heard(recogniser, drawn_out(word)).seconds < heard(recogniser, word).seconds + 0.5


def test_a_lull_is_no_pause_while_words_go_on(recogniser, voice):
    sound = to_pcm(voice("castle on the other side of the river today")).reshape(-1, BLOCK_FRAMES)
    # The meter finds all but the first word 13 dB down, as it does in many a real sentence.
    first, *frames = (Frame(b, 75 if n < 20 else 62, 30) for n, b in enumerate(sound))
    utterance, lulls = Utterance(recogniser, [first], talk_db=0), 0
    for frame in frames[:65]:
        utterance.add(frame)
        if utterance.has_new_pause:
            lulls += bool(utterance.decode())
        assert not utterance.has_paused(0.16)
    assert lulls


def test_a_hypothesis_leaves_out_the_voice_that_follows_its_words(recogniser, voice):
    word = voice("pond")
    alone, both = heard(recogniser, word), heard(recogniser, word, voice("waterfall"))
    best = alone.hypotheses[0]
    assert Circumstances(voiced_s=alone.voiced_s).unexplained_s(best) < 0.1
    assert Circumstances(voiced_s=both.voiced_s).unexplained_s(best) > 0.4


@pytest.mark.parametrize(("talk_db", "text"), [(0, "not the castle"), (58, "castle")])
def test_words_no_louder_than_steady_talk_are_left_out(recogniser, voice, talk_db, text):
    far, near = trimmed(voice("not the", "en-us+m3")) / 3, trimmed(voice("castle"))
    assert heard(recogniser, far, near, talk_db=talk_db).hypotheses[0].text == text


def test_a_very_long_sound_is_not_decoded_to_its_end(recogniser):
    roar = np.random.default_rng(0).normal(0, 3000, 7 * HEARING_RATE)
    assert heard(recogniser, roar).hypotheses == []
