"""Synthetic voices through real Vosk. benchmarks/hearing/ measures real ones."""

import numpy as np
import pytest

from tests.rigs.acoustics import (
    across_the_room,
    drawn_out,
    faint,
    over_talk,
    stammered,
    to_pcm,
    trimmed,
    whispered,
)
from tests.rigs.typed import starter
from voicegame.audio.messages import BLOCK_FRAMES, HEARING_RATE, QUIET, Block
from voicegame.speech.listener import Listener
from voicegame.speech.replay import listed_choices, replay

CORNERS = "pond,castle,garden,waterfall"
GAMES = "fairy,fairy contest"


def pause(seconds):
    return np.zeros(round(seconds * HEARING_RATE))


def hiss(seconds, level):
    return np.random.default_rng(0).normal(0, level, round(seconds * HEARING_RATE))


def blocks(*pieces):
    return to_pcm(np.concatenate(pieces).astype(float)).reshape(-1, BLOCK_FRAMES)


def utterances(*pieces, choices=CORNERS):
    return list(replay(starter(), listed_choices(choices, starter()), blocks(*pieces)))


def answers(*pieces, choices=CORNERS):
    return [each for each in utterances(*pieces, choices=choices) if each.answer]


@pytest.fixture(scope="module")
def television(voice):
    news = "heavy rain is moving across the country and many roads will stay closed until Sunday"
    return to_pcm(voice(news, "en-us+m3"))


@pytest.mark.parametrize("name", ["en-us+f3", "en-us+m3"])
@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("pond", "pond"),
        ("um, the garden please", "garden"),
        ("it's at the waterfall", "waterfall"),
        ("he's in the castle", "castle"),
        ("stop the game", "stop the game"),
    ],
)
def test_an_answer_is_taken_at_once(voice, name, text, answer):
    assert [(each.answer, each.sure) for each in answers(voice(text, name))] == [(answer, True)]


def test_a_whole_answer_waits_less_than_half_of_one(voice):
    castle = voice("castle")
    (whole,) = answers(castle)
    assert whole.at_s - len(castle) / HEARING_RATE < 0.25
    (paused,) = answers(voice("the"), pause(0.5), castle)
    assert paused.answer == "castle" and paused.began_s < 0.2


@pytest.mark.parametrize(
    "text", ["not the pond", "the pond or the castle", "can I have a drink of water please"]
)
def test_talk_is_ignored(voice, text):
    assert answers(voice(text)) == []


def test_a_number_counts_only_on_its_own(voice):
    numbers = "one,two,three,four"
    assert [each.answer for each in answers(voice("two"), choices=numbers)] == ["two"]
    assert answers(voice("I have two cats at home"), choices=numbers) == []


@pytest.mark.parametrize("gain", [0.02, 8], ids=["faint", "shouted"])
def test_the_level_does_not_matter(voice, gain):
    assert [each.answer for each in answers(voice("castle") * gain)] == ["castle"]


@pytest.mark.parametrize("word", ["pond", "castle", "garden", "waterfall"])
def test_a_faint_microphone_is_judged_by_its_own_hiss(voice, word):
    heard = utterances(faint(np.random.default_rng(0), to_pcm(voice(word))))
    assert [(each.answer, each.sure) for each in heard] == [(word, True)]


def test_a_whisper_is_understood(voice):
    whisper = whispered(np.random.default_rng(0), to_pcm(voice("castle")))
    assert [each.answer for each in answers(whisper)] == ["castle"]


def test_an_answer_is_heard_across_a_noisy_room(voice):
    far = across_the_room(np.random.default_rng(0), to_pcm(voice("garden")), to_pcm(hiss(5, 500)))
    assert [each.answer for each in answers(far)] == ["garden"]


def test_bangs_tones_and_hiss_are_no_answers():
    bang = hiss(0.3, 9000) * np.exp(-np.linspace(0, 6, 4800))
    tone = 6000 * np.sin(np.arange(8000) / 4)
    assert answers(bang, pause(1.5), tone, pause(1.5), hiss(3, 2000)) == []


def test_speech_belongs_to_the_question_that_was_open_when_it_began(voice):
    listener, said = Listener(starter()), blocks(pause(1), voice("waterfall"), pause(1))
    listener.expect(listed_choices(CORNERS, starter()), turn=1)
    heard = []
    for block in said:
        if listener.speaking:
            listener.expect(listed_choices("yes,no", starter()), turn=2)
        heard += filter(None, [listener.feed(Block(block, QUIET))])
    assert [(each.answer, each.turn) for each in heard] == [("waterfall", 1)]


@pytest.mark.parametrize("change", [drawn_out, stammered])
@pytest.mark.parametrize("word", ["castle", "garden"])
def test_a_small_childs_way_of_saying_it_is_understood(voice, change, word):
    assert [each.answer for each in answers(change(to_pcm(voice(word))))] == [word]


@pytest.mark.parametrize("word", ["castle", "garden", "waterfall"])
def test_a_near_voice_begins_and_ends_an_utterance_over_a_television(voice, television, word):
    said = to_pcm(trimmed(voice(word)))
    (heard,) = answers(over_talk(np.random.default_rng(0), said, television, 12))
    assert heard.answer == word
    assert 2.3 < heard.began_s < heard.at_s < 2.5 + len(said) / HEARING_RATE + 0.22


