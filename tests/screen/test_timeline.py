"""What a page is sent, line by line, as the narrator speaks on the audio clock."""

from contextlib import contextmanager

import pytest

from tests.rigs.evenings import FIREFLY, evening, finish
from tests.rigs.room import spoken
from tests.rigs.typed import Typed, mentions
from voicegame.engine.inputs import Answer, FingerStroke
from voicegame.engine.outputs import Save
from voicegame.engine.question import Line
from voicegame.frontends.screen import captions
from voicegame.frontends.screen.presenter import Presenter
from voicegame.frontends.screen.secret import SecretCard


class Watcher:
    """Taps, and keeps the frame and the cue of each line."""

    def __init__(self, play):
        self.play, self.presenter, self.told = play, Presenter(play.port), []
        self.narrator = play.session.narrator
        self.narrator._record = self._record

    def _record(self, happened):
        self.play.record(happened)
        self.presenter.record(happened)
        if happened.TYPE == "say":
            frame = self.frame()
            cues = [cue["own"] for cue in self.presenter.take_cues() if cue.get("own")]
            self.told += [(cue, frame) for cue in cues]

    def frame(self):
        return self.presenter.frame(self.narrator.amid_facts)

    def tap(self, answer):
        self.told = []
        self.play.session.handle(Answer(answer, "screen"))

    def hear_out(self):
        self.play.until(lambda: not self.narrator.busy)
        return self.frame()

    def miss(self):
        self.tap("roll")
        choices = self.hear_out()["ask"]["choices"]
        self.tap(next(each["answer"] for each in choices if each["answer"] != self.play.solution))

    def kinds(self):
        return [cue["type"] for cue, _ in self.told]


@contextmanager
def watching(*game, **options):
    with spoken(*game, speed=3, wordiness="brief", microphone="off", **options) as play:
        watcher = Watcher(play)
        watcher.hear_out()
        yield watcher


ROBOTS_TURN = ["light", "roll", "light", "award", "swap"]


def test_the_robots_turn_is_shown_as_it_is_told_and_again_on_repeat():
    with watching("firefly", 1, robot="hard") as table:
        table.miss()
        last = table.hear_out()
        assert table.kinds() == ROBOTS_TURN
        frames = [frame for _, frame in table.told]
        assert [frame["player"] for frame in frames] == ["puppy", *["robot"] * 4]
        assert [frame["board"]["scores"]["robot"] for frame in frames] == [0, 0, 0, 1, 1]
        assert not any(frame["ask"]["choices"] for frame in frames)
        assert table.told[0][0]["hoped"] not in ("", table.told[0][0]["colour"])
        assert (last["player"], last["ask"]["id"]) == ("puppy", "roll")
        table.tap("repeat")
        table.hear_out()
        assert table.kinds() == ROBOTS_TURN


def test_undo_and_pause_cut_the_robots_turn_and_carrying_on_shows_it():
    with watching("firefly", 1, robot="hard") as table:
        table.miss()
        table.play.until(lambda: "roll" in table.kinds())
        table.tap("pause")
        paused = table.hear_out()
        assert table.kinds() == [] and paused["board"]["scores"]["robot"] == 0
        table.tap("carry on")
        assert table.narrator.facts_to_come
        table.play.until(lambda: "roll" in table.kinds())
        assert table.kinds() == ROBOTS_TURN[:2]
        table.tap("undo")
        since = len(table.play.events)
        assert table.hear_out()["ask"]["id"] == "touch" and table.kinds() == []
        assert not any("gem" in event.get("text", "") for event in table.play.events[since:])


def test_a_swap_that_was_told_is_shown_flying_back_even_amid_a_repeat():
    with watching("firefly", 1, robot="hard") as table:
        table.miss()
        table.hear_out()
        table.tap("repeat")
        table.tap("undo")
        table.hear_out()
        assert table.kinds() == ["swap"]


@pytest.mark.parametrize(("name", "count"), [("fairy", 2), ("fairy-contest", 3)])
def test_each_card_lands_with_the_line_that_tells_of_it(name, count):
    play = Typed(name, count)
    play.play_out()
    sizes = dict.fromkeys(play.now.circles, 0)
    for line in (each for each in play.outputs if isinstance(each, Line) and each.view):
        if at := line.cue and line.cue["at"]:
            sizes[at["owner"]] = max(sizes[at["owner"]], at["place"])
        assert {who: len(cards) for who, cards in line.view.board.circles.items()} == sizes
    assert max(sizes.values()) == 8


def test_a_colours_caption_goes_with_its_glow(monkeypatch):
    play, shown = Typed("firefly", 2), captions.Captions()
    lines = [each for each in play.outputs if isinstance(each, Line) and each.text]
    for line in lines:
        shown.add(line)
        assert sum(mentions(" ".join(shown.send()), c) for c in play.now.corners.values()) <= 1
    monkeypatch.setattr(captions, "FLEETING_S", 0)
    shown.add(next(line for line in lines if line.fleeting))
    assert shown.expire()
    assert not any(mentions(" ".join(shown.send()), c) for c in play.now.corners.values())


def test_with_no_sound_the_card_goes_to_the_first_page_until_she_has_seen_it():
    play, (first, second, reloaded) = Typed("fairy", 2), (object(), object(), object())
    play.port.set_devices(screen=True, silent=True)
    card = SecretCard(play.port)

    def sees(page, name):
        card.hold(page, name)
        secret = card.seen_by(page)["secret"]
        card.let_go(page)
        return secret == {"picture": play.now.card.name}

    play.type("ready")
    assert not any("secret" in say for say in play.all("say"))
    assert sees(first, "a") and not sees(second, "b") and sees(reloaded, "a")
    play.session.send(Answer("seen it", "screen"))
    assert not sees(first, "a")
    assert "another look" in play.type("tell me again")
    card.follow_game()
    play.type("ready")
    assert sees(second, "b") and not sees(first, "a")
    play.type("done", "undo")
    assert not sees(first, "a")


def test_the_slate_rubs_out_a_stroke_and_keeps_the_rest_through_repeat_and_a_restart():
    play = Typed("fairy", 1, can_draw=True)
    play.port.set_devices(screen=True)
    play.type("ready", "start")
    card, strokes = play.now.card, [((1.0, at), (9.0, 9.0)) for at in (1.0, 2.0)]
    for stroke in strokes:
        play.session.send(FingerStroke(stroke))
    play.type("undo", "repeat")
    assert play.port.view().drawing == (strokes[0],) and play.ask["id"] == "done"
    saved = next(each.game for each in reversed(play.outputs) if isinstance(each, Save))
    assert type(play.game).restore(play.game.table, saved.state).drawing == (strokes[0],)
    play.type("undo", "undo", "undo")
    assert (play.now.card, play.port.view().drawing) == (card, ())


def test_a_cross_at_again_leaves_a_way_to_play():
    play = evening(*FIREFLY)
    play.port.set_devices(screen=True, unattended=True)
    finish(play)
    play.session.send(Answer("no", "screen"))
    assert play.ask["id"] == "wake" and not play.port.finished


def test_a_choice_on_offer_leaves_the_board_to_be_tapped():
    play = Typed("firefly", 2)
    presenter = Presenter(play.port)
    play.type("roll")
    play.fall_silent(3)
    frame = presenter.frame()
    assert (play.ask["id"], frame["ask"]["id"], frame["offered"]) == ("confirm", "touch", "pond")
    assert [each["answer"] for each in frame["ask"]["checks"]] == ["yes", "no"]
