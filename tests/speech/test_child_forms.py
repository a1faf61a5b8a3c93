"""A small child's ways to say a word: the rules, and then real Vosk on a synthetic voice."""

import shutil
from dataclasses import replace

import numpy as np
import pytest
import soxr
from hypothesis import given
from hypothesis import strategies as st

from tests.rigs.acoustics import to_pcm
from tests.rigs.typed import starter
from voicegame.audio.messages import BLOCK_FRAMES, HEARING_RATE
from voicegame.engine.phrases.commands import any_time_commands
from voicegame.engine.phrases.phonology.child_forms import MARK, MOST_FORMS, child_forms
from voicegame.engine.phrases.phonology.pronunciations import LETTERS, TABLE, pronunciations
from voicegame.engine.question import Choice
from voicegame.games.fairy.pictures.pack import load_pack
from voicegame.speech.asr.grammar import grammar_for
from voicegame.speech.asr.model import load_model
from voicegame.speech.asr.recogniser import Recogniser
from voicegame.speech.asr.similar_words import similar_words
from voicegame.speech.replay import listed_choices, replay
from voicegame.speech.vad.pitch import pitch_hz

PICTURES = ",".join(picture.name for picture in load_pack(None).pictures)
WORDS = [line.split()[0] for line in TABLE.read_text("utf-8").splitlines()]


@pytest.fixture(scope="module")
def other_model(tmp_path_factory):
    """The starter's network, with a lexicon that has no forms and Vosk's usual narrow lattice."""
    folder = shutil.copytree(starter().path, tmp_path_factory.mktemp("other") / "model")
    for name, old, new in [("graph/words.txt", MARK, "_"), ("conf/model.conf", "=5.0", "=2.0")]:
        (folder / name).write_text((folder / name).read_text("utf-8").replace(old, new), "utf-8")
    return folder


def first(sound, choices, model=None):
    model = model or starter()
    choices = listed_choices(choices, model) if isinstance(choices, str) else choices
    return next(replay(model, choices, to_pcm(sound).reshape(-1, BLOCK_FRAMES)))


@pytest.mark.parametrize(
    ("word", "form"),
    [
        *[("red", "wed"), ("yellow", "leloh"), ("ladder", "wader")],  # gliding
        *[
            ("castle", "tasul"),
            ("garden", "dahrdun"),
            ("fish", "fis"),
            ("three", "free"),
        ],  # fronting
        *[("fish", "pish"), ("zigzag", "digdag")],  # stopping
        *[("snowman", "nohman"), ("blue", "boo"), ("pond", "pahn")],  # clusters
        *[("umbrella", "bwelu"), ("banana", "nanu"), ("giraffe", "raf"), ("elephant", "efunt")],
        *[("cloud", "klow"), ("yes", "yeth"), ("apple", "apoh"), ("snail", "snayoh")],
        *[
            ("castle", "kahsul"),
            ("star", "stah"),
            ("flower", "flowu"),
            ("pond", "pawnd"),
        ],  # British
    ],
)
def test_each_process_gives_its_form(word, form):
    assert MARK + form in [each.spelling for each in child_forms(word)]


@given(st.sampled_from(WORDS))
def test_any_word_has_a_few_forms_of_real_phones_and_the_likeliest_first(word):
    forms = child_forms(word)
    assert len(forms) <= MOST_FORMS
    assert [each.chance for each in forms] == sorted((each.chance for each in forms), reverse=True)
    assert all(set(each.phones) <= set(LETTERS.values()) for each in forms)
    assert pronunciations(word)[0] not in [each.phones for each in forms]


def test_a_word_that_is_not_in_the_dictionary_has_none():
    assert child_forms("zzyzx") == () and not any(similar_words(starter(), "zzyzx"))


def test_the_starter_has_the_forms_of_every_answer_and_command_that_is_named():
    named = [*PICTURES.replace(" ", ",").split(","), "castle", "yellow", "roll", "repeat", "louder"]
    assert [f for word in named for f in child_forms(word) if not starter().knows(f.spelling)] == []


@pytest.mark.parametrize(
    ("said", "answer", "choices"),
    [
        ("lellow", "yellow", "red,green,blue,yellow"),
        ("gween", "green", "red,green,blue,yellow"),
        ("in the darden", "garden", "pond,castle,garden,waterfall"),
        ("no-man", "snowman", PICTURES),
        ("a wainbow", "rainbow", PICTURES),
        ("ice tweam", "ice cream", PICTURES),
        ("tandle", "candle", PICTURES),
        ("we-peat", "repeat", "pond,castle"),
    ],
)
def test_a_form_is_taken_at_once(voice, said, answer, choices):
    heard = first(voice(said), choices)
    assert (heard.answer, heard.sure) == (answer, True)
    assert MARK not in heard.text


