"""Every fact and every question has a picture. test_browser.py checks that each can be drawn."""

import ast
import random
import re

import pytest

from tests.rigs.typed import Settings, Typed
from voicegame.engine.catalogue import games
from voicegame.engine.narration import WORDS, Narration
from voicegame.engine.outputs import Ask
from voicegame.engine.question import Line
from voicegame.engine.request import Request
from voicegame.engine.strips import PLAIN, strips_beside
from voicegame.engine.table import Table
from voicegame.store.data import read_data

FILES = [WORDS, *sorted({game.WORDS for game in games().values()})]


def lines_of(words):
    files = words.parent.rglob("*.yaml") if words == WORDS else [words]
    found = (read_data(path) for path in files)
    return {key for data in found if isinstance(data, dict) for key in data.get("lines", ())}


def patterns(key):
    """What the first argument of `fact` can be, as far as the source shows."""
    match key:
        case ast.Constant(str(text)):
            yield re.escape(text)
        case ast.IfExp():
            yield from (*patterns(key.body), *patterns(key.orelse))
        case ast.JoinedStr(parts):
            pattern = "".join(next(patterns(part), r"\w+") for part in parts)
            yield from [pattern] * isinstance(parts[0], ast.Constant)


@pytest.mark.parametrize("words", FILES, ids=lambda path: path.parent.name)
def test_each_fact_in_the_source_has_a_strip_and_each_strip_a_line(words):
    keys, strips = lines_of(words), strips_beside(words)
    calls = [
        node
        for path in words.parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1] == "fact"
    ]
    wanted = [pattern for call in calls for pattern in patterns(call.args[0])]
    facts = {key for key in keys if any(re.fullmatch(each, key) for each in wanted)}
    facts -= {"secret", "secret, clues"}  # these are for the drawer's ear alone
    assert len(facts) >= 10
    assert facts - set(strips) == set() == set(strips) - keys


@pytest.mark.parametrize(
    ("name", "count", "options"),
    [
        ("firefly", 1, {}),
        ("firefly", 2, {"name_the_light": True, "names": [{"name": "Bo", "little_one": True}]}),
        ("fairy", 1, {}),
        ("fairy", 3, {"secret": "book"}),
        ("fairy-contest", 3, {"narration_only": True}),
        (None, None, {}),
    ],
)
def test_in_play_each_fact_and_question_has_a_strip_of_its_own(name, count, options):
    play, rng = Typed(request=Request(name, count, 1), **options), random.Random(0)
    for _ in range(120):
        if play.port.finished:
            break
        ask = play.port.ask
        others = [each for each in (*ask.question.asides, *ask.commands) if each.listed]
        others = [each for each in others if each.answer not in ("stop the game", "leave")]
        if others and rng.random() < 0.3:
            play.type(rng.choice(others).phrases[0])
        else:
            play.answer(rng)
    told = [each for each in play.outputs if isinstance(each, Line) and each.fact]
    asked = [each.question.prompt[-1] for each in play.outputs if isinstance(each, Ask)]
    lines = [line for line in (*told, *asked) if line.text and not line.secret]
    assert len(lines) > 40
    assert {line.text for line in lines if line.strip[:1] in ((), ((PLAIN, ""),))} == set()


def test_a_fact_with_no_strip_shows_what_its_words_tell_and_no_more(tmp_path):
    (words := tmp_path / "words.yaml").write_text("lines:\n  left: Not at the {place}.")
    narration = Narration(Table(Settings(), lambda _: True), words)
    (line,) = narration.fact("left", "miss", place="house", hidden="castle")
    assert line.strip == ((PLAIN, ""), ("house", ""), ("no", ""))
