"""The parents' page in Chromium, at the width of a small phone."""

import re
import socket
from pathlib import Path

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.audio.signals import tone
from tests.rigs.card import VirtualCard, wait_for
from tests.rigs.parents import Hosted, write_config
from tests.rigs.process import Playing
from tests.rigs.table_page import post
from tests.screen.test_browser import assert_accessible, browser, page  # noqa: F401
from voicegame.speech.tts.espeak import Espeak
from voicegame.store.config.about import RESTART, about
from voicegame.store.config.layers import load_settings, own_config, settings_type

# ruff: noqa: F811
PACK = Path(__file__).parents[1] / "samples/pack-v1.yaml"
NEEDS_DEVICES = ("speaker", "earpiece", "voice")  # tests below, and of downloads, change these


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def visit(page, address, unfold="summary"):
    page.set_viewport_size({"width": 320, "height": 640})
    page.goto(address)
    page.wait_for_selector("body.ready")
    for summary in page.locator(unfold).all():
        summary.press("Enter")
    return page


def reply_to(page, control):
    return page.locator(".field", has=page.locator(control)).locator("output").last


def look_again(page):
    """As when she comes back to the tab, which saves waiting for its next poll."""
    page.evaluate("() => document.dispatchEvent(new Event('visibilitychange'))")


def assert_fits(page):
    assert page.evaluate("() => document.documentElement.scrollWidth") == 320
    assert_accessible(page)


def test_each_setting_is_changed_by_keys_and_counts_in_the_game_and_after_a_restart(page):
    typed = {"picture_pack": str(PACK), "screen_port": str(free_port())}
    presses = {"checkbox": "Space", "range": "ArrowLeft", None: "ArrowDown"}
    own = {"screen": "ArrowUp", "microphone": "n"} | dict.fromkeys(typed, "Enter")
    usual, keys = load_settings(), set(settings_type().model_fields) - {"version", "players"}
    with Hosted() as home:
        visit(page, home.address, "#more summary, #devices summary")
        for key in sorted(keys - set(NEEDS_DEVICES)):
            control = page.locator(f"#set-{key}")
            if key in typed:
                control.fill(typed[key])
            control.press(own.get(key) or presses[control.get_attribute("type")])
            expect(reply_to(page, f"#set-{key}")).to_contain_text("Saved")
            home.catch_up()
            if about(usual, key).counts != RESTART:
                assert getattr(home.port.settings, key) != getattr(usual, key), key
        page.fill("#set-quiet_hours-from", "20:15")
        wait_for(lambda: home.values()["quiet_hours"] == "20:15-07:00")
        expect(page.locator("#restart")).to_be_visible()
        assert_fits(page)
        shown = home.values()
    with Hosted() as home:
        assert home.values() == shown and not home.state()["restart"]
        same = {key for key in keys if getattr(home.port.settings, key) == getattr(usual, key)}
        assert same == set(NEEDS_DEVICES)


def test_two_tabs_a_voice_and_a_broken_file_all_show_what_is_in_force(page):
    with Hosted() as home:
        first, second = visit(page, home.address), visit(page.context.new_page(), home.address)
        for tab, name in ((first, "Leo"), (second, "<b>Mia</b>")):
            tab.fill("#new-name", name)
            tab.press("#new-name", "Enter")
            expect(tab.locator("#added")).to_contain_text("is added")
        second.close()
        expect(page.locator(".player summary b")).to_have_text(["Leo", "<b>Mia</b>"])

        leo = page.locator(".player").first
        leo.locator("summary").press("Enter")
        page.keyboard.press("Tab")
        page.keyboard.type("Léo")
        for key in ("Tab", "Tab", "Tab", "Tab", "Space"):
            page.keyboard.press(key)
        expect(leo.locator("summary")).to_have_text("LéoLittle one")
        expect(leo.get_by_label("Little one")).to_be_focused()

        page.press("#set-speed", "ArrowRight")
        expect(reply_to(page, "#set-speed")).to_contain_text("Saved")
        home.catch_up()
        home.game.type("faster")
        look_again(page)
        expect(page.locator("#set-speed")).to_have_value("1.2")
        expect(reply_to(page, "#set-speed")).to_be_empty()

        write_config(own_config().read_text() + "robot: clever\n")
        leo.get_by_label("Cannot see").click()
        expect(leo).to_contain_text("Mend it first")
        expect(leo.get_by_label("Cannot see")).not_to_be_checked()
        assert_fits(page)
        page.fill("#line", "robot: hard")
        page.press("#line", "Enter")
        expect(page.locator("#set-robot")).to_have_value("hard")
    leo.get_by_label("Cannot hear").click()
    expect(page.locator("#lost")).to_be_visible()
    expect(leo.get_by_label("Cannot hear")).not_to_be_checked()


