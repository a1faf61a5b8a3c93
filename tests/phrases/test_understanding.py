"""What a sentence is taken for when it holds no plain answer."""

from functools import cache

import pytest

from tests.rigs.typed import Typed
from voicegame.engine.phrases.understanding import understand
from voicegame.games.fairy.pictures.pack import load_pack
from voicegame.games.firefly.board import COLOURS

_STEPS = {
    "game": ((None, None), []),
    "players": (("firefly", None), []),
    "animal": (("firefly", None), ["two"]),
    "starter": (("fairy", None), ["two", "puppy", "tiger", "rose"]),
    "roll": (("firefly", 2), []),
    "touch": (("firefly", 2), ["roll"]),
    "paused": (("firefly", 2), ["pause"]),
}


@cache
def choices_at(question):
    if question == "guess":
        play = Typed("fairy-contest", 3)
        play.play_until(lambda: play.ask["id"] == "guess")
    else:
        play = Typed(*_STEPS[question][0])
        play.type("score", *_STEPS[question][1])
    assert play.ask["id"] == question
    return play.port.ask.understood


def read(question, text):
    return understand(text, choices_at(question))


@pytest.mark.parametrize(
    ("question", "text", "answer"),
    [
        ("guess", "that thing the firemen climb", "ladder"),
        ("guess", "it's slimy and it's really slow", "snail"),
        ("guess", "the thing that unlocks your house", "key"),
        ("guess", "what you wear on your head", "hat"),
        ("touch", "where the knights live", "castle"),
        ("touch", "not the waterfall, the other wet one", "pond"),
        ("animal", "woof woof", "puppy"),
        ("game", "the one where they glow", "firefly"),
    ],
)
def test_a_description_is_asked_about(question, text, answer):
    found = read(question, text).match
    assert (found.answer, found.sure, found.is_described) == (answer, False, True)


@pytest.mark.parametrize("colour", COLOURS)
def test_a_colour_never_describes_a_corner(colour):
    found = read("touch", f"the place with all the {colour} on it").match
    assert not (found and found.is_described)


def test_a_pack_adds_its_own_clues_to_the_built_in_ones(tmp_path):
    others = "".join(f"  - {name}\n" for name in load_pack(None).names[1:15])
    (path := tmp_path / "pack.yaml").write_text(
        "pictures:\n  - {name: star, clues: 'Sheriff Bob'}\n"
        "  - {name: cat, telling: It has whiskers., clues: 'Purr, chases mice, furry?'}\n" + others
    )
    play = Typed("fairy", 2, picture_pack=path, all_air_cards=True)
    play.play_until(lambda: play.ask["id"] == "guess")
    for text, picture in [("it purrs", "cat"), ("the twinkly thing", "star")]:
        play.type(text)
        assert play.last("heard") == {
            "type": "heard",
            "answer": picture,
            "via": "text",
            "sure": False,
        }
        play.type("no")


@pytest.mark.parametrize(
    ("question", "text", "answer"),
    [
        ("guess", "a wizard's hat", "hat"),
        ("touch", "pond and if it's wrong I'm going home", "pond"),
        ("touch", "say garden sweetheart", "garden"),
        ("touch", "it isn't the pond because that was red so the garden", "garden"),
        ("touch", "the castle was wrong so I'm doing the pond", "pond"),
        ("touch", "Grandad is having a nap can you turn it down", "quieter"),
        ("touch", "is Mummy beating me", "score"),
        ("starter", "not tiger, the other one", "puppy"),
        ("roll", "give it a good shake", "roll"),
        ("paused", "right I've washed my hands we can play", "carry on"),
    ],
)
def test_an_answer_is_found_with_more_around_it(question, text, answer):
    assert read(question, text).match.answer == answer


@pytest.mark.parametrize(
    ("question", "text", "answer", "sure"),
    [
        ("roll", "woll", "roll", True),
        ("guess", "a wainbow", "rainbow", True),
        ("guess", "umbwella", "umbrella", True),
        ("touch", "in the pondy", "pond", True),
        ("touch", "the dahden", "garden", True),
        ("touch", "wata fall", "waterfall", False),
        ("animal", "dolfinn", "dolphin", True),
        ("animal", "mumkey", "monkey", False),
    ],
)
def test_typed_baby_talk_is_put_right(question, text, answer, sure):
    found = read(question, text).match
    assert (found.answer, found.sure) == (answer, sure)


@pytest.mark.parametrize(
    ("text", "count", "sure"),
    [
        ("me and Rosie and Nana", "3", True),
        ("me and my brother and my sister and my mum", "4", True),
        ("me, Auntie Jo and my two cousins", "4", True),
        ("me and my baby brother and the twins", "4", True),
        ("one two three four five", "5", True),
        ("Daddy and Grandma and Tom", "3", False),
    ],
)
def test_heads_are_counted(text, count, sure):
    found = read("players", text).match
    assert (found.answer, found.sure) == (count, sure)


@pytest.mark.parametrize(
    ("text", "topic"),
    [
        ("I've bumped my elbow on the door", "grown-up"),
        ("my sister swallowed a magnet", "grown-up"),
        ("there's smoke in the hall", "grown-up"),
        ("Grandpa won't wake up", "grown-up"),
        ("I'm frightened of the castle", "grown-up"),
        ("I need my daddy", "grown-up"),
        ("my dolly has a poorly tummy", "chat"),
        ("I'm not scared of goblins", "chat"),
        ("we had pasta at Sam's", "chat"),
        ("I never get any gems", "comfort"),
        ("are you a real lady", "question"),
        ("can you sing a song", "question"),
    ],
)
def test_a_remark_has_its_topic(text, topic):
    understood = read("touch", text)
    assert (understood.match, understood.remark.topic) == (None, topic)


@pytest.mark.parametrize(
    "text",
    ["not the pond", "the pond or the castle", "we saw a castle on holiday", "where is the pond"],
)
def test_an_answer_that_is_not_being_given_is_not_even_asked_about(text):
    assert read("touch", text).match is None
