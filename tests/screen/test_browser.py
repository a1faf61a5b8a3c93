import random
import re
import socket

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.rigs.browser import chromium, draw, misfits, showing, tap
from tests.rigs.plugins import TOP, install
from tests.rigs.process import Playing, run
from voicegame.engine.catalogue import games
from voicegame.engine.narration import WORDS
from voicegame.engine.strips import strips_beside
from voicegame.store.data import read_data

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def page(browser):
    errors = []
    with browser.new_context(reduced_motion="reduce", has_touch=True) as context:
        context.on("weberror", lambda error: errors.append(error.error))
        yield context.new_page()
    assert errors == []


def open_table(page, game):
    """Gives the first question."""
    game.addresses = game.next("screen")
    page.goto(game.addresses["table"])
    showing(page)
    return game.next("ask")


def answer(page, game, choice):
    tap(page, choice)
    return game.next("ask")


def assert_accessible(page):
    assert Axe().run(page).generate_snapshot() == ""


def latest(game, kind):
    return next((event for event in reversed(game.events) if event["type"] == kind), {})


def wise_answer(game, ask, corners):
    """What a player who knows every secret would tap."""
    choices = list(ask["choices"])
    if ask["id"] == "touch":
        wanted = latest(game, "rolled")["wanted"]
        return next(at for colour in wanted for at in choices if corners[at] == colour)
    if ask["id"] == "guess":
        return latest(game, "drawn")["card"]
    return random.Random(len(game.events)).choice(choices) if "steal" in ask["id"] else choices[0]


def corners_in(game):
    corners = {}
    for event in game.events:
        if event["type"] == "placed":
            corners = dict(event["corners"])
        elif event["type"] == "swapped":
            one, other = event["corners"]
            corners[one], corners[other] = corners[other], corners[one]
    return corners


@pytest.mark.parametrize(
    ("name", "count", "checked", "size"),
    [
        ("firefly", "2", "touch", (1280, 720)),
        ("fairy", "2", "guess", (1024, 768)),
        ("fairy-contest", "4", "steal_place", (375, 667)),
    ],
)
def test_a_whole_evening_is_played_by_taps(page, name, count, checked, size):
    run("config", "set", "players", "Maximiliana Wolkenstein, <i>Zoë, Christopher-James")
    page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    with Playing("--text", "--screen", "--seed", 1) as game:
        ask, laid_out = open_table(page, game), set()
        while not latest(game, "over"):
            if ask["id"] not in laid_out:
                laid_out.add(ask["id"])
                assert misfits(page) == []
            if ask["id"] == checked:
                assert_accessible(page)
                checked = None
            chosen = {"game": name, "players": count, "length": "short"}.get(ask["id"])
            ask = answer(page, game, chosen or wise_answer(game, ask, corners_in(game)))
        assert checked is None
        expect(page.locator(".podium")).to_contain_text(latest(game, "over")["winners"][0])
        assert misfits(page) == [] and not page.locator("#players i").count()
        tap(page, "no")
        assert game.process.wait(20) == 0


def test_keys_play_a_firefly_glows_and_the_page_outlasts_a_restart(page):
    with socket.create_server(("127.0.0.1", 0)) as free:
        assert run("config", "set", "screen_port", free.getsockname()[1]).returncode == 0
    with Playing("firefly", "--players", 2, "--text", "--screen", "--seed", 1) as game:
        open_table(page, game)
        page.press('[data-answer="roll"]', "Enter")
        ask = game.next("ask")
        expect(page.locator(".mat.pond")).to_be_focused()
        corners = corners_in(game)
        wrong = next(at for at in corners if at != wise_answer(game, ask, corners))
        page.press(f".mat.{wrong}", "Enter")
        page.wait_for_selector(f'.mat.{wrong}[aria-label*="{corners[wrong]} is lit"]')
        expect(page.locator(".fly.lit")).to_have_count(0)
    expect(page.locator("#status")).to_contain_text("Waiting")
    with Playing("--resume", "--text", "--screen") as game:
        game.next("ask")
        assert answer(page, game, "roll")["id"] == "touch"


