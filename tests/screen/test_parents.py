"""The parents' routes, with no browser."""

import json
import re
import socket
import subprocess
from typing import Annotated

import pytest

from tests.rigs.card import wait_for
from tests.rigs.parents import Hosted, state_of, write_config
from tests.rigs.process import Playing
from tests.rigs.table_page import TablePage, post
from voicegame.cli.main import main
from voicegame.frontends.screen.parents.form import form
from voicegame.frontends.screen.parents.words import WORDS, in_plain_words
from voicegame.store import paths
from voicegame.store.config.about import About
from voicegame.store.config.layers import load_settings, own_config, settings_type
from voicegame.store.config.mending import NEVER_LOST
from voicegame.store.config.setter import set_setting
from voicegame.store.config.settings import Settings
from voicegame.store.state.family import Family, LearntWord, Member, PlayedGame
from voicegame.store.state.family_file import FamilyFile

JARGON = re.compile(r"`|\w_\w|voicegame|--|sudo|[Cc]onfig|Vosk|YAML|\btable\b")
KEPT = """screen: yes
players: [Anna, {name: Sam, blind: yes}]
top_volume: 40%
quiet_hours: 7pm-7am
play_minutes: 20
"""


def begin_a_game(*set_up):
    with Hosted() as home:
        home.game.type(*set_up)


def test_every_setting_has_a_control_in_plain_words_that_takes_what_it_offers():
    assert set(WORDS["settings"]) == set(settings_type().model_fields) - {"version", "players"}
    before = load_settings()
    for field in form(before):
        words = [field["label"], field["help"], *dict(field["options"]).values()]
        assert not JARGON.search(" ".join(words)), field
        ends = [end + field["slider"][3].strip("\u00d7 ") for end in (field["slider"] or [])[:2]]
        for value in (*dict(field["options"]), *ends, field["value"]):
            set_setting(field["key"], value)
    assert load_settings().model_dump() == before.model_dump()
    assert not [text for text in WORDS["messages"].values() if JARGON.search(text)]


def test_a_change_that_would_not_work_is_refused_with_its_cure(tmp_path):
    with Hosted() as home, socket.create_server(("127.0.0.1", 0)) as taken:
        for key, value, cure in [
            ("top_volume", "150%", "Choose from 0% to 100%."),
            ("screen_port", "80", "1024 to 65535"),
            ("screen_port", taken.getsockname()[1], "Another program is using"),
            ("screen_port", "6000", "Browsers will not open"),
            ("voice", "piper", "Fetch the warm voice"),
            ("model", "official", "not on this computer"),
            ("microphone", "none such", "Plug it in"),
            ("quiet_hours", "07:00-07:00", "another for it to end"),
            ("picture_pack", tmp_path / "gone", "nothing called “gone”"),
            ("picture_pack", tmp_path, "is a folder"),
            ("quiet_hours", "07:30-07:00", "almost no time to play"),
            ("nothing", "1", "no such setting"),
        ]:
            reply = home.post("set", key=key, value=value)
            assert cure in reply and "`" not in reply and "Saved" not in reply
        assert not own_config().exists()
        assert "100%" in home.post("set", key="top_volume", value="")
        assert "will be whispered" in home.post("set", key="secret", value="earpiece")


@pytest.mark.parametrize(
    ("told", "plain"),
    [
        ("/a/b.yaml, line 3: `speed`: `x` is no number.", "\u201cx\u201d is no number."),
        (
            "Plug it in, or choose another with `voicegame doctor`.",
            "Plug it in, or choose another.",
        ),
        ("Turn it down in the settings, or with `alsamixer`.", "Turn it down in the settings."),
        ("this is not YAML (no node). Write `a`.", "The game cannot read this line. Write “a”."),
        ("It is missing. Run `sudo apt install x`.", "It is missing."),
    ],
)
def test_advice_for_a_terminal_loses_its_commands(told, plain):
    assert in_plain_words(told) == plain


@pytest.mark.parametrize(
    "name",
    ["Mum and Leo", "<b>Sam</b>", "Sam (blind)", "Zoë.", "No", "a: b #c", "3", "[x]"]
    + [f"Bo {each}" for each in ("🧜‍♀️", "🩷", "👨‍👩‍👧")],
)
def test_a_name_from_a_card_is_never_parsed(name):
    write_config("players:\n  - Anna  # eldest\n  - Al\n")
    with Hosted() as home:
        assert "is added" in home.post("player", detail="add", value=name)
        assert "Saved" in home.post("player", name=name, detail="deaf", value="yes")
        assert home.cards("deaf") == {"Anna": False, "Al": False, name: True}
        assert [each.name for each in home.port.settings.players] == ["Anna", "Al", name]
        assert home.state()["doubts"] == []


