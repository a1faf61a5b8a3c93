import json
from urllib.request import ProxyHandler, build_opener

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.audio.signals import tone
from tests.rigs.browser import chromium
from tests.rigs.card import VirtualCard, wait_for
from tests.rigs.process import Playing, run
from tests.rigs.table_page import TablePage, post
from voicegame.frontends.screen.form import form
from voicegame.store import paths
from voicegame.store.config.layers import load_settings
from voicegame.store.config.setter import set_setting


def test_every_field_is_explained_and_can_be_saved_as_it_is_shown():
    before = load_settings(None)
    for field in form(before)["settings"]:
        assert field["meaning"] and field["value"] in (field["options"] or [field["value"]])
        for value in (*field["options"], field["value"]):
            set_setting(field["key"], value)
    assert load_settings(None).model_dump() == before.model_dump()


def test_a_change_counts_when_the_page_says_that_it_does():
    with Playing("--text", "--screen", "--seed", 1) as game:
        opened = game.next("screen")
        with TablePage(opened["table"]) as page:

            def save(key, value):
                return post(opened["parents"] + "set", key=key, value=value)

            for answer in ("fairy", "2"):
                page.tap(answer)
            assert "next game" in save("players", "Zoë, Sam")
            page.asking("game")  # the set-up has started again
            for answer in ("fairy", "2", "Sam", "Zoë", "rose", "Sam"):
                page.tap(answer)
            assert "next game" in save("players", "Ann, Bo")
            assert "restart" in save("picture_pack", "tests/samples/pack-v1.yaml")
            assert "at once" in save("secret", "screen")
            frame = page.tap("ready")
            assert frame["has_card"] and frame["players"] == ["Sam", "Zoë"]
            assert frame["animals"]["Sam"] == "tiger"
            assert len(page.tap("done")["ask"]["choices"]) == 24


def test_the_page_shows_the_help_in_force_and_a_tick_wins_over_an_earlier_word():
    set_setting("players", "[Anna, {name: Sam, little_one: yes}]")
    run("play", "--text", typed="firefly\ntwo\nanna\nsam\nshort\n")
    with Playing("--text", "--screen") as game:
        parents = game.next("screen")["parents"]

        def is_ticked():
            with build_opener(ProxyHandler({})).open(parents + "state") as reply:
                return json.load(reply)["players"][1]["little_one"]

        for line in ("no", "sam is not a little one"):
            game.next("ask")
            game.type(line)
        game.next("ask")
        assert not is_ticked()
        post(parents + "set", key="players.Sam.little_one", value="yes")
        game.next("ask")  # the set-up has started again
        game.type("yes")
        game.next("started")
        assert is_ticked()
    saved = json.loads((paths.state_dir() / "save.json").read_text())
    assert saved["state"]["position"]["little_ones"] == ["Sam"]


def test_a_player_named_by_the_family_command_keeps_her_animal():
    run("play", "--text", typed="firefly\ntwo\nturtle\nmonkey\nshort\n")
    assert run("family", "name", "turtle", "Anna").returncode == 0
    with Playing("--text", "--screen") as game, TablePage(game.next("screen")["table"]) as page:
        assert page.frames[-1]["animals"]["Anna"] == "turtle"


@pytest.mark.realtime
def test_any_speaker_and_microphone_can_be_picked_and_tested():
    with VirtualCard(earpiece=True) as card, chromium() as browser:
        card.pactl("load-module", "module-null-sink", "sink_name=attic", "norewinds=1")
        card.pactl("load-module", "module-remap-source", "source_name=far", "master=attic.monitor")
        with Playing("--shelf", "--screen", env=card.env) as game:
            page = browser.new_page()
            page.goto(game.next("screen")["parents"])
            game.next("ask")
            usual, other = card.record(), card.record("earpiece.monitor")
            wait_for(lambda: usual.is_quiet(0.3))
            usual = card.record()
            page.select_option("#set-speaker", "earpiece")
            page.click("#test-speaker")
            expect(page.locator("#set-speaker ~ output")).to_contain_text("chime", timeout=30_000)
            assert np.abs(other.samples).max() > 0.02 > np.abs(usual.samples).max()
            page.select_option("#set-speaker", "")
            page.click("#test-speaker")
            wait_for(lambda: np.abs(usual.samples).max() > 0.02)

            card.say(tone(700, 30), wait=False)
            page.click("#test-microphone")
            verdict = page.locator("#set-microphone ~ output")
            expect(verdict).to_contain_text("hears you")
            page.select_option("#set-microphone", "far")
            expect(verdict).to_contain_text("Say something")
            page.wait_for_timeout(1500)
            assert page.locator("#level").evaluate("meter => meter.value") == -70
            page.select_option("#set-microphone", "mic")
            expect(verdict).to_contain_text("hears you", timeout=30_000)
            page.click("#test-microphone")
            assert "No speaker called `none such`" in post(page.url + "chime", name="none such")
