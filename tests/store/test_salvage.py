"""What can be read of a config that has mistakes."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.rigs.parents import write_config
from voicegame.errors import UserError
from voicegame.store.config.layers import own_config, read_settings, remember, settings_type
from voicegame.store.document import read_document
from voicegame.store.salvage import MAX_MISTAKES, salvage


def salvaged(text):
    write_config(text)
    return salvage(own_config(), settings_type())


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("top volume: 40  # ours", "top volume: 40%  # ours"),
        ("max volume 55", "top_volume: 55%"),
        ("bedtime: 7pm", "quiet_hours: 19:00-07:00"),
        ("Bed time: 7:30", "quiet_hours: 19:30-07:00"),
        ("bedtime: 8pm-6am", "quiet_hours: 8pm-6am"),
        ("screen: netwrok", "screen: network"),
        ("robot: hrad", "robot: hard"),
        ("kids: Anna, Sam", "players: Anna, Sam"),
    ],
)
def test_a_line_whose_meaning_is_plain_is_corrected(typed, meant):
    assert salvaged(f"undo: no\n{typed}\n") == (f"undo: no\n{meant}\n", [meant], [])


@pytest.mark.parametrize("typed", ["speed: fast", "top_volume: 7", "colour: red", "screen: wifi"])
def test_any_other_becomes_a_comment(typed):
    assert salvaged(f"{typed}\nundo: no") == (f"# {typed}\nundo: no", [], [typed])


def test_the_help_of_a_player_who_is_left_out_passes_to_nobody_else():
    write_config("players:\n- name: Anna\n- name: a b c d\n  blind: yes\n- Sam\n")
    players = read_settings(None, lenient=True)[0].players
    assert [(each.name, each.blind) for each in players] == [("Anna", False), ("Sam", False)]


def test_a_lenient_reading_warns_and_changes_no_file():
    write_config("speed: 2\n")
    remember(None, speed=2.5)
    write_config("speed: 2x2\n")
    assert "line 1" in read_settings(None, lenient=True)[1][0]
    assert own_config().read_text() == "speed: 2x2\n"
    write_config("speed: 2\n")
    assert read_settings(None)[0].speed == 2.5


def test_a_file_of_nothing_but_mistakes_is_given_up():
    with pytest.raises(UserError, match="no such key"):
        salvaged("".join(f"zz{n}: 1\n" for n in range(MAX_MISTAKES + 1)))


def test_an_open_bracket_at_the_end_is_blamed_on_its_own_line():
    write_config("undo: no\nspeed: {\n\n")
    with pytest.raises(UserError, match="line 2"):
        read_settings(None)


LINES = ["players:", "- Al", "  - name: Bo", "    blind: hm", "speed: [", " undo: no", '"', "---"]


@given(st.lists(st.sampled_from([*LINES, "", "\trobot: hard", "}", "volume: 40"]), max_size=6))
def test_whatever_is_salvaged_reads(lines):
    text = salvaged("\n".join(lines)).text
    assert text.count("\n") == max(len(lines) - 1, 0)
    read_document(own_config(), settings_type(), text)


@pytest.mark.parametrize("dash", ["- ", "", "- name: "])
def test_a_warning_about_a_name_gives_that_names_line(dash):
    write_config(f"players:  # Sam (3) is new\n  {dash}Anna\n  {dash}Sam (3)\nundo: no\n")
    assert ["line 3" in warning for warning in read_settings(None)[1]] == [True]
