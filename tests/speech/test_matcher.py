import pytest
from hypothesis import given
from hypothesis import strategies as st

from voicegame.engine.phrases.commands import YES_NO, any_time_commands
from voicegame.engine.phrases.matcher import Match, match
from voicegame.engine.question import Choice

CHOICES = (
    Choice("pond", ("pond", "top left", "one")),
    Choice("castle", ("castle", "two")),
    Choice("star", ("we say star",), suggestions=("star",)),
    *YES_NO,
    *any_time_commands(),
)


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("pond", "pond"),
        ("Um, the POND please!", "pond"),
        ("it\u2019s at the pond", "pond"),
        ("pond... pond!", "pond"),
        ("top left", "pond"),
        ("2", "castle"),
        ("number two", "castle"),
        ("yeah", "yes"),
        ("nope", "no"),
        ("we say a star", "star"),
        ("That's not what I said", "undo"),
    ],
)
def test_what_a_child_says_is_taken(text, answer):
    assert match(text, CHOICES) == Match(answer, sure=True)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "not the pond!",
        "the pond or the castle?",
        "pond castle",
        "I want one",
        "the one",
        "one two",
        "I fell in the pond",
        "is it a star? or a moon?",
        "I want help with my shoes",
    ],
)
def test_talk_is_no_answer(text):
    assert match(text, CHOICES) is None


def test_a_suggestion_is_not_final():
    assert match("is it a star?", CHOICES) == Match("star", sure=False)


@given(st.text(max_size=40))
def test_no_text_with_a_not_in_front_picks_a_corner(text):
    found = match(f"not {text} pond", CHOICES)
    assert found is None or found.answer != "pond"