def test_an_answer_over_talk_is_not_taken_before_its_soft_end(voice, television):
    said = to_pcm(trimmed(voice("fish")))
    sound = over_talk(np.random.default_rng(0), said, television, 12)
    (heard,) = answers(sound, choices="fish,rocket")
    assert heard.sure and heard.at_s > 2.5 + len(said) / HEARING_RATE + 0.06


@pytest.mark.parametrize("word", ["snake", "mouse", "dish", "clown", "pocket"])
def test_a_near_word_is_not_played_as_the_answer(voice, word):
    heard = utterances(voice(word), choices="snail,house,fish,cloud,rocket")
    assert [each.sure for each in heard] == [False]


def test_a_short_try_followed_by_quiet_is_an_attempt(voice):
    said = voice("yellow")
    (heard,) = utterances(said)
    assert heard.attempt and heard.at_s - len(said) / HEARING_RATE < 1.0
    assert heard.text in heard.explanation and heard.text not in heard.why


def test_talk_is_no_attempt_and_nor_is_a_word_that_follows_it(voice, television):
    heard = utterances(television, pause(0.9), voice("yellow", "en-us+m3"), pause(4), hiss(1, 900))
    assert len(heard) >= 2 and not any(each.attempt or each.answer for each in heard)
    assert heard[0].text.endswith("..."), "long talk should not be decoded to its end"


@pytest.mark.parametrize(
    ("gap_s", "then", "expected"),
    [
        (0.6, "no wait, the castle", [("castle", 1, True)]),
        (0.6, "pond", [("pond", 1, False)]),
        (0.6, "roll", [("roll", 2, False)]),
        (3.0, "castle", []),
    ],
)
def test_the_last_question_can_be_answered_again_for_a_moment(voice, gap_s, then, expected):
    listener, corners = Listener(starter()), listed_choices(CORNERS, starter())
    listener.expect(corners, turn=1)
    heard = []
    for block in blocks(pause(1), voice("pond"), pause(gap_s), voice(then), pause(1.5)):
        if (each := listener.feed(Block(block, QUIET))) and each.answer:
            heard.append((each.answer, each.turn, each.correction))
            listener.expect(listed_choices("roll", starter()), turn=2, previous=corners)
    assert heard == [("pond", 1, False), *expected]


def test_a_command_waits_to_see_whether_a_sentence_goes_on(voice):
    stop = trimmed(voice("stop"))
    assert [each.answer for each in answers(stop)] == ["stop the game"]
    assert answers(stop, pause(0.3), voice("kicking me under the table")) == []


def test_a_breath_in_a_sentence_does_not_end_it(voice):
    assert answers(trimmed(voice("is it the pond")), pause(0.14), voice("or the castle")) == []


def test_the_start_of_a_longer_answer_waits_for_the_rest(voice):
    heard = answers(trimmed(voice("fairy")), pause(0.3), voice("contest"), choices=GAMES)
    assert [each.answer for each in heard] == ["fairy contest"]


def test_an_answer_ends_while_fainter_sounds_go_on(voice):
    said = trimmed(voice("garden"))
    clatter = hiss(3, np.abs(said).max() / 25) * (np.arange(3 * HEARING_RATE) % 3200 < 2400)
    (heard,) = answers(said, clatter)
    assert heard.at_s < len(said) / HEARING_RATE + 0.7


def test_a_word_is_heard_apart_from_the_bang_before_it(voice):
    bang = hiss(0.2, 12_000) * np.exp(-np.linspace(0, 4, 3200))
    (heard,) = answers(bang, pause(0.45), voice("castle") / 3)
    assert heard.answer == "castle" and heard.began_s > 0.5


def test_a_players_own_answers_do_not_count_as_talk(voice):
    said = [piece for word in ("pond", "castle", "garden") for piece in (voice(word), pause(0.1))]
    assert [each.sure for each in answers(*said, *said)] == [True] * 6


def test_a_click_does_not_begin_an_utterance():
    listener = Listener(starter())
    for block in blocks(pause(1), hiss(0.02, 9000), pause(0.5)):
        listener.feed(Block(block, QUIET))
        assert not listener.speaking


def test_a_steady_hiss_is_not_taken_for_someone_speaking():
    listener = Listener(starter())
    for block in blocks(hiss(3, 800)):
        listener.feed(Block(block, QUIET))
    assert not listener.speaking


def test_a_near_voice_takes_over_from_talk_that_has_only_just_begun(voice, television):
    (heard,) = answers(television[: 4 * HEARING_RATE // 5] / 6, voice("garden"))
    assert heard.answer == "garden" and heard.began_s > 0.6


@pytest.mark.parametrize(("gap_s", "is_try"), [(1.8, False), (3, True)])
def test_a_word_soon_after_talk_is_part_of_it(voice, television, gap_s, is_try):
    heard = utterances(trimmed(television), pause(gap_s), voice("yellow", "en-us+m3"))
    assert heard[-1].attempt == is_try


def test_a_faint_answer_waits_longer_than_a_plain_one(voice):
    said = np.pad(voice("castle"), (6 * HEARING_RATE, HEARING_RATE))
    room = hiss(len(said) / HEARING_RATE, 10)
    (plain,), (weak,) = (answers(said * gain + room) for gain in (1, 0.02))
    assert weak.at_s > plain.at_s + 0.15


def test_a_garbled_sentence_with_an_answer_in_it_is_a_try(voice):
    (heard,) = utterances(voice("people put paper in my castle"))
    assert heard.attempt and not heard.answer