@pytest.mark.parametrize(("said", "answer"), [("nail", "snail"), ("tea", "key")])
def test_a_form_that_is_another_word_is_only_asked_about(voice, said, answer):
    other_thing = Choice("other thing", ("nail", "tea"), command=True, listed=False, miss=True)
    for choices in (PICTURES, (*listed_choices(PICTURES, starter()), other_thing)):
        heard = first(voice(said), choices)
        assert (heard.answer, heard.sure) == (answer, False)


@pytest.mark.parametrize("said", ["not the darden", "I would like a cup of tea with my lunch"])
def test_a_form_that_is_denied_or_only_mentioned_is_no_answer(voice, said):
    assert first(voice(said), "garden,key,pond").answer is None


@pytest.mark.parametrize(
    ("said", "answer"), [("wobster", "lobster"), ("twactor", "tractor"), ("wizard", "lizard")]
)
def test_a_familys_own_picture_is_heard_by_the_nearest_words(voice, said, answer):
    assert not all(starter().knows(form.spelling) for form in child_forms(answer))
    assert first(voice(said), "lobster,tractor,lizard,teapot").answer == answer


def test_another_model_hears_a_form_by_its_own_words(voice, other_model):
    model = load_model(other_model)
    assert model.tuning.name == "official"
    heard = first(voice("no-man"), "snowman,star", model)
    assert (heard.answer, heard.sure, heard.decoded) == ("snowman", True, "man")


def test_another_model_gets_a_wide_lattice_and_its_folder_is_left_alone(voice, other_model):
    model = load_model(other_model)
    recogniser = Recogniser(model, grammar_for(model, listed_choices("pond,castle", model)))
    recogniser.add(to_pcm(voice("bond")), 70)
    best, *_, last = recogniser.finish()
    assert best.score - last.score > 3
    assert "lattice-beam=2.0" in (other_model / "conf" / "model.conf").read_text()


@pytest.mark.parametrize(("higher", "slower"), [(0.8, 1), (1.5, 1 / 0.87)])
def test_only_a_high_voice_is_slowed_and_its_words_keep_their_times(
    voice, other_model, higher, slower
):
    model, fed = load_model(other_model), []
    word = soxr.resample(voice("castle"), HEARING_RATE * higher, HEARING_RATE)
    sound = to_pcm(np.pad(word, (2 * HEARING_RATE, HEARING_RATE // 2)))
    recogniser = Recogniser(model, grammar_for(model, listed_choices("pond,castle", model)))
    accept = recogniser._vosk.AcceptWaveform
    recogniser._vosk.AcceptWaveform = lambda data: fed.append(len(data) // 2) or accept(data)
    recogniser.add(sound, 70)
    assert recogniser.finish()[0].spans[0][0] == pytest.approx(2, abs=0.12)
    assert fed[0] / len(sound) == pytest.approx(slower, abs=0.03)


@pytest.mark.parametrize("hertz", [100, 180, 260, 400])
def test_the_pitch_of_a_buzz_is_found(hertz):
    assert pitch_hz(to_pcm(np.arange(8000) * hertz / HEARING_RATE % 1 * 9000)) == pytest.approx(
        hertz, rel=0.03
    )


def test_what_she_has_confirmed_is_taken_at_once_but_not_when_she_denies_it(voice):
    choices = (Choice("snail", ("snail",)), Choice("star", ("star",)), *any_time_commands())
    asked = first(voice("it's a nail"), choices)
    assert (asked.answer, asked.sure, asked.decoded) == ("snail", False, "nail")
    hers = (replace(choices[0], learnt=(asked.decoded,)), *choices[1:])
    taken = first(voice("nail"), hers)
    assert (taken.answer, taken.sure, taken.decoded) == ("snail", True, "nail")
    assert first(voice("not the nail"), hers).answer is None


def test_a_word_that_only_suggests_an_answer_is_not_offered_for_learning(voice):
    heard = first(voice("okay"), (Choice("ready", ("ready",), suggestions=("okay",)),))
    assert (heard.answer, heard.sure, heard.decoded) == ("ready", False, "")