def test_a_card_changes_that_player_alone():
    write_config("players:\n  - Anna  # eldest\n  - Zoe  # middle\n  - Sam  # baby\n")
    with Hosted() as home:
        home.play_out("firefly", "three", "anna", "zoe", "sam", "short")
        home.game.type("zoe is a little one", "sam is not playing")
        home.post("player", name="Zoe", detail="name", value="Zoë")
        home.post("player", detail="add", value="Leo")
        assert home.cards("plays") == {"Anna": True, "Zoë": True, "Sam": False, "Leo": True}
        home.post("player", name="Anna", detail="remove")
        assert "somewhere else" in home.post("player", name="Anna", detail="blind", value="yes")
        assert "already" in home.post("player", name="Leo", detail="name", value="sam")
        assert home.cards("little_one") == {"Zoë": True, "Sam": False, "Leo": False}
        home.game.type("yes")
        assert sorted(home.game.now.players) == ["Leo", "Zoë"]
        assert home.game.now.little_ones == ["Zoë"]
    assert own_config().read_text() == "players:\n  - Zoë  # middle\n  - Sam  # baby\n  - Leo\n"
    assert "Anna" not in FamilyFile().path.read_text()


def test_players_who_are_added_on_the_page_play_the_first_game_unasked():
    with Hosted() as home:
        for name in ("Anna", "Leo", "Sam"):
            home.post("player", detail="add", value=name)
        home.post("player", name="Leo", detail="plays", value="no")
        assert home.cards("plays") == {"Anna": True, "Leo": False, "Sam": True}
        home.game.type("firefly", "short")
        assert list(home.game.now.players) == ["Anna", "Sam"]


def test_players_who_are_only_listed_in_the_file_are_still_asked_for():
    write_config("players: Anna, Sam")
    with Hosted() as home:
        assert home.cards("plays") == {"Anna": None, "Sam": None}
        home.game.type("firefly")
        assert home.port.ask.question.id == "players"


def test_an_animal_can_be_given_a_name_and_named_players_replace_animals():
    with Hosted() as home:
        home.play_out("firefly", "two", "dolphin", "unicorn", "short")
        assert "Saved" in home.post("player", name="dolphin", detail="blind", value="yes")
        home.post("player", name="dolphin", detail="name", value="Anna")
        assert home.cards("blind") == {"Anna": True, "unicorn": False}
        home.post("player", name="Anna", detail="remove")
        assert "take the place of unicorn" in home.post("player", detail="add", value="Sam")
        assert "Somebody has to" in home.post("player", name="Sam", detail="plays", value="no")
        for name in "ABCDEF":
            reply = home.post("player", detail="add", value=name)
        assert "seats for six" in reply and list(home.cards("plays")) == ["Sam", *"ABCDE"]


def test_each_player_keeps_her_animal_and_can_pick_a_free_one():
    write_config("players: Anna, Zoe, Sam")
    with Hosted() as home:
        assert "Pick another" in home.post("player", name="Sam", detail="animal", value="tiger")
        home.post("player", name="Sam", detail="animal", value="monkey")
        home.post("player", name="Anna", detail="remove")
        home.post("player", name="Zoe", detail="name", value="Ida")
        assert home.cards("animal") == {"Ida": "tiger", "Sam": "monkey"}
        assert [seat.called[1] for seat in home.port.seats()[:2]] == ["tiger", "monkey"]


def test_it_shows_a_flag_a_voice_and_the_file():
    with Hosted(narration_only=True) as home:
        home.game.type("faster")
        write_config("wordiness: brief\nswitches: 1")
        shown = home.values()
        assert [shown[key] for key in ("narration_only", "speed", "wordiness")] == [
            "yes",
            "1.2",
            "brief",
        ]
        assert home.state()["restart"] == [WORDS["settings"]["switches"]["label"]]
        home.post("set", key="narration_only", value="no")
        assert home.values()["narration_only"] == "no" and not home.port.settings.narration_only


def test_a_broken_file_is_mended_line_by_line():
    write_config("undo: no\n")
    with Hosted() as home:
        write_config("undo: no\nrobot:hard  # ours\nspeed: fast\ncolour: red\n")
        assert home.values()["undo"] == "no" and "Forgotten" in home.post("forget")
        for route, fields in [("restart", {}), ("player", {"detail": "add", "value": "Bo"})]:
            assert "Mend it first" in home.post(route, **fields)
        assert "has changed" in home.post("mend", was="something else", text="")
        fault = home.state()["fault"]
        home.post("mend", was=fault["text"], text=fault["meant"])
        fault = home.state()["fault"]
        assert not JARGON.search(fault["cause"])
        home.post("mend", was=fault["text"], text="")
        cause = home.state()["fault"]["cause"]
        assert "How fast it talks" in cause and "from 0.5 to 3" in cause
        home.post("set", key="speed", value="2")
        assert (
            own_config().read_text() == "undo: no\nrobot: hard  # ours\nspeed: 2\n# colour: red\n"
        )
        assert (home.port.settings.speed, home.port.settings.robot) == (2, "hard")


