import re
from pathlib import Path

import pytest

from tests.rigs.saved_forms import FORMS
from voicegame.cli.main import main
from voicegame.store import paths
from voicegame.store.config.layers import load_settings, own_config, remember, settings_type
from voicegame.store.config.setter import set_setting

SAMPLE = (Path(__file__).parents[1] / "samples" / "config-v1.yaml").read_text("utf-8")
TEMPLATE = paths.bundled("config.yaml").read_text("utf-8")


@pytest.fixture
def config():
    own_config().parent.mkdir(parents=True)
    return own_config()


def test_every_setting_can_be_set_and_every_comment_stays(config, tmp_path):
    config.write_text(TEMPLATE, "utf-8")
    values = dict(re.findall(r"(?m)^(\w+): (.+)", SAMPLE))
    values |= {"players": "No, 123 and Zoë", "player_count": "2", "picture_pack": f"{tmp_path}/a"}
    values |= {"music_volume": "off", "screen": "network", "screen_port": "8700"}
    values |= {"play_minutes": "20"}
    assert set(values) == set(settings_type().model_fields)
    for key, value in values.items():
        set_setting(key, value)
    (typed := tmp_path / "typed.yaml").write_text("".join(f"{k}: {values[k]}\n" for k in values))
    assert load_settings().model_dump() == load_settings(typed).model_dump()
    assert re.findall("#.*", config.read_text("utf-8")) == re.findall("#.*", TEMPLATE)
    assert "\nspeed: 1.5            # 0.5 to 3\n" in config.read_text("utf-8")


@pytest.mark.parametrize("form", FORMS)
def test_the_other_settings_stay_however_the_file_was_saved(config, form):
    config.write_bytes(FORMS[form](SAMPLE))
    before = load_settings().model_dump()
    set_setting("Voice Volume", "30%")
    set_setting("player-count", "2")
    assert load_settings().model_dump() == before | {"voice_volume": 0.3, "player_count": 2}


@pytest.mark.parametrize(
    "text", ["", "# mine", '{"speed": 2}', "{undo: yes}", "  undo: yes", "speed: 99", "speed:"]
)
def test_any_layout_takes_a_setting(config, text):
    config.write_text(text)
    assert main(["config", "set", "speed", "1.2"]) == 0
    assert load_settings().speed == 1.2
    set_setting("speed", "")
    assert load_settings().speed == 1


@pytest.mark.parametrize(
    "rest",
    ["players:\n  Anna\n  Sam  # ours\n\n", "players:\t[Null, TRUE, 007]\n", "Undo :   'no'\n"],
)
def test_the_rest_of_the_file_stays_as_it_was_typed(config, rest):
    config.write_text(f"{rest}# How fast\nspeed:\t2\n")
    set_setting("speed", "3")
    assert config.read_text() == f"{rest}# How fast\nspeed: 3\n"


@pytest.mark.parametrize("name", ["USB: Audio #2", "a\nspeed: 3", "*x", "[hw]", 'it\'s "big", ok'])
def test_a_value_stays_text(name):
    set_setting("speaker", name)
    assert (load_settings().speaker, load_settings().speed) == (name, 1)


def test_players_are_changed_without_losing_their_details_or_comments(config):
    config.write_text("players:  # ours\n- Anna  # eldest\n- name: Sam\n  blind: yes\nspeed: 2\n")
    set_setting("players", "Sam and Niamh")
    set_setting("players.niamh.spoken", "Neev")
    set_setting("players", "3")
    assert config.read_text() == (
        "players:  # ours\n- name: Sam\n  blind: yes\n- name: Niamh\n  spoken: Neev\n"
        "speed: 2\nplayer_count: 3\n"
    )
    set_setting("players.Sam.blind", "no")
    assert not load_settings().players[0].blind


@pytest.mark.parametrize("at", [0, 1, 3])
def test_another_config_can_be_named_anywhere(tmp_path, at):
    arguments = ["set", "undo", "always"]
    arguments[at:at] = ["--config", str(tmp_path / "other.yaml")]
    assert main(["config", *arguments]) == 0
    assert load_settings(tmp_path / "other.yaml").undo == "always" and not own_config().exists()


def test_it_wins_over_an_older_change_by_voice():
    remember(None, speed=2.0)
    set_setting("speed", "1")
    assert load_settings().speed == 1


def test_a_path_is_read_from_where_it_was_typed(tmp_path, monkeypatch):
    monkeypatch.chdir(Path(__file__).parents[1])
    assert main(["config", "set", "picture_pack", "samples/pack-v1.yaml"]) == 0
    monkeypatch.chdir(tmp_path)
    assert load_settings().picture_pack.is_file()


@pytest.mark.parametrize("name", ["starter", "official"])
def test_a_model_can_be_named_unless_a_folder_has_that_name(config, capsys, name):
    assert set_setting("model", name).line == f"model: {name}"
    assert load_settings().model == Path(name)
    assert main(["config", "show"]) == 0 and f"model: {name}\n" in capsys.readouterr().out
    (config.parent / name).mkdir()
    assert load_settings().model == config.parent / name


def test_a_linked_private_config_stays_so(config, tmp_path):
    (real := tmp_path / "real.yaml").write_text("speed: 2\n")
    real.chmod(0o600)
    config.symlink_to(real)
    set_setting("speed", "3")
    assert (real.read_text(), real.stat().st_mode & 0o777) == ("speed: 3\n", 0o600)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["speed", "9"], "0.5 to 3"),
        (["sped", "1"], "Did you mean `speed`?"),
        (["speed"], "required: VALUE"),
        (["blind", "yes"], "players.Sam.blind"),
        (["players.Bo.blind", "yes"], "set players 'Anna, Bo'"),
        (["players.Anna.blnd", "yes"], "Did you mean `blind`?"),
        (["players", "[Anna"], "close every"),
        (["picture_pack", "gone.yaml"], "gone.yaml"),
        (["model", "gone"], "gone"),
        (["voice_volume", "50%"], "by hand"),
    ],
)
def test_a_mistake_gets_one_message_and_changes_nothing(config, capsys, arguments, message):
    config.write_text(text := "players: Anna\nvoice_volume: &both 70%\nsound_volume: *both\n")
    assert main(["config", "set", *arguments]) == 2
    told = capsys.readouterr().err
    assert message in told and told.count("\n") == 1
    assert config.read_text() == text
