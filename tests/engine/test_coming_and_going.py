"""Joining, leaving and skipping a turn in mid-game, and who gets help."""

import json
import random
from collections import Counter

import pytest

from tests.rigs.evenings import FIREFLY, evening, finish, miss
from tests.rigs.plugins import EXAMPLE
from tests.rigs.typed import Typed, lights_in, mentions
from voicegame.engine.game import Plan
from voicegame.engine.inputs import Answer, WandMove
from voicegame.engine.request import Request
from voicegame.engine.scene import Reply
from voicegame.engine.table import Seat, Table
from voicegame.frontends.storage import Disk
from voicegame.store.config.setter import set_setting
from voicegame.store.config.settings import Settings
from voicegame.store.state.family_file import FamilyFile


def test_a_newcomer_is_seated_when_the_turn_ends_and_plays_next():
    play = Typed("firefly", 2)
    play.type("roll", "someone is joining")
    assert (play.last("heard")["answer"], play.ask["id"]) == ("join", "confirm")
    play.type("no, the unicorn", "yes")
    assert (play.all("joined"), play.port.view().joining) == ([], ("unicorn",))
    assert lights_in(play.type("pond")) == 4
    assert (play.last("joined")["player"], play.ask["player"]) == ("unicorn", "unicorn")
    assert play.now.players == ["puppy", "unicorn", "tiger"]
    play.type("undo")
    assert not play.all("undone")


def test_the_fireflies_are_lit_twice_at_most_and_not_for_one_who_comes_back():
    play, lit = Typed("firefly", 2), []
    for wish in ("someone is joining", "puppy is back", *["someone is joining"] * 2):
        if "puppy" in wish:
            play.type("puppy has gone", "yes")
        lit.append(lights_in(play.type(wish, "yes", "skip this turn", "yes")))
    assert lit == [4, 0, 4, 0]


def test_the_limit_on_seats_holds():
    play = Typed("fairy-contest", 4)
    assert "no room" in play.type("someone is joining") and play.ask["id"] != "confirm"


@pytest.mark.parametrize("words", [["yes"], ["skip his turn"]])
def test_play_goes_on_without_one_who_has_gone(words):
    play = Typed("firefly", 3)
    miss(play), miss(play)
    assert "dolphin" in play.type("dolphin's gone")
    play.type(*words)
    assert (play.ask["id"], play.ask["player"]) == ("roll", "puppy")


def test_a_leaver_keeps_her_gems_and_the_speaker_makes_her_swap():
    play = Typed("firefly", 3)
    play.type("roll")
    play.type(play.best, "I'm leaving", "yes")
    assert len(play.all("swapped")) == 1 and play.port.view().away == ("puppy",)
    since = len(play.events)
    play.play_out(skill=1)
    assert play.last("over")["scores"]["puppy"] == 1
    assert "puppy" not in {ask["player"] for ask in play.all("ask", since)}


def test_only_a_card_that_she_was_told_leaves_the_game():
    play = Typed("fairy", 3)
    card = play.now.card.name
    assert not mentions(play.type("skip this turn", "yes"), card)
    assert (play.now.card.name, play.now.removed) == (card, [])
    play.type("ready", "skip this turn", "yes")
    assert play.now.removed == [card]


@pytest.mark.parametrize("game", ["firefly", "fairy"])
def test_the_robot_keeps_a_child_company_only_while_she_is_alone(game):
    play = Typed(game, 2)
    assert "Bobbin" in play.type("tiger is leaving", "yes")
    assert play.last("joined")["player"] == "robot"
    play.type("tiger is back", "yes", "skip this turn", "yes")
    assert (play.last("left")["player"], play.ask["player"]) == ("robot", "tiger")


def test_when_the_last_player_leaves_the_game_is_saved_and_stops():
    play = Typed("firefly", 1, disk=Disk(None))
    play.type("roll", "I'm leaving", "yes")
    assert play.port.finished and not play.all("over")
    assert Typed(request=Request(resume=True), disk=Disk(None)).ask["player"] == "puppy"


