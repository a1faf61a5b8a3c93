import json
import random

import pytest

from tests.rigs.typed import Typed, mentions
from voicegame.frontends.screen.presenter import Presenter


def frames(play):
    """What a page is sent after each answer of a whole game, with the cues that come with it."""
    presenter, rng = Presenter(play.port), random.Random(0)
    record = play.session._record
    play.session._record = lambda happened: (record(happened), presenter.record(happened))
    while not play.all("over"):
        since = len(play.events)
        play.answer(rng, skill=0.7)
        presenter.catch_up()
        yield presenter.frame(), presenter.take_cues(), play.events[since:]


@pytest.mark.parametrize("naming", [False, True])
def test_no_page_learns_of_a_dark_firefly(naming):
    play = Typed("firefly", 2, name_the_light=naming)
    for frame, cues, events in frames(play):
        board = frame["board"]
        assert set(board["lit"].values()) <= set(play.now.found)
        touched = {event["colour"] for event in events if event["type"] == "touched"}
        named = {
            colour for colour in play.now.corners.values() if mentions(json.dumps(cues), colour)
        }
        assert named <= touched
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