def test_the_secret_is_offered_and_shown_only_while_held(page):
    with Playing("fairy", "--players", 2, "--text", "--screen", "--seed", 1) as game:
        open_table(page, game)
        for choice in ("ready", "done"):
            answer(page, game, choice)
        answer(page, game, latest(game, "drawn")["card"])
        expect(page.locator("#captions")).to_contain_text("use the screen")
        since = len(game.events)
        for choice in ("use the screen", "ready"):
            answer(page, game, choice)
        assert not any(event.get("secret") for event in game.events[since:])
        other = page.context.new_page()
        other.goto(page.url)
        showing(other)
        page.hover(".secret")
        page.mouse.down()
        expect(page.locator(".secret")).to_have_text(latest(game, "drawn")["card"])
        expect(other.locator(".secret")).to_have_text("Someone is looking")
        page.mouse.up()
        expect(page.locator(".secret")).to_have_text("Hold to see")
        page.hover('[data-answer="done"]')
        page.mouse.down(click_count=2)  # the second half of a double click answers nothing
        page.mouse.up(click_count=2)
        assert answer(page, game, "pause")["id"] == "paused"
        for choice in ("carry on", "done"):
            answer(page, game, choice)
        expect(page.locator(".secret")).to_be_hidden()


def test_a_game_with_no_page_is_played_by_plain_buttons(page, tmp_path):
    env = install(tmp_path)
    with Playing("cat", "--players", 1, "--text", "--screen", "--seed", 1, env=env) as game:
        choices = list(open_table(page, game)["choices"])
        expect(page.locator("#choices button")).to_have_count(len(choices))
        answer(page, game, choices[0])
        assert latest(game, "looked")
        expect(page.locator(f'#strip [data-shows="{choices[0]}"]')).to_be_visible()


COLOUR_GAME = """
from dataclasses import replace
from types import SimpleNamespace

class Game(FindTheCat):
    def ask(self):
        return replace(super().ask(), choices=tuple(Choice(c, (c,)) for c in ("red", "mouse")))

    def view(self, viewer):
        return SimpleNamespace(secret_card=self.rules.now.cat) if viewer else super().view(viewer)
"""


@pytest.mark.parametrize("script", [None, "this is not JavaScript"])
def test_a_third_game_has_plain_colours_its_own_art_and_a_secret_card(page, tmp_path, script):
    env = install(tmp_path, COLOUR_GAME)
    (tmp_path / "find_the_cat/art.yaml").write_text('mouse: ["10,10 90,20 50,90 10,10"]')
    if script:
        (tmp_path / "find_the_cat/page.js").write_text(script)
    with Playing("cat", "--players", 1, "--text", "--screen", "--seed", 1, env=env) as game:
        open_table(page, game)
        expect(page.locator('[data-answer="red"] path')).to_have_count(1)  # a firefly has seven
        expect(page.locator('[data-answer="mouse"] path')).to_have_attribute(
            "d", "M10,10 90,20 50,90 10,10"
        )
        expect(page.locator("#players")).to_contain_text("0 points")
        assert misfits(page) == []
        page.hover(".secret")
        page.mouse.down()
        expect(page.locator(".secret")).to_have_text(re.compile("house|garden|castle"))
        page.mouse.up()
        expect(page.locator(".secret")).to_have_text("Hold to see")


def test_the_guides_page_plays(page, tmp_path):
    env, guide = install(tmp_path), (TOP / "docs/adding-a-game.md").read_text("utf-8")
    (tmp_path / "find_the_cat/page.js").write_text(guide.split("```js\n")[1].split("```")[0])
    with Playing("cat", "--players", 1, "--text", "--screen", "--seed", 1, env=env) as game:
        open_table(page, game)
        expect(page.locator("#stage button")).to_have_count(3)
        assert misfits(page) == []
        answer(page, game, "house")
        assert latest(game, "looked")["place"] == "house"


def test_the_familys_commands_are_picked_by_tap(page):
    run("play", "--text", typed="firefly\ntwo\nturtle\nmonkey\nshort\n")
    with Playing("--text", "--screen") as game:
        open_table(page, game)
        answer(page, game, "no")  # to the unfinished game
        for choices in (("someone joins", "tiger"), ("robot hard",)):
            page.click('[data-opens="family"]')
            assert misfits(page) == []
            for choice in choices:
                answer(page, game, choice)
        answer(page, game, "yes")
        assert latest(game, "started")["players"] == ["monkey", "tiger", "turtle"]
        for choice in ("pause", "stop the game"):
            answer(page, game, choice)
        assert_accessible(page)
    assert "robot: hard" in run("config", "show").stdout


_UNDRAWN = """async ([names, chapters]) => {
    const [{ knownPicture }, { CHAPTERS }] =
        await Promise.all([import("/static/art.js"), import("/static/story.js")]);
    const plain = chapters.filter((key) => !CHAPTERS[key]);
    return [...names.filter((name) => !knownPicture(name)), ...plain];
}"""