def test_a_contest_left_with_two_has_a_last_round_unless_a_third_comes():
    play = Typed("fairy-contest", 3)
    play.type("dolphin is leaving", "yes")
    assert play.port.view().is_last_round
    play.type("dolphin is back", "yes")
    assert not play.port.view().is_last_round
    play.type("dolphin is leaving", "yes")
    play.play_out()
    assert play.last("over")["early"] and len(play.all("drawn")) <= 4


def test_a_leavers_circle_cannot_be_stolen_from():
    play = Typed("fairy-contest", 4, seed=3)
    play.play_until(lambda: play.ask["id"] == "steal_player" and len(play.ask["choices"]) > 1)
    victim = next(iter(play.ask["choices"]))
    play.type(victim, f"{victim} is leaving", "yes")
    assert play.ask["id"] == "steal_player" and victim not in play.ask["choices"]


def test_after_the_ladder_the_others_can_go_on_without_her():
    play = Typed("firefly", 3)
    assert "go on without puppy?" in play.fall_silent(4)
    play.type("yes")
    assert (play.last("left")["player"], play.ask["player"]) == ("puppy", "tiger")


def test_nobody_is_asked_to_go_on_without_a_child_who_is_alone_or_is_answering():
    alone, answering = Typed("firefly", 1), Typed("firefly", 2)
    alone.fall_silent(4)
    answering.fall_silent(3)
    answering.type("no")
    assert alone.ask["id"] == answering.ask["id"] == "paused"


def test_a_switch_reaches_every_command_and_any_player():
    play = Typed("firefly", 3, switches=2, wands=1)

    def pick(*answers):
        for answer in answers:
            for _ in range(60):
                play.session.send(WandMove("next"))
                offered.add(play.last("offered")["answer"])
                if play.last("offered")["answer"] == answer:
                    break
            play.session.send(WandMove("press"))

    offered = set()
    pick("commands", "back", "commands", "leave", "no", "yes")
    assert play.last("left")["player"] == "tiger"
    assert {"join", "skip turn", "last round", "time limit", "make it easier", "jar"} <= offered
    assert "address" not in offered


def test_a_pause_offers_the_commands_to_tap():
    play = Typed("firefly", 3)
    play.type("pause")
    assert {"join", "leave", "last round"} <= {e.answer for e in play.port.ask.question.asides}
    for answer in ("skip turn", "yes"):
        play.session.send(Answer(answer, "screen"))
    assert (play.ask["id"], play.ask["player"]) == ("roll", "tiger")


def test_the_next_game_is_for_whoever_was_playing():
    play = evening(*FIREFLY, "dolphin is joining", "yes", "tiger is leaving", "yes")
    finish(play)
    play.type("again")
    assert sorted(play.last("started")["players"]) == ["dolphin", "puppy"]


def test_make_it_easier_counts_from_her_next_turn_and_for_this_game_alone():
    play = evening(*FIREFLY, "roll", "make it easier", "yes")
    play.type(next(each for each in play.ask["choices"] if each != play.solution))
    miss(play), miss(play)
    assert [each["again"] for each in play.all("touched")] == [False, False, True]
    assert FamilyFile().load().members["puppy"].little_one is None


@pytest.mark.parametrize("by_voice", [True, False])
def test_help_that_is_changed_in_mid_game_is_said_and_counts(by_voice):
    set_setting("players", "Anna, Sam")
    play = evening("firefly", "two", "anna", "sam", "short", names=["Anna", "Sam"])
    if not by_voice:
        set_setting("players.Sam.little_one", "yes")
    assert "Sam is a little one now" in play.type("sam is a little one" if by_voice else "score")
    miss(play), miss(play)
    assert play.last("touched")["again"]


