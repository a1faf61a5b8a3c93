import pytest

from voicegame.engine.phrases.commands import any_time_commands
from voicegame.engine.phrases.matcher import Matcher
from voicegame.engine.question import Choice
from voicegame.speech.asr.judge import DecodeResult, judge, nearest_answer
from voicegame.speech.asr.recogniser import Hypothesis

MATCHER = Matcher([*(Choice(name, (name,)) for name in ("pond", "castle")), *any_time_commands()])


def hypotheses(scores, offset=0):
    return [Hypothesis(text, score + offset) for text, score in scores.items()]


@pytest.mark.parametrize("offset", [-300, 0, 500])  # each model has a scale of its own
@pytest.mark.parametrize(
    ("scores", "answer", "sure"),
    [
        ({"pond": 0}, "pond", True),
        ({"pond": 0, "the pond": -0.1}, "pond", True),
        ({"pond": 0, "bond": -1.5}, "pond", True),
        ({"pond": 0, "bond": -0.5}, "pond", False),
        ({"pond": 0, "castle": -1.5}, "pond", False),
        ({"help": 0, "how": -1.5}, "help", False),
        ({"bond": 0, "pond": -1}, "pond", False),
        ({"how": 0, "help": -0.1}, None, False),
        ({"top the game": 0, "stop the game": -1}, "stop the game", False),
        ({"not the pond": 0, "at the pond": -0.1}, None, False),
        ({"hat is not what i said": 0, "that is not what i said": -1}, "undo", False),
    ],
)
def test_only_the_gaps_between_guesses_count(scores, answer, sure, offset):
    verdict = judge(hypotheses(scores, offset), MATCHER, amid_talk=False)
    assert (verdict.answer, verdict.sure) == (answer, sure)


def test_more_is_asked_of_an_answer_amid_talk():
    assert not judge(hypotheses({"pond": 0, "bond": -1.5}), MATCHER, amid_talk=True).sure


@pytest.mark.parametrize(("in_noise", "answer"), [(False, None), (True, "pond")])
def test_a_poor_likeness_is_asked_about_only_in_noise(in_noise, answer):
    result = DecodeResult(hypotheses({"bond": 0}), hypotheses({"pond": -4}))
    verdict = nearest_answer([result], MATCHER, in_noise)
    assert (verdict.answer, verdict.sure) == (answer, False)
