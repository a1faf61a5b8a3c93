import json
import random
import time

import pytest

from tests.rigs.process import Playing, run
from tests.rigs.table_page import TablePage
from tests.rigs.typed import Typed, mentions
from voicegame.frontends.screen.messages import MAX_A_SECOND
from voicegame.frontends.screen.presenter import Presenter


def frames(play):
    """What a page is sent after each answer of a whole game, with the cues that come with it."""
    presenter, rng = Presenter(play.port), random.Random(0)
    record = play.session._record
    play.session._record = lambda happened: (record(happened), presenter.record(happened))
    while not play.all("over"):
        since = len(play.events)
        play.answer(rng, skill=0.7)
        yield presenter.frame(), presenter.take_cues(), play.events[since:]


@pytest.mark.parametrize("naming", [False, True])
def test_no_page_learns_of_a_dark_firefly(naming):
    play = Typed("firefly", 2, name_the_light=naming)
    wanted = lit = ()
    for frame, cues, events in frames(play):
        board = frame["board"]
        assert set(board["lit"].values()) <= set(play.now.found)
        touched = {event["colour"] for event in events if event["type"] == "touched"}
        lights = [cue["own"] for cue in cues if (cue.get("own") or {}).get("type") == "light"]
        assert {light["colour"] for light in lights} <= touched
        # A colour that is wanted is no secret, unless it is to be named.
        known = touched | (set() if naming else {*wanted, *board["wanted"]})
        known |= {event["answer"] for event in events if event["type"] == "heard"}
        known |= {*board["lit"].values(), *lit}
        shown = json.dumps(cues)
        assert {colour for colour in play.now.corners.values() if mentions(shown, colour)} <= known
        wanted, lit = board["wanted"], board["lit"].values()
        if naming:
            assert not board["track"] and set(board["wanted"]) <= set(play.now.corners)


@pytest.mark.parametrize(("name", "count"), [("fairy", 2), ("fairy-contest", 3)])
def test_no_page_learns_of_a_secret_or_a_face_down_card(name, count):
    play, checked = Typed(name, count), 0
    for frame, cues, events in frames(play):
        hidden = {card.name for card in (*play.now.pile, play.now.card) if card}
        if name == "fairy-contest":
            hidden |= {card for circle in play.now.circles.values() for card in circle}
        aloud = " ".join(e["text"] for e in events if e["type"] == "say" and "secret" not in e)
        if frame["ask"] and len(frame["ask"]["choices"]) >= 24:
            frame["ask"]["choices"] = []  # the whole magic board
        sent = json.dumps([frame | {"heard": None}, cues]).replace('"key":', "")
        for card in hidden - {"goblin"}:
            told = mentions(aloud, card) or any(e.get("picture") == card for e in events)
            assert told or not mentions(sent, card)
            checked += 1
    assert checked > 100


@pytest.mark.parametrize(("has_page", "blind"), [(True, False), (False, False), (True, True)])
def test_the_secret_is_whispered_without_a_page_or_without_sight(has_page, blind):
    play = Typed("fairy", 2, secret="screen", narration_only=blind)
    play.port.set_devices(screen=has_page)
    play.type("ready")
    whispered = any("secret" in say for say in play.all("say"))
    assert whispered == (blind or not has_page) != play.port.view().board.on_screen


@pytest.mark.parametrize(("name", "count"), [("fairy", 2), ("fairy-contest", 4)])
def test_over_a_whole_game_only_the_page_that_holds_the_card_is_sent_it(name, count):
    run("config", "set", "secret", "screen")
    with Playing(name, "--players", count, "--text", "--screen", "--seed", 3) as game:
        table, held = game.next("screen")["table"], 0
        with TablePage(table) as drawer, TablePage(table) as other:
            while ask := drawer.frames[-1]["ask"]:
                game.next("ask")
                card = [event for event in game.events if event["type"] == "drawn"][-1]["card"]
                answers = [choice["answer"] for choice in ask["choices"]]
                drawer.send(type="hold", held=True)  # and it is never let go
                if ask["id"] == "done":
                    assert drawer.until(lambda f: f["secret"])["secret"] == {"picture": card}
                    held += 1
                    other.send(type="hold", held=True)
                    other.until(lambda f, key=ask["key"]: f["looking"] and f["ask"]["key"] == key)
                    assert not mentions(json.dumps(other.frames[-1]).replace('"key":', ""), card)
                drawer.tap(card if card in answers else answers[0])
                time.sleep(3 / MAX_A_SECOND)
    assert held >= 5 and not any(frame["secret"] for frame in other.frames)
    assert all(frame["ask"]["id"] == "done" for frame in drawer.frames if frame["secret"])
