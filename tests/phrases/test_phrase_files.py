from pathlib import Path

import pytest

import voicegame
from voicegame.engine.phrases.commands import YES_NO, any_time_commands
from voicegame.engine.phrases.matcher import Matcher
from voicegame.engine.phrases.templates import expand, read_phrases

FILES = sorted(Path(voicegame.__file__).parent.rglob("phrases.yaml"))


def test_a_template_is_written_out_in_order():
    assert expand(["[the] (pond|(big|small) lake)", "pond"]) == (
        "the pond",
        "the big lake",
        "the small lake",
        "pond",
        "big lake",
        "small lake",
    )


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.parent.name)
def test_every_template_is_well_formed(path):
    phrases = [phrase for each in read_phrases(path).values() for phrase in each]
    assert [phrase for phrase in phrases if not phrase or set(phrase) & set("()[]|")] == []


@pytest.mark.parametrize("choices", [any_time_commands(), YES_NO], ids=["commands", "yes or no"])
def test_each_shared_phrase_means_its_own_answer_even_when_said_politely(choices):
    matcher = Matcher(choices)
    wrong = [
        text
        for choice in choices
        for phrase in choice.phrases
        for text in (phrase, f"um {phrase} please")
        if getattr(matcher.match(text), "answer", None) != choice.answer
    ]
    assert wrong == []


def test_a_command_that_moves_the_game_has_high_stakes():
    stakes = {command.answer: command.stakes for command in any_time_commands()}
    assert (stakes["you choose"], stakes["pause"], stakes["repeat"]) == ("high", "normal", "low")
