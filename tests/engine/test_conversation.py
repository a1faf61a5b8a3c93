from datetime import datetime, timedelta

import pytest

from tests.rigs.typed import Typed, lights_in
from voicegame.engine.phrases.commands import any_time_commands
from voicegame.engine.request import Request
from voicegame.frontends.storage import Disk
from voicegame.games.firefly.board import CORNERS
from voicegame.store.config.layers import load_settings


def at_touch(**options):
    play = Typed("firefly", 2, **options)
    play.type("roll")
    return play


def test_the_spoken_set_up():
    play = Typed()
    play.type("firefly dance", "two of us", "the unicorn please", "tiger", "short")
    started = play.last("started")
    assert (started["players"], started["gems"]) == (["unicorn", "tiger"], 12)


def test_the_set_up_can_be_undone():
    play = Typed()
    play.type("magic fairy", "undo", "firefly", "three", "that's not what I said", "just me")
    play.type("monkey", "name the light", "long", "roll")
    assert play.last("started")["players"] == ["monkey", "robot"]
    assert play.ask["id"] == "light"


def test_a_wrong_number_for_the_contest_offers_the_games_again():
    play = Typed("fairy-contest")
    assert "three to four players" in play.type("two")
    play.type("magic fairy")
    assert play.ask["id"] == "animal"


def test_a_name_that_the_model_does_not_know_is_spoken_and_picked_by_its_animal():
    play = Typed("firefly", names=["Sam", "Xqzthl", "No", "\N{CAT FACE}"])
    assert "tiger for Xqzthl" in play.type("four")
    assert play.ask["choices"]["Xqzthl"] == "tiger"
    play.type("tiger", "no", "sam", "turtle", "short")
    assert play.last("started")["players"] == ["Xqzthl", "No", "Sam", "turtle"]


def test_narration_only_is_a_spoken_choice():
    play = Typed()
    play.type("narration only")
    assert play.port.settings.narration_only
    assert play.ask["id"] == "game"


def test_each_sound_is_introduced_once_and_again_on_request():
    play = Typed("firefly", 2, narration_only=True)
    play.play_until(lambda: len(play.all("rolled")) > 6)
    assert play.aloud().count("That sound means the die") == 1
    assert play.type("teach me the sounds").count("That sound means") == len(play.game.sounds)


@pytest.mark.parametrize("command", [command.answer for command in any_time_commands()])
def test_every_command_gets_a_reply_and_leaves_the_game_alone(command):
    play = at_touch()
    before, asks = play.game.saved(), len(play.all("ask"))
    assert play.type(command)
    assert play.last("heard")["answer"] == command
    assert len(play.all("ask")) == asks + 1
    assert (play.game.saved() == before) == (command not in ("undo", "you choose"))


def test_repeat_gives_everything_since_the_last_answer():
    play = at_touch()
    told = play.type(next(corner for corner in CORNERS if corner != play.best))
    play.type("score")
    assert play.type("repeat") == told


def test_an_unsure_answer_is_checked_and_costs_nothing():
    play = at_touch()
    play.mumble("garden")
    assert play.last("say")["text"] == "Did you say the garden?"
    play.type("nope")
    assert (play.ask["id"], play.all("touched")) == ("touch", [])
    play.mumble("garden")
    play.type("yeah")
    assert play.last("touched")["corner"] == "garden"


@pytest.mark.parametrize("said", ["castle", "yes, the castle"])
def test_the_real_answer_is_taken_in_place_of_a_yes_or_no(said):
    play = at_touch()
    play.mumble("garden")
    play.type(said)
    assert play.last("touched")["corner"] == "castle"


@pytest.mark.parametrize("players", [1, 2])
def test_undo_goes_back_one_answer_with_the_same_dice_to_come(players):
    straight, wavering = Typed("firefly", players), Typed("firefly", players, undo="always")
    for _ in range(30):
        answer = next(iter(straight.ask["choices"].values()))
        wavering.type(list(wavering.ask["choices"].values())[-1], "undo", answer)
        straight.type(answer)
        assert wavering.game.saved() == straight.game.saved()


def test_undo_tells_of_fireflies_that_swap_back():
    play = at_touch()
    play.type(play.best)
    play.type(next(iter(play.ask["choices"])))
    one, other = sorted(play.last("swapped")["corners"], key=CORNERS.index)
    assert f"The {one} and the {other} swap back" in play.type("undo")


def test_parents_can_turn_undo_off():
    play = at_touch(undo=False)
    play.type("undo")
    assert (play.all("undone"), play.ask["id"]) == ([], "touch")


def test_stopping_is_confirmed():
    play = at_touch()
    play.type("stop the game", "no")
    assert play.ask["id"] == "touch"
    play.type("stop the game", "yes")
    assert play.port.finished


