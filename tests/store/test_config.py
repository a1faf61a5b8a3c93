import re
import shutil
from datetime import time
from pathlib import Path

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.rigs.saved_forms import FORMS
from tests.rigs.typed import Settings
from voicegame.cli.config import as_yaml
from voicegame.cli.main import main
from voicegame.errors import UserError
from voicegame.frontends.script.schema import Script
from voicegame.store import paths
from voicegame.store.config.about import about
from voicegame.store.config.layers import load_settings, own_config, remember
from voicegame.store.document import read_document

SAMPLES = Path(__file__).parents[1] / "samples"
SAMPLE = (SAMPLES / "config-v1.yaml").read_text("utf-8")
BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)


@pytest.fixture
def load(tmp_path):
    def load(content):
        path = tmp_path / "config.yaml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return load_settings(path)

    return load


def test_the_config_at_the_top_lists_every_setting_at_its_default_with_a_comment():
    path = paths.bundled("config.yaml")
    assert set(yaml.safe_load(path.read_bytes())) == set(Settings.model_fields)
    assert load_settings(path).model_dump() == Settings().model_dump()
    bare = [line for line in path.read_text("utf-8").splitlines() if line and "#" not in line]
    assert bare == ["version: 1", "players: []"]  # their comments stand above them


def test_the_comments_in_the_config_at_the_top_are_the_settings_own_descriptions():
    described = {}
    for paragraph in paths.bundled("config.yaml").read_text("utf-8").split("\n\n")[1:]:
        group = re.match(r"# ([^.]+)\.", paragraph)[1]
        for key, comment in re.findall(r"(?m)^(\w+):[^#\n]*# (.*(?:\n +# .*)*)", paragraph):
            described[key] = (group, re.sub(r"\n +#", "", comment))
    fields = {key: about(Settings(), key) for key in Settings.model_fields}
    del fields["version"], fields["players"]
    assert described == {key: (each.group, each.meaning) for key, each in fields.items()}


def test_the_version_1_sample_opens_whole(load):
    loaded = load(SAMPLE)
    assert [player.name for player in loaded.players] == ["No", "123", "Zoë"]
    assert loaded.quiet_hours == (time(19, 30), time(7))
    defaults = Settings()
    keys = set(yaml.safe_load(SAMPLE)) - {"version"}
    assert all(getattr(loaded, key) != getattr(defaults, key) for key in keys)


@pytest.mark.parametrize("form", FORMS)
def test_a_config_means_the_same_however_it_is_saved(load, form):
    assert load(FORMS[form](SAMPLE)) == load(SAMPLE)


@pytest.mark.parametrize("empty", ["", "\n\n", "# nothing\n", "---\n", "speed:\n", "\ufeff"])
def test_an_empty_config_means_the_defaults(load, empty):
    assert load(empty).model_dump() == Settings().model_dump()


@pytest.mark.parametrize(
    ("text", "key", "value"),
    [
        ("voice_volume: 70%", "voice_volume", 0.7),
        ("voice_volume: 70 %", "voice_volume", 0.7),
        ("Voice-Volume: 0,7", "voice_volume", 0.7),
        ("speed: \u201c1.5x\u201d", "speed", 1.5),
        ("undo: OFF", "undo", False),
        ("secret: Book", "secret", "book"),
        ("secret: Book.", "secret", "book"),
        ("patience: off", "patience", 0),
        ("quiet_hours: 7:30pm to 7am", "quiet_hours", (time(19, 30), time(7))),
        ("model: null", "model", None),
    ],
)
def test_values_as_people_type_them(load, text, key, value):
    assert getattr(load(text), key) == value


def test_names_can_be_one_line(load):
    assert [player.name for player in load("players: Ann, Null, 007").players] == [
        "Ann",
        "Null",
        "007",
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "speed: 1\nwordyness: brief",
            "line 2: `wordyness`: no such key. Did you mean `wordiness`?",
        ),
        ("players:\n  - Ann\n  - name: Bo\n    litle_one: y", "line 4.*Did you mean `little_one`"),
        ("secret: wisper", "line 1.*Did you mean `whisper`"),
        ("\nvoice_volume: 80", "line 2.*with the % sign"),
        ("scan_seconds: 1,000", "two ways"),
        ("speed: 1\nSpeed: 2", "line 2: `speed` is also set on line 1"),
        ("speed: nan", "not a number"),
        ("switches: 1.5", "whole number"),
        ("undo: maybe", "yes or no"),
        ("players: [Ann, ann]", "two players are called"),
        ("quiet_hours: 7-7pm", "not clear"),
        ("speed: 1\nplayers:\n\t- Ann", "line 3.*indent with spaces"),
        ('speed: 1\nspeaker: "USB\n\n', "line 2.*close every quote"),
        ("speed: 1\n---\nspeed: 2", "second document"),
        ("```yaml\nspeed: 1\n```", "line 1.*backticks"),
        ("version: 2", "Update voicegame"),
        pytest.param("#" * 1_000_001, "1 MB", id="large"),
        pytest.param("players: " + "[" * 400_000, "nested", id="deep"),
        pytest.param(BOMB, "values", id="bomb"),
        ("players: &me [*me]", "names nothing"),
    ],
)
def test_a_fault_gets_its_line_and_its_cure(load, text, message):
    with pytest.raises(UserError, match=message) as refusal:
        load(text)
    assert "config.yaml" in str(refusal.value)


