"""What brings a family back: the story, the jar, and narration that suits them."""

import re

import numpy as np
import pytest

from tests.games.test_words import texts
from tests.rigs.evenings import FIREFLY, evening, finish, miss
from tests.rigs.typed import Typed, mentions
from voicegame.audio.sounds import sound
from voicegame.engine.catalogue import games
from voicegame.engine.jar import NAMED
from voicegame.engine.question import Line
from voicegame.games.fairy.pictures.pack import load_pack
from voicegame.games.firefly.board import COLOURS, CORNERS
from voicegame.store.data import read_data
from voicegame.store.state.family_file import FamilyFile

SAM = ["Ann", {"name": "Sam", "deaf": True}]


def chapters(game):
    return read_data(games()[game].WORDS.with_name("story.yaml"))["chapters"]


def lines_of(chapter):
    return texts([chapter[part] for part in ("opening", "middles", "ending", "next time")])


def after_games(count):
    """The family of one evening, as if it had finished so many games of Firefly Dance."""
    evening(*FIREFLY)
    family = FamilyFile().load()
    family.jar, family.memories["host.chapters"] = count, {"firefly": count}
    FamilyFile().save(family)


@pytest.mark.parametrize("game", ["firefly", "fairy"])
def test_every_chapter_is_short_and_muddles_no_game(game):
    pictures = [name for picture in load_pack(None).pictures for name in picture.names]
    assert len(chapters(game)) >= 14
    for chapter in chapters(game):
        lines = lines_of(chapter)
        text = " ".join(lines)
        assert 65 <= len(text.split()) <= 95, chapter["title"]
        assert [each for each in lines if each[-1] not in ".!?" or len(each.split()) > 20] == []
        barred = pictures if game == "fairy" else (*COLOURS, *CORNERS)
        assert [word for word in barred if mentions(text, word)] == []


@pytest.mark.parametrize(
    "answers", [FIREFLY, ("fairy", "two", "puppy", "tiger", "lily", "puppy")], ids=lambda a: a[0]
)
def test_a_game_tells_its_whole_chapter_in_order_as_talk_and_the_next_follows(answers):
    play = evening(*answers)
    finish(play)
    wanted = [line.format(fairy="Lily") for line in lines_of(chapters(answers[0])[0])]
    told = [each for each in play.outputs if isinstance(each, Line) and each.text in wanted]
    assert [line.text for line in told] == wanted and not any(line.fact for line in told)
    play.type("again")
    assert play.last("chapter")["number"] == play.port.view().chapter.number == 2


def test_after_the_last_chapter_the_story_starts_over_and_says_so():
    after_games(14)
    play = evening("no", "yes")
    assert play.last("chapter")["number"] == 1 and "starts over" in play.aloud()


def test_brief_narration_tells_no_story_and_keeps_its_place():
    play = evening(*FIREFLY, wordiness="brief")
    finish(play)
    assert "Bramble" not in play.aloud() and evening("yes").last("chapter")["number"] == 1


def test_every_third_firefly_has_a_name_and_the_jar_tells_of_them():
    after_games(5)
    play = evening("no", "yes")
    assert "Dozy" in finish(play) and play.last("moved_in")["name"] == "Dozy"
    since = len(play.outputs)
    assert "6 fireflies" in play.type("what's in my jar")
    tunes = [each.sound for each in play.outputs[since:] if isinstance(each, Line) and each.sound]
    assert sorted(tunes) == sorted(each.key for each in play.port.view().named_fireflies)
    assert len(tunes) == 2


def test_each_named_firefly_has_a_tune_of_its_own():
    clips = [sound(firefly.key) for firefly in NAMED]
    assert len({clip.tobytes() for clip in clips}) == len(NAMED)
    assert all(0.05 < np.abs(clip).max() <= 1 for clip in clips)


@pytest.mark.parametrize(
    ("finished", "helped", "is_clipped"), [(2, False, False), (3, False, True), (3, True, False)]
)
def test_lines_are_clipped_only_after_a_few_games_and_never_for_a_little_one(
    finished, helped, is_clipped
):
    after_games(finished)
    play = evening("no", *["tiger is a little one"] * helped, "yes")
    finish(play)
    assert bool(re.search(r"Fly where\?|(Puppy|Tiger)\?|swap\.", play.aloud())) == is_clipped


def test_no_call_for_a_secret_is_said_more_than_three_times():
    play = Typed("fairy", 3)
    finish(play, skill=0.6)
    said = [say["text"] for say in play.all("say") if "ready" in say["text"].lower()]
    assert len(said) > 8 and max(map(said.count, said)) <= 3


def test_a_deaf_player_is_not_hurried_and_the_family_is_told_what_she_needs():
    play = Typed("firefly", 2, names=SAM)
    assert "Sam will need my screen" in play.aloud() and play.port.wait_s == 12
    miss(play)
    assert play.port.wait_s == 600


def test_a_deaf_player_gets_her_secret_on_the_screen():
    play = Typed("fairy", 2, names=SAM[::-1])
    assert "helper" in play.aloud()
    play.port.set_devices(screen=True)
    play.type("ready")
    assert play.port.view("Sam").board.secret_card == play.now.card.name
    assert not any("secret" in say for say in play.all("say"))


def test_the_address_is_told_a_digit_at_a_time():
    play = Typed("firefly", 2)
    assert "not on the network" in play.type("what's your address?")
    play.port.set_devices(address="http://192.168.1.20:8642/", code="4071")
    told = "1, 9, 2, dot. 1, 6, 8, dot. 1, dot. 2, 0. Then a colon, and 8, 6, 4, 2."
    assert f"{told} The code is 4, 0, 7, 1." in play.type("what's your address?")


def test_a_game_that_is_resumed_on_another_evening_recalls_its_trouble():
    evening(*FIREFLY, "roll")
    play = evening()
    said = play.type("yes")
    assert play.all("resumed") and all(line in said for line in chapters("firefly")[0]["opening"])