def touch(page, kind, *points):
    fingers = [{"x": x, "y": y, "id": finger} for finger, x, y in points]
    page.fingers.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})


def middle(page, selector):
    box = page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_small_old_phone_draws_every_picture_and_takes_a_childs_taps(page):
    page.set_viewport_size({"width": 320, "height": 568})
    page.fingers = page.context.new_cdp_session(page)
    page.add_init_script("delete Navigator.prototype.wakeLock")  # as at a home address
    for lost in ("fairy/page.css", "fairy/art.js", "static/panel.js"):
        page.route(f"**/{lost}", lambda route: route.abort(), times=1)
    with Playing("fairy", "--players", 2, "--text", "--screen", "--seed", 1) as game:
        page.goto(game.next("screen")["table"], wait_until="commit")
        game.next("ask")
        expect(page.locator(".magic")).to_have_css("display", "grid")
        files = {WORDS, *(each.WORDS for each in games().values())}
        strips = [strip for words in files for strip in strips_beside(words).values()]
        names = {name for strip in strips for pair in strip for name in pair}
        names = [name for name in names if name and name[0] != "$" and not name.isdigit()]
        names += ["in the air", "on back", "on hand", "place 1"]  # these come as values
        stories = [read_data(words.with_name("story.yaml")) for words in files - {WORDS}]
        chapters = [each["picture"] for story in stories for each in story["chapters"]]
        assert page.evaluate(_UNDRAWN, [names, chapters]) == []

        thumb, (x, y) = (0, 4, 300), middle(page, '[data-answer="ready"]')
        touch(page, "Start", (0, 100, 380), (1, 120, 380))
        touch(page, "Move", (0, 20, 280), (1, 260, 480))
        touch(page, "End")
        touch(page, "Start", thumb)
        touch(page, "Start", thumb, (1, x, y))
        touch(page, "Move", thumb, (1, x + 20, y + 15))
        touch(page, "End", (1, x + 20, y + 15))
        assert game.next("ask")["id"] == "done"
        touch(page, "End")
        page.tap('[data-answer="done"][aria-disabled="false"]')
        assert game.next("ask")["id"] == "guess"
        expect(page.locator(".board button:enabled")).to_have_count(24)
        assert misfits(page) == []
        answer(page, game, "what could it be")
        expect(page.locator(".board .likely")).to_have_count(4)
        assert_accessible(page)
        page.set_viewport_size({"width": 667, "height": 331})
        assert misfits(page) == []
        game.type("my tummy hurts")
        game.next("ask")
        page.tap('#scene [data-shows="grown-up"]')
        expect(page.locator('#strip [data-shows="grown-up"]')).to_be_visible()
        answer(page, game, "pause")
        assert misfits(page) == []
        expect(page.locator("video")).to_have_js_property("paused", False)
        assert page.evaluate("visualViewport.scale") == 1


def test_a_finger_drawing_outlasts_a_second_tap_a_resting_hand_and_undo(page):
    page.fingers = page.context.new_cdp_session(page)
    page.clock.install()
    with Playing("fairy", "--players", 1, "--text", "--screen", "--seed", 1) as game:
        open_table(page, game)
        answer(page, game, "ready")
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
        page.touchscreen.tap(*(where := middle(page, '[data-answer="start"]')))
        expect(page.locator('[data-answer="done"]')).to_have_attribute("aria-disabled", "true")
        page.touchscreen.tap(*where)
        page.clock.resume()
        x, y = middle(page, ".finger")
        hand = (0, x + 100, y + 100)
        touch(page, "Start", hand)
        for dx in (-80, 0):
            touch(page, "Start", hand, (1, x + dx, y))
            touch(page, "Move", hand, (1, x + dx, y - 80))
            touch(page, "End", (1, x + dx, y - 80))
        touch(page, "End")
        expect(page.locator(".finger path")).to_have_count(2)
        tap(page, "undo")
        expect(page.locator(".finger path")).to_have_count(1)
        heard = [game.next("heard")["answer"] for _ in range(2)]
        assert heard == ["start", "undo"]
        game.next("ask")
        answer(page, game, "undo")
        expect(page.locator(".finger path")).to_have_count(0)
        card = latest(game, "drawn")["card"]
        draw(page, card)
        since = len(game.events)
        answer(page, game, "done")
        guess = next(event for event in game.events[since:] if event["type"] == "guessed")
        assert (guess["picture"], guess["right"]) == (card, True)