@pytest.mark.parametrize(
    ("spoilt", "told"),
    [
        (KEPT + "speed: fast\nundo:no\n", "Corrected to:\nundo: no\n\nLeft out:\nspeed: fast"),
        ("screen: wifi\nplayers: Al, Al\ntop_volume: loud\n", "wifi"),
        ("#" * 1_000_001, "All else goes back"),
    ],
    ids=["other lines", "their own lines", "the whole file"],
)
def test_starting_afresh_says_what_goes_and_keeps_the_players_limits_and_screen(spoilt, told):
    write_config(KEPT)
    before = load_settings().model_dump(include=set(NEVER_LOST))
    with Hosted() as home:
        write_config(spoilt)
        assert told in json.loads(home.get("afresh"))
        assert "damaged-1" in home.post("afresh")
        assert home.state()["fault"] is None and not home.state()["restart"]
    assert load_settings().model_dump(include=set(NEVER_LOST)) == before
    assert own_config().with_name("config.yaml.damaged-1").read_text() == spoilt


def test_on_a_shelf_alone_it_starts_with_a_broken_file_and_the_page_mends_it(capsys):
    write_config("screen: yes\nplayers: [Anna]\ntop volume: 40\nspeed: fast\n")
    assert main(["play", "--text"]) == 2 and "line 4" in capsys.readouterr().err
    assert main(["play", "--text", "--shelf", "--config", "no such file"]) == 2
    with Playing("--text", "--shelf") as game:
        parents = game.next("screen")["parents"]
        state = state_of(parents)
        assert [card["name"] for card in state["players"]] == ["Anna"]
        assert (state["settings"][0]["value"], state["fault"]["line"]) == ("40%", 4)
        post(parents + "mend", was="speed: fast", text="speed: 2")
        meant = state_of(parents)["fault"]["meant"]
        assert "Mended" in post(parents + "mend", was="top volume: 40", text=meant)
        assert not state_of(parents)["restart"]
    assert (load_settings().top_volume, load_settings().speed) == (0.4, 2)


def test_progress_is_readable_and_a_word_can_be_removed():
    words = dict.fromkeys(("~tasul", "parcel"), LearntWord(answer="castle", confirmed=2))
    played = PlayedGame(game="firefly", scores={"tiger": 7}, winners=["tiger"])
    FamilyFile().save(Family(members={"tiger": Member(words=words)}, jar=3, recent=[played]))
    with Hosted() as home:
        home.post("unlearn", name="tiger", word="parcel")
        shown = home.state()["progress"]
    assert (shown["jar"]["count"], shown["games"][0]["game"]) == (3, "Firefly Dance")
    assert [each["name"] for each in shown["jar"]["named"]] == ["Flicker"]
    assert shown["words"] == [["tiger", [{"key": "~tasul", "said": "tasul", "means": "castle"}]]]
    assert not [each for each in FamilyFile().copies() if "parcel" in each.read_text()]


def test_each_kind_of_sheet_prints_alone():
    with Hosted() as home:
        for name, pages, word in [
            ("board-a4", 1, "magic board"),
            ("book-letter", 8, "Spell book"),
            ("mats-a4", 4, "Firefly"),
        ]:
            text = subprocess.check_output(["pdftotext", "-", "-"], input=home.get(f"{name}.pdf"))
            assert [word in page for page in text.decode().split("\f")[:-1]] == [True] * pages
        assert home.get("a4.pdf").startswith(b"%PDF") and b"<svg" in home.get("join.svg")


def test_with_no_speaker_a_name_is_said_on_the_page():
    with Hosted() as home:
        short, long = (home.get("say", text=text) for text in ("Neev", "Neev and Alexandra"))
        assert short.startswith(b"RIFF") and len(long) > 1.5 * len(short) > 10_000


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
    begin_a_game("firefly", "two", "anna", "sam", "short")
    with Playing("--text", "--screen") as game:
        parents = game.next("screen")["parents"]

        def is_ticked():
            return state_of(parents)["players"][1]["little_one"]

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
    begin_a_game("firefly", "two", "turtle", "monkey", "short")
    assert main(["family", "name", "turtle", "Anna"]) == 0
    with Playing("--text", "--screen") as game, TablePage(game.next("screen")["table"]) as page:
        assert page.frames[-1]["animals"]["Anna"] == "turtle"


@pytest.mark.realtime
def test_the_test_button_uses_the_table_while_that_is_the_speaker(tmp_path, monkeypatch):
    (tmp_path / "asound.conf").write_text("pcm.default { type pulse }")
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "asound.conf"))
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/nothing")
    with Playing("--shelf", "--screen") as game:
        opened = game.next("screen")
        game.next("say")
        assert "sound on" in post(opened["parents"] + "chime")
        with TablePage(opened["table"]) as table:
            table.send(type="sound")
            wait_for(lambda: "Did it chime" in post(opened["parents"] + "chime"), poll_s=0.1)


def test_a_plug_ins_settings_are_described_by_their_own_words():
    class WithCats(Settings):
        cat_count: Annotated[int, About("Cats", "how many hide")] = 2
        purring: bool = True

    *_, count, purring = form(WithCats())
    assert (count["under"], count["label"], count["help"]) == ("Cats", "Cat count", "How many hide")
    assert (count["control"], count["value"], purring["control"]) == ("text", "2", "switch")
