import shutil
from dataclasses import replace

import numpy as np
import pytest

from models.confidence.regression import PRIOR
from tests.rigs.typed import starter
from voicegame.engine.phrases.commands import any_time_commands
from voicegame.engine.phrases.phonology.pronunciations import neighbours
from voicegame.engine.question import Choice
from voicegame.speech.asr.evidence import Circumstances
from voicegame.speech.asr.expectation import Asked, Expectation
from voicegame.speech.asr.grammar import Substitute
from voicegame.speech.asr.judge import Judge
from voicegame.speech.asr.model import load_model
from voicegame.speech.asr.readings import readings
from voicegame.speech.asr.recogniser import Hypothesis
from voicegame.speech.asr.tuning import read_tuning


def verdict_on(hypotheses, choices, tuning, substitutes=None, **how):
    expected = Expectation(Asked(choices))
    read = readings(hypotheses, expected, substitutes or {})
    return Judge(tuning).verdict(read, expected.current.matcher, Circumstances(**how))


def decide(scores, offset=0, stakes="normal", beam=2.0, **how):
    """With plain weights and thresholds, which no fitting changes."""
    choices = [Choice(name, (name,), stakes=stakes) for name in ("pond", "castle", "red")]
    thresholds = {"act_at": {"low": 0.55, "normal": 0.6, "high": 0.75}, "ask_at": 0.03}
    thresholds["act_over_talk_at"] = 0.68
    tuning = replace(starter().tuning, confidence=PRIOR, lattice_beam=beam, **thresholds)
    hypotheses = [Hypothesis(text, score + offset) for text, score in scores.items()]
    verdict = verdict_on(hypotheses, (*choices, *any_time_commands()), tuning, **how)
    return verdict.meaning and verdict.meaning.match.answer, verdict.sure


@pytest.mark.parametrize("offset", [-300, 0, 500])  # each model has a scale of its own
@pytest.mark.parametrize(
    ("scores", "answer", "sure"),
    [
        ({"pond": 0}, "pond", True),
        ({"pond": 0, "the pond": -0.1}, "pond", True),
        ({"red": 0, "read": -0.1}, "red", True),
        ({"pond": 0, "bond": -0.5}, "pond", False),
        ({"pond": 0, "castle": -1}, "pond", False),
        ({"bond": 0, "pond": -1}, "pond", False),
        ({"bond": 0, "pond": -4}, None, False),
        ({"not the pond": 0, "at the pond": -0.1}, None, False),
        ({"not pond": 0, "pond": -0.1}, None, False),
        ({"pack pan pond": 0}, "pond", True),
        (
            {"it's the pond": 0, "in the pond": 0, "the pond": 0, "not the pond": -1.2},
            "pond",
            False,
        ),
        ({"repeat": 0}, "repeat", True),
    ],
)
def test_only_the_gaps_in_one_result_count(scores, answer, sure, offset):
    assert decide(scores, offset) == (answer, sure)


def test_a_costlier_mistake_takes_more_certainty():
    leads = [step / 10 for step in range(1, 50)]
    needed = [
        next(x for x in leads if decide({"pond": 0, "bond": -x}, stakes=stakes, beam=5)[1])
        for stakes in ("low", "normal", "high")
    ]
    assert needed[0] < needed[1] < needed[2]
    assert decide({"pond": 0}, stakes="high") == ("pond", True)


def test_more_is_asked_of_an_answer_amid_talk():
    assert decide({"pond": 0}, amid_talk=True) == ("pond", False)


def test_an_answer_that_is_hardly_louder_than_talk_is_only_asked_about():
    assert decide({"pond": 0}, beam=5, over_talk=True, clearance_db=12) == ("pond", True)
    assert decide({"pond": 0}, beam=5, over_talk=True, clearance_db=5) == ("pond", False)
    assert decide({"repeat": 0}, beam=5, amid_talk=True) == ("repeat", False)


@pytest.mark.parametrize(("behind", "sure"), [(-1, False), (3, True)])
def test_an_answer_is_asked_about_if_it_sounded_more_like_an_everyday_word(behind, sure):
    hypotheses = sorted([Hypothesis("key", 0), Hypothesis("tea", -behind)], key=lambda h: -h.score)
    eager = replace(starter().tuning, confidence=replace(PRIOR, bias=5))
    verdict = verdict_on(
        hypotheses, (Choice("key", ("key",)),), eager, {"tea": Substitute("key", 0.5, True)}
    )
    assert (verdict.meaning.match.answer, verdict.sure) == ("key", sure)


def test_a_choice_that_can_only_be_suggested_is_asked_about():
    choices = (Choice("star", (), suggestions=("star",)),)
    verdict = verdict_on([Hypothesis("star", 0)], choices, starter().tuning)
    assert (verdict.meaning.match.answer, verdict.sure) == ("star", False)


def test_it_takes_more_to_act_over_talk():
    scores = {"pond": 0, "bond": -1.5}
    assert decide(scores, beam=5) == ("pond", True)
    assert decide(scores, beam=5, over_talk=True, clearance_db=12) == ("pond", False)


def test_a_faint_likeness_is_asked_about_only_in_a_plain_lone_word():
    scores = {"bond": 0, "pond": -2}
    assert decide(scores) == ("pond", False)
    assert decide(scores, seconds=2) == decide(scores, clearance_db=12) == (None, False)


def test_a_likeness_is_asked_about_in_a_lone_word_over_talk():
    near = {"over_talk": True, "clearance_db": 12}
    assert decide({"bond": 0, "pond": -1.2}, **near) == ("pond", False)
    assert decide({"bond": 0, "pond": -3}, **near) == (None, False)


def test_a_doubtful_command_is_asked_about_only_if_it_is_the_best_reading():
    assert decide({"help": 0, "hope": -0.1, "how": -0.1}) == ("help", False)
    assert decide({"hope": 0, "help": -0.1, "how": -0.1}) == (None, False)


def test_a_command_among_jumbled_words_is_only_asked_about():
    assert decide({"you're too soft": 0}, beam=5) == ("louder", True)
    assert decide({"can i have some more too soft are this": 0}, beam=5) == ("louder", False)


def test_a_command_is_doubted_if_its_words_leave_out_much_of_the_voice():
    asked = any_time_commands(), starter().tuning
    hypotheses = [Hypothesis("repeat", 0, ((0.0, 0.5),))]
    verdicts = [
        verdict_on(hypotheses, *asked, voiced_s=tuple(np.arange(0, end, 0.02))) for end in (0.5, 2)
    ]
    assert [each.sure for each in verdicts] == [True, False]


def test_the_fitted_weights_serve_the_bundled_model_and_no_other(tmp_path):
    assert starter().tuning.fingerprint == starter().fingerprint, "run python -m models.confidence"
    other = shutil.copytree(starter().path, tmp_path / "model")
    assert load_model(other).tuning == read_tuning("starter")
    options = other / "conf" / "model.conf"
    options.write_text(options.read_text().replace("lattice-beam=5.0", "lattice-beam=3.0"))
    assert load_model(other).tuning == read_tuning("official")


@pytest.mark.parametrize(
    ("word", "near", "same"),
    [("castle", "cancel", "castles"), ("flower", "power", "flour"), ("rocket", "pocket", "rocket")],
)
def test_neighbours_sound_alike_but_not_the_same(word, near, same):
    assert near in neighbours(word, 12) and same not in neighbours(word, 12)