PIECES = [*Settings.model_fields, *Script.model_fields, "say", "wand", "expect", "type", "name"]
PIECES += [": ", ": ", "\n", "\n", "\n  ", "- ", "&a ", "*a", "!!int ", "? ", "1e999", "7:99"]
PIECES += [*"[]{},'%1-é\0"]


@settings(max_examples=400, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.binary(max_size=40) | st.lists(st.sampled_from(PIECES)).map("".join).map(str.encode))
def test_any_file_is_read_or_refused_in_one_line(tmp_path, content):
    (path := tmp_path / "fuzzed.yaml").write_bytes(content)
    for shape in (Settings, Script):
        try:
            assert isinstance(read_document(path, shape).content, shape)
        except UserError as refusal:
            assert str(path) in str(refusal) and "\n" not in str(refusal)


@settings(max_examples=300, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.sampled_from(sorted(Settings.model_fields)),
    st.lists(st.sampled_from([*"0179.,:-%e~ []{}", "pm", "off", "to", "e999"])).map("".join),
)
def test_any_value_that_is_taken_can_be_shown_and_read_back(load, key, value):
    try:
        loaded = load(f"{key}: {value}")
    except UserError as refusal:
        assert "line 1" in str(refusal) or "line 2" in str(refusal)
    else:
        assert load(as_yaml(loaded)).model_dump() == loaded.model_dump()


def test_a_change_by_voice_lasts_until_the_parent_changes_the_config(load, tmp_path):
    load("speed: 2")
    remember(tmp_path / "config.yaml", speed=2.5)
    assert load("speed: 2\nundo: no").speed == 2.5
    assert load("speed: 0.7").speed == 0.7


def test_remembered_settings_of_version_1_open():
    paths.config_dir().mkdir(parents=True)
    shutil.copy(SAMPLES / "remembered-v1.json", paths.config_dir() / "remembered.json")
    assert load_settings().speed == 1.2


def test_a_config_of_ones_own_is_written_once_and_shown(capsys):
    assert main(["config", "init"]) == 0
    own_config().write_text("speed: 80%")
    assert main(["config", "init"]) == 2
    capsys.readouterr()
    assert main(["config", "show"]) == 0
    assert yaml.safe_load(capsys.readouterr().out)["speed"] == 0.8


@pytest.mark.parametrize(
    "typed",
    [
        "\n  -Anna\n  -Mary-Jo Li",
        "\n  Anna\n\n  Mary-Jo Li  # the eldest",
        "\n  \u2022 Anna\n  \u2022 Mary-Jo Li",
        "\n  \u2013 Anna\n  \u2013 Mary-Jo Li",
        "\n  1. Anna\n  2) Mary-Jo Li",
        "\n  - Anna\n    Mary-Jo Li",
        "\n  - Anna, Mary-Jo Li",
        "\n  - name:Anna\n  - name:Mary-Jo Li",
        " Anna\n  - Mary-Jo Li",
        " |\n  Anna\n  Mary-Jo Li",
        " -Anna -Mary-Jo Li",
        " Anna and Mary-Jo Li",
        " Anna, AND Mary-Jo Li",
        " Anna & Mary-Jo Li",
        " Anna/Mary-Jo Li",
        " [Anna and Mary-Jo Li]",
    ],
)
def test_players_mean_the_same_however_they_are_listed(load, caplog, typed):
    loaded = load(f"players:{typed}\nspeed: 2")
    assert [player.name for player in loaded.players] == ["Anna", "Mary-Jo Li"]
    assert not caplog.text


@pytest.mark.parametrize("item", ['"Mum and Sam"', "name: Mum and Sam"])
def test_two_can_share_a_seat(load, item):
    assert [player.name for player in load(f"players:\n  - {item}").players] == ["Mum and Sam"]


@pytest.mark.parametrize("typed", ["3", "Three", "3 players", "three kids"])
def test_a_number_of_players_is_a_count(load, typed):
    loaded = load(f"players: {typed}")
    assert (loaded.players, loaded.player_count) == ((), 3)


