"""Names as a parent types them, and changes that leave each comment with its player."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.rigs.parents import write_config
from voicegame.store.config.layers import own_config, read_settings
from voicegame.store.config.setter import set_setting, write_players
from voicegame.store.config.settings import Player
from voicegame.store.state.family import NEEDS, Family, LearntWord, Member


def read(typed):
    write_config(f"players:{typed}\n")
    loaded, warnings = read_settings(None)
    shown = ["+".join([p.name, *(n for n in NEEDS if getattr(p, n))]) for p in loaded.players]
    return shown, warnings


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (" “Anna”, “Sam”", ["Anna", "Sam"]),
        (" “Anna” “Sam”", ["Anna", "Sam"]),
        (" „Anna“ and „Sam“", ["Anna", "Sam"]),
        (" \u2018Anna\u2019, \u2018O\u2019Neil\u2019.", ["Anna", "O\u2019Neil"]),
        (" Anna, “Mum and Leo”", ["Anna", "Mum and Leo"]),
        (" D'Arcy, O'Neil, \"Sam\"", ["D'Arcy", "O'Neil", "Sam"]),
        ("\n  “Anna”\n  “Sam”", ["Anna", "Sam"]),
        ("\n  - “Anna”, “Sam”", ["Anna", "Sam"]),
        (" Anna, Sam, and Zoë.", ["Anna", "Sam", "Zoë"]),
        (" Sam B., A.J. and Sam Jr.", ["Sam B.", "A.J.", "Sam Jr."]),
        ('\n  - "Zoë."\n  - name: Bo.', ["Zoë.", "Bo"]),
        ("\n  - Sam (blind)\n  - name: Bo (Deaf)", ["Sam+blind", "Bo+deaf"]),
        (" Sam (little one, can't see), Bo", ["Sam+little_one+blind", "Bo"]),
    ],
)
def test_names_mean_what_was_meant(typed, meant):
    assert read(typed) == (meant, [])


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("\n  - Sam (5)", ["Sam (5)"]),
        ("\n  - Sam (not blind)", ["Sam (not blind)"]),
        (" Al and Bo and Bo.", ["Al", "Bo", "Bo."]),
        (" Sam (blind), Sam (deaf)", ["Sam (blind)", "Sam (deaf)"]),
    ],
)
def test_a_doubtful_name_still_opens_with_a_warning(typed, kept):
    names, warnings = read(typed)
    assert names == kept and len(warnings) == 1


LISTED = """players:  # ours
  - Anna    # eldest
  # the twins
  - name: Zoe  # first
    blind: yes  # since birth
  - 'Sam #2'
speed: 2
"""


@pytest.mark.parametrize(
    ("key", "value", "old", "new"),
    [
        ("players.Anna.deaf", "yes", "Anna    # eldest", "name: Anna    # eldest\n    deaf: yes"),
        ("players.Zoe.blind", "no", "blind: yes", "blind: no"),
        ("players.Zoe.spoken", "Zo ee", "birth\n", "birth\n    spoken: Zo ee\n"),
        ("players", "Anna, Zoë, Sam #2", "Zoe", "Zoë"),
        ("players", "Zoe, Sam #2", "  - Anna    # eldest\n", ""),
        ("players", "Anna, Zoe, Sam #2, Bo 🧜‍♀️", "speed", "  - Bo 🧜‍♀️\nspeed"),
    ],
)
def test_a_change_touches_only_that_players_lines(key, value, old, new):
    write_config(LISTED)
    set_setting(key, value)
    assert own_config().read_text("utf-8") == LISTED.replace(old, new)


@pytest.mark.parametrize(
    "typed", [" [\n  Anna,  # eldest\n  Sam  # baby\n]", "\n- Anna  # eldest\n-\n  Sam  # baby"]
)
def test_comments_follow_their_players_out_of_any_other_layout(typed):
    write_config(f"players:{typed}\n")
    set_setting("players.Anna.blind", "yes")
    expected = "players:\n  - name: Anna  # eldest\n    blind: yes\n  - Sam  # baby\n"
    assert own_config().read_text() == expected


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text("aé🩷 .,:#'\"“”()[]{}-/&\\", min_size=1, max_size=8), st.sampled_from([LISTED, ""]))
def test_any_name_is_read_back_as_it_was_given(name, text):
    write_config(text)
    before = read_settings(None)[0].players
    added = Player(name=" ".join(f"{name} x".split()[:3]))
    write_players([*((each, each) for each in before), (None, added)], None)
    loaded, warnings = read_settings(None)
    assert ([each.name for each in loaded.players[len(before) :]], warnings) == ([added.name], [])


@pytest.mark.parametrize(("new", "is_hers"), [("Zoë", True), ("Zoey", True), ("Joe", False)])
def test_a_name_respelt_in_the_file_keeps_what_was_learnt(new, is_hers):
    hers = Member(little_one=True, words={"nail": LearntWord(answer="snail", confirmed=2)})
    family = Family(members={"Zoe": hers}, seated=["Zoe"], configured={"Zoe": []})
    family.follow_config([Player(name=new)])
    assert family.seated == [new] and (family.members[new] == hers) == is_hers