@pytest.mark.parametrize("is_known", [True, False])
def test_a_child_who_is_far_behind_is_told_once_that_it_can_be_easier(is_known):
    play = evening(*FIREFLY) if is_known else Typed("firefly", 2)
    while not play.all("over"):
        is_tigers = play.ask["player"] == "tiger"
        miss(play) if is_tigers else play.answer(random.Random(0), skill=1)
    assert play.aloud().count("make it easier") == is_known


def test_a_plug_in_gets_it_all_with_no_code(monkeypatch):
    monkeypatch.syspath_prepend(EXAMPLE)
    from find_the_cat.game import FindTheCat

    table = Table(Settings(), knows=bool)
    game = FindTheCat.from_plan(table, Plan([Seat("Ann"), Seat("Ben"), Seat("Cy")], seed=1))
    game.begin()
    game.rearrange(lambda rules: rules.seat_player(Seat("Di")))
    game.rearrange(lambda rules: rules.unseat_player("Ben"))
    game.rearrange(lambda rules: rules.call_last_round())
    game, turns = FindTheCat.restore(table, json.loads(json.dumps(game.saved()))), []
    while question := game.question():
        turns.append(question.player)
        wrong = next(each.answer for each in question.choices if each.answer != question.best)
        outputs = game.answer(Reply(wrong))
    (over,) = (each for each in outputs if getattr(each, "TYPE", "") == "over")
    assert turns == ["Ann", "Di", "Cy"]
    assert over.early and over.scores == dict.fromkeys(["Ann", "Ben", "Cy", "Di"], 0)


TABLES = [("firefly", 1), ("firefly", 3), ("fairy", 1), ("fairy", 3), ("fairy-contest", 3)]


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(("game", "players"), [*TABLES, ("fairy-contest", 4)])
def test_whatever_they_do_nothing_is_lost_no_secret_is_told_and_the_game_ends(game, players, seed):
    play, rng = Typed(game, players, seed, disk=Disk(None)), random.Random(seed)
    whole, since = pieces(play), 0
    for step in range(400):
        if play.all("over"):
            break
        if play.port.finished or rng.random() < 0.03:
            saved, since = play.game.saved(), 0
            play = Typed(request=Request(resume=True), disk=Disk(None))
            assert play.game.saved() == saved
        else:
            since = len(play.events)
            disturb(play, rng) if step < 70 and rng.random() < 0.35 else play.answer(rng, 0.8)
        roster = play.game.rules.roster
        assert pieces(play) == whole
        assert len(roster.seats) <= play.game.SEATS[-1]
        if not play.port.finished:
            assert play.ask["player"] in (None, *(seat.name for seat in roster.present))
        check_secrets(play, since)
    assert play.last("over")["winners"] and play.port.finished


def disturb(play, rng):
    names = [seat.name for seat in play.game.rules.roster.seats]
    wishes = {"someone is joining": 3, "skip this turn": 3, "make it easier": 1, "last round": 0.2}
    wishes |= {f"{rng.choice(names)} is leaving": 4, f"{rng.choice(names)} is back": 3, "undo": 4}
    play.type(*rng.choices(list(wishes), list(wishes.values())))
    while play.ask["id"] == "confirm" and not play.port.finished:
        play.type("yes" if rng.random() < 0.9 else "no")


def pieces(play):
    now = play.now
    if play.game.NAME == "firefly":
        return Counter(now.corners.values()), now.gems + sum(now.scores.values())
    return play.game.cards()


def check_secrets(play, since):
    """A place is told only with its event, and the card in hand only as someone's guess."""
    said = play.aloud(since)
    if play.game.NAME == "firefly":
        shown = len(play.all("touched", since)) + 4 * len(
            [*play.all("placed", since), *play.all("resumed", since)]
        )
        assert lights_in(said) <= shown and play.now.relightings <= 2
    elif play.now.card and play.now.card.kind != "goblin":
        guessed = [play.now.called_out, *(e.get("picture") for e in play.all("guessed", since))]
        guessed += [each["guess"] for each in play.all("clued", since)]
        assert play.now.card.name in guessed or not mentions(said, play.now.card.name)
        assert play.port.view().board.secret is None