def test_a_name_can_be_given_as_it_sounds(load):
    assert load("players: [{name: Niamh, spoken: Neev}]").players[0].spoken == "Neev"


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("players: 9", "6 seats"),
        ("players: Anna and anna", "taken as `Anna and anna`"),
        ("players: [A, B, C, D, E, F and G]", "`F and G`"),
        ("players: Anna Sam", "write `Anna, Sam`"),
        ("quiet_hours: 7:30-7", "23.5 .* Did you mean 19:30-07:00"),
        ("quiet_hours: 7-8", "Did you mean 19:00-08:00"),
        ("quiet_hours: 7-7", "Did you mean 19:00-07:00"),
        ("quiet_hours: 12-7", "Did you mean 00:00-07:00"),
        ("speaker: off", "default speaker"),
        ("earpiece: yes", "until you name it"),
    ],
)
def test_a_doubtful_value_opens_with_one_warning(load, caplog, text, warning):
    load(f"speed: 1\n{text}")
    (message,) = caplog.messages
    assert re.search(f"line 2: .*{warning}", message)


@pytest.mark.parametrize("hours", ["19:30-7", "9-15", "07:00-08:00", "1pm-3pm", "0-6"])
def test_likely_quiet_hours_get_no_warning(load, caplog, hours):
    assert load(f"quiet_hours: {hours}").quiet_hours and not caplog.text


@pytest.mark.parametrize("word", ["off", "No", "none", "false"])
def test_any_word_for_off_turns_a_device_off(load, word):
    loaded = load(f"microphone: {word}\nearpiece: {word}")
    assert (loaded.microphone, loaded.earpiece) == ("off", None)


def test_undo_has_three_values(load):
    assert [load(f"undo: {word}").undo for word in ("Yes", "no", "Always")] == [
        True,
        False,
        "always",
    ]


def test_a_device_remembered_in_place_of_an_old_spelling_of_off_still_counts(load):
    paths.config_dir().mkdir(parents=True)
    change = '{"changes": {"earpiece": {"value": "Buds", "instead_of": "off"}}}'
    (paths.config_dir() / "remembered.json").write_text(change)
    assert load("earpiece: off").earpiece == "Buds"


@pytest.mark.parametrize(
    ("text", "line", "cure"),
    [
        ("players: []\n  - Anna\n  - Sam", 1, "`players:`."),
        ("speed:1.2\n# a note\nundo: no", 1, "`speed: 1.2`."),
        ("undo: no\nspeed:1.2  # quick\nrobot:hard\n", 2, "`speed: 1.2`."),
        ("speed:2", 1, "`speed: 2`."),
        ("undo: no\nquiet_hours:19:30-07:00\nspeed: 1", 2, "`quiet_hours: 19:30-07:00`."),
        ("speed = 1.2\nundo = no", 1, "`speed: 1.2`."),
        ("undo: no\nspeed 1.2\nrobot: hard", 2, "`speed: 1.2`."),
        ("speed: 1\nplayers\n  - Anna", 2, "`players:`."),
        ("players:\n  - Anna\n  - Sam\n  speed: 1.2", 4, "`speed: 1.2`, with no spaces before it."),
        ("undo: no\n  speed: 1.2", 2, "`speed: 1.2`, with no spaces before it."),
        (" undo: no\nspeed: 1.2\nrobot: hard", 1, "`undo: no`, with no spaces before it."),
        ("players:\n  - name: Sam\n    speed: 2", 3, "`speed: 2`, with no spaces before it."),
        ("players:\n  - name: Sam\n  blind: yes", 3, "`blind: yes`, with 4 spaces before it."),
        ("players:\n  - name: Sam\nblind: yes", 3, "`blind: yes`, with 4 spaces before it."),
        ("players:\n  - Sam\n    blind: yes", 2, "`- name: Sam`."),
        ("players:\n  - Sam:\n    blind: yes", 2, "`- name: Sam`."),
        ("players:\n  - Anna\n  -Sam\nspeed: 1", 3, "`- Sam`."),
        ("players:\n  - Anna\n  Sam\nspeed: 1", 3, "`- Sam`."),
        ("players:\n  * Anna\n  * Sam", 2, "`- Anna`."),
        ("players:\n  -name: Sam", 2, "`- name: Sam`."),
        ("players:\n  name: Sam", 2, "`- name: Sam`."),
        ("players: - Anna\n  - Sam", 1, "`players: Anna`."),
        ("players:\n\t- Anna\n\t- Sam", 2, "`- Anna`, with 2 spaces before it."),
        ("players: [Anna, Sam\nspeed: 1", 1, "`players: [Anna, Sam]`."),
        ('speaker: "USB\nspeed: 1', 1, '`speaker: "USB"`.'),
        ("speaker: USB Audio: Front\n", 1, "`speaker: 'USB Audio: Front'`."),
        ('model: "C:\\Users\\model"', 1, "`model: 'C:\\Users\\model'`."),
    ],
)
def test_a_slip_gets_the_line_at_fault_as_it_should_read(load, text, line, cure):
    with pytest.raises(UserError) as refusal:
        load(text)
    assert f"line {line}: " in str(refusal.value)
    assert str(refusal.value).endswith(f"It should read {cure}")