def test_bedtime_is_in_her_clock_old_messages_go_and_starting_afresh_asks_first(page):
    write_config("players: Anna, Sam\nquiet_hours: 7:30-7\n")
    page.clock.install()
    with Hosted() as home:
        visit(page, home.address, "#nothing")
        expect(page.locator("#doubts")).to_contain_text(re.compile(r"“7:30-7”.*mean 7:30\sPM"))
        expect(page.locator("#will-ask")).to_be_visible()
        write_config("players: Anna, Sam\n")
        look_again(page)
        expect(page.locator("#set-quiet_hours")).not_to_be_checked()
        page.click("#set-quiet_hours")
        expect(reply := reply_to(page, "#set-quiet_hours")).to_have_text(
            "Saved. It counts at once."
        )
        expect(page.locator("#bedtime .note").last).to_be_empty()
        page.fill("#set-quiet_hours-from", "07:30")
        expect(reply).to_contain_text(re.compile(r"From 7:30\sAM.*not saved"))
        expect(page.locator("#set-quiet_hours-from")).to_have_value("19:30")

        page.press("#set-top_volume", "ArrowLeft")
        expect(newer := reply_to(page, "#set-top_volume")).to_contain_text("Saved")
        page.clock.fast_forward(4100)
        expect(reply).to_be_empty()
        expect(newer).to_contain_text("Saved")

        write_config(own_config().read_text() + "speed: fast\n")
        look_again(page)
        asked = []
        page.once("dialog", lambda dialog: (asked.append(dialog.message), dialog.accept()))
        page.get_by_text("Start afresh").click()
        expect(page.locator("#mended")).to_contain_text("damaged-1")
        assert asked[0].endswith("Left out:\nspeed: fast")
        assert (home.values()["quiet_hours"], home.values()["top_volume"]) == ("19:30-07:00", "95%")


@pytest.mark.realtime
def test_devices_are_picked_and_tested_and_the_page_restarts_the_game(page):
    write_config(f"screen_port: {free_port()}\nspeed: 3")
    with VirtualCard(earpiece=True) as card:
        card.pactl("load-module", "module-null-sink", "sink_name=attic", "norewinds=1")
        card.pactl("load-module", "module-remap-source", "source_name=far", "master=attic.monitor")
        with Playing("firefly", "--players", 2, "--screen", env=card.env) as game:
            visit(page, game.next("screen")["parents"], "#devices summary")
            game.next("say")
            earpiece = card.record("earpiece.monitor")
            page.select_option("#set-earpiece", "earpiece")
            page.click("#test-earpiece")
            expect(page.locator("#tested-earpiece")).to_contain_text("chime")
            assert np.abs(earpiece.samples).max() > 0.02

            card.say(tone(700, 30), wait=False)
            page.click("#test-microphone")
            expect(verdict := page.locator("#tested-microphone")).to_contain_text("hears you")
            page.select_option("#set-microphone", "far")
            expect(verdict).to_contain_text("Say something")
            for _ in range(4):  # by the last, the other microphone is open
                page.wait_for_event("response", lambda reply: reply.url.endswith("level"))
            assert page.locator("#level").evaluate("meter => meter.value") == -70
            page.click("#test-microphone")
            refusal = post(page.url + "chime", name="none such")
            assert "No speaker called “none such”" in refusal and "doctor" not in refusal

            page.select_option("#set-speaker", "attic")
            expect(page.locator("#restart-why")).to_contain_text("speaker; microphone; earpiece")
            attic = card.record("attic.monitor")
            page.click("#restart")
            game.next("resumed")
            wait_for(lambda: np.abs(attic.samples).max(initial=0) > 0.02)
            expect(page.locator("#waiting")).to_be_hidden()


@pytest.mark.realtime
def test_the_first_evenings_check_hears_a_colour_and_then_the_game_hears_again(page):
    write_config("speed: 3\nplayers: [{name: Niamh, spoken: Neev}]")
    with (
        VirtualCard() as card,
        Espeak() as voice,
        Playing("--shelf", "--screen", env=card.env) as game,
    ):
        card.echo(0.3)
        visit(page, game.next("screen")["parents"], ".player summary")
        game.next("ask")
        page.get_by_text("Hear it").click()
        assert game.next("say")["text"] == "Hello, Neev!"
        page.click("#check")
        page.wait_for_selector("#checking.listening")
        card.say(voice.render("green", "en-us+f3", 140) * 0.6)
        expect(page.locator("#checking")).to_have_text("Ready to play!")
        expect(page.locator(".heard")).to_have_text("“green”")
        expect(page.locator("#findings")).to_contain_text("The speaker works")
        card.say(voice.render("let's play", "en-us+f3", 140) * 0.6, wait=False)
        assert_fits(page)
        assert game.next("heard")["answer"] == "let's play"