@pytest.mark.parametrize(
    ("reply", "stops"), [("stop!", True), ("I don't wanna stop", False), ("keep going", False)]
)
def test_stopping_is_confirmed_in_her_own_words(reply, stops):
    play = at_touch()
    play.type("stop the game", reply)
    assert play.port.finished if stops else play.ask["id"] == "touch"


def test_undo_behind_a_pause_goes_back_to_the_pause():
    play = at_touch()
    play.type("pause", "stop the game", "undo")
    assert play.ask["id"] == "paused"


def test_a_command_that_is_checked_in_a_pause_leaves_it_paused():
    play = at_touch()
    play.type("pause", "stop the game")
    play.mumble("louder")
    play.type("yes")
    assert (play.ask["id"], play.port.settings.voice_volume) == ("paused", 1)


@pytest.mark.parametrize(("before", "id"), [((), "touch"), (("stop the game",), "confirm")])
def test_waiting_lasts_for_one_silence_and_keeps_the_question(before, id):
    play = at_touch()
    play.type(*before, "wait")
    assert (play.ask["id"], play.port.wait_s) == (id, 30)
    play.fall_silent()
    assert (play.ask["id"], play.port.wait_s) == ("touch", 8)


def test_a_paused_game_takes_no_moves():
    play = at_touch()
    play.type("pause", "pond", "carry on")
    assert (play.ask["id"], play.all("touched")) == ("touch", [])


@pytest.mark.parametrize(("minutes", "lit"), [(9, 0), (10, 4)])
def test_a_long_pause_lights_all_four_again(minutes, lit):
    play = at_touch()
    play.port.clock = lambda: 0
    play.type("pause")
    play.port.clock = lambda: minutes * 60
    assert lights_in(play.type("carry on")) == lit


def test_the_patience_ladder_ends_in_a_pause():
    play = at_touch()
    asked = play.last("say")["text"]
    assert play.fall_silent() not in ("", asked)
    listed = play.fall_silent()
    assert all(corner in listed for corner in CORNERS)
    for corner in CORNERS:
        assert corner in play.fall_silent()
        assert play.ask["id"] == "confirm"
    assert "go on without puppy" in play.fall_silent()
    play.fall_silent()
    assert play.ask["id"] == "paused"
    assert not play.port.finished


def test_a_yes_takes_the_choice_on_offer():
    play = at_touch()
    play.fall_silent(3)
    play.type("no", "yes")
    assert play.last("touched")["corner"] == CORNERS[1]


def test_the_ladder_offers_only_the_magic_boards_few_pictures():
    play = Typed("fairy", 2)
    play.type("ready", "done")
    play.fall_silent(8)
    assert [ask["id"] for ask in play.all("ask")][-7:] == ["guess", *["confirm"] * 5, "paused"]


def test_settings_changed_by_voice_are_remembered_and_have_limits():
    play = Typed("firefly", 2, disk=Disk(None))
    play.type("quieter", "sounds quieter", "talk less", "wait longer", "no hurry")
    assert "as far as it goes" in play.type(*["faster"] * 6)
    kept = load_settings()
    assert (kept.voice_volume, kept.sound_volume, kept.speed) == (0.6, 0.4, 3)
    assert (kept.wordiness, kept.patience, kept.scan_seconds) == ("brief", 0, 3)


def test_with_no_game_named_another_is_offered_at_the_end():
    play = Typed(players=2)
    play.type("firefly dance")
    play.play_out()
    assert play.ask["id"] == "again"
    assert "That was the last gem!" in play.type("repeat")
    for name, gems in play.last("over")["scores"].items():
        assert f"{name} has {gems or 'no'} gem" in play.type("score").lower()
    play.type("no")
    assert play.port.finished


def test_the_shelf_sleeps_offers_the_unfinished_game_and_sleeps_again():
    play = Typed(request=Request(seed=1, shelf=True), disk=Disk(None))
    assert "let's play" in play.type("help")
    play.type("let's play", "firefly", "two", "puppy", "tiger", "short", "roll")
    play.type("stop the game", "yes")
    assert play.ask["id"] == "wake"
    assert "Firefly Dance" in play.type("let's play")
    play.type("yes")
    assert play.ask["id"] == "touch"
    play.play_out()
    play.type("no", "let's play")
    assert play.ask["id"] == "game"


def test_the_shelf_does_not_wake_in_quiet_hours():
    now = datetime.now()
    hours = "-".join(f"{now + timedelta(hours=offset):%H:%M}" for offset in (-1, 1))
    play = Typed(request=Request(shelf=True), quiet_hours=hours)
    play.type("let's play")
    assert (play.aloud(), play.ask["id"]) == ("", "wake")
