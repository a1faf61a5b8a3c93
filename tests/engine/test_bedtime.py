"""The last round, and the clocks that call it."""

from datetime import datetime

import pytest

from tests.rigs.evenings import FIREFLY, evening, finish, miss, set_clock
from tests.rigs.typed import Typed
from voicegame.frontends import port
from voicegame.store.state.family_file import FamilyFile


def turns(play, since=0):
    return [rolled["player"] for rolled in play.all("rolled", since)]


@pytest.mark.parametrize(("before", "total"), [(0, 3), (1, 3), (2, 3), (3, 6)])
def test_after_a_last_round_all_have_had_as_many_turns(before, total):
    play = Typed("firefly", 3)
    for _ in range(before):
        miss(play)
    assert "dolphin has the last turn" in play.type("last turn", "yes")
    ending = finish(play)
    assert len(turns(play)) == total and play.last("over")["early"]
    assert "Goodnight" in ending and "last gem" not in ending


def test_together_a_tie_goes_to_the_fairy():
    play = Typed("fairy", 2)
    play.type("last round", "yes", *["skip this turn", "yes"] * 2)
    over = play.last("over")
    assert (over["scores"], over["winners"]) == ({"fairy": 0, "goblin": 0}, ["fairy"])


@pytest.mark.parametrize(("rounds", "jar"), [(1, 0), (2, 1)])
def test_a_game_cut_short_counts_only_after_two_rounds_and_no_other_is_offered(rounds, jar):
    play = evening(*FIREFLY)
    for _ in range(2 * (rounds - 1)):
        miss(play)
    play.type("last round", "yes")
    finish(play)
    family = FamilyFile().load()
    assert play.port.finished and (family.jar, len(family.recent)) == (jar, 1)
    assert evening("yes").last("chapter")["number"] == jar + 1


@pytest.mark.parametrize(
    ("words", "is_last_round", "stops"),
    [(["yes"], True, False), (["stop"], False, True), (["no", "yes"], False, True)],
)
def test_bedtime_offers_a_last_round_or_stopping_at_once(words, is_last_round, stops):
    play = Typed("firefly", 2)
    assert "stop" in play.type("roll", "it's bedtime", "time for bed")
    play.type(*words)
    assert (play.port.view().is_last_round, play.port.finished) == (is_last_round, stops)
    assert not play.all("touched")


def test_a_time_limit_calls_the_last_round_at_the_end_of_a_turn_and_cannot_be_lengthened():
    play = evening(*FIREFLY, "two more minutes then bed", "yes", "ten more minutes")
    assert play.ask["id"] == "roll"
    set_clock(play, 1.9)
    miss(play)
    set_clock(play, 2)
    play.type("roll")
    assert not play.all("last_round")
    finish(play)
    assert turns(play) == ["puppy", "tiger"] * 2


def test_nothing_that_a_child_says_lengthens_play_minutes():
    play = evening("let's play", *FIREFLY, shelf=True, play_minutes=10)
    set_clock(play, 9)
    play.type("stop the game", "yes")
    set_clock(play, 30)
    play.type("let's play", "yes")
    miss(play)
    assert not play.all("last_round")
    set_clock(play, 31)
    for plea in ("five more minutes", "new game", "someone is joining"):
        play.type(plea)
        assert play.ask["id"] == "roll"
    assert "Goodnight" in finish(play)
    assert "played enough" in play.type("let's play") and play.ask["id"] == "wake"
    set_clock(play, 91)
    play.type("let's play", "yes")
    miss(play)
    assert len(play.all("started")) == 2 and len(play.all("last_round")) == 1


def test_time_that_runs_out_between_games_allows_no_other():
    play = evening(*FIREFLY, play_minutes=10)
    finish(play)
    set_clock(play, 10)
    assert "Goodnight" in play.type("again") and play.port.finished


@pytest.mark.parametrize(("begins", "ends_early"), [(19, True), (20, False)])
def test_quiet_hours_end_a_game_unless_a_grown_up_began_it_then(monkeypatch, begins, ends_early):
    class Clock:
        hour = begins

        @classmethod
        def now(cls):
            return datetime(2026, 1, 1, cls.hour)

    monkeypatch.setattr(port, "datetime", Clock)
    play = evening(*FIREFLY, quiet_hours="19:30-07:00")
    Clock.hour = 20
    finish(play)
    assert play.last("over").get("early", False) == play.port.finished == ends_early


def test_undo_cannot_wind_a_last_round_back():
    play = Typed("firefly", 2, undo="always")
    miss(play), miss(play)
    play.type("last round", "yes", *["undo"] * 4)
    assert len(play.all("undone")) == 1 and play.port.view().is_last_round
