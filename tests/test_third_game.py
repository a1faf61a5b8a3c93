"""The example game, built and installed as a package of its own.

The sample is the example as it was before `voicegame.api`, and must never be changed.
"""

import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

from voicegame.store import paths

TOP = Path(__file__).parents[1]


@pytest.fixture(scope="module", params=["docs/examples", "tests/samples/old-games"])
def site(tmp_path_factory, request):
    folder = tmp_path_factory.mktemp("site")
    builder = WheelBuilder(str(TOP / request.param / "find-the-cat"))
    (wheel,) = builder.build(directory=str(folder), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder)
    return folder


def run(site, *arguments, typed=""):
    path = os.pathsep.join(str(folder) for folder in (TOP, site) if folder)
    command = [sys.executable, "-m", "voicegame", *map(str, arguments)]
    env = os.environ | {"PYTHONPATH": path}
    return subprocess.run(command, input=typed, capture_output=True, text=True, env=env)


def events(result, kind):
    assert result.returncode == 0, result.stderr
    return [e for e in map(json.loads, result.stdout.splitlines()) if e["type"] == kind]


def test_it_is_played_by_voice_with_its_own_setting(site, tmp_path):
    (config := tmp_path / "config.yaml").write_text("cat rounds: 2\nspeed: 2\n")
    played = run(site, "demo", "cat", "--seed", 1, "--json", "--config", config)
    assert sum(events(played, "over")[0]["scores"].values()) == 2
    assert {heard["via"] for heard in events(played, "heard")} == {"voice"}


def test_it_is_offered_saved_and_resumed(site):
    begun = "find the cat\none\ntiger\nhouse\ngarden\n"
    rest = "castle\nhouse\ngarden\n" * 4
    straight = run(site, "play", "--text", "--json", "--seed", 2, typed=begun + rest)
    first = run(site, "play", "--text", "--json", "--seed", 2, typed=begun)
    second = run(site, "play", "--text", "--json", "--resume", typed=rest)
    assert events(first, "looked") + events(second, "looked") == events(straight, "looked")
    assert events(second, "over")


def test_its_save_is_left_whole_once_it_is_uninstalled(site):
    run(site, "play", "cat", "--players", 1, "--text")
    saved = (paths.state_dir() / "save.json").read_bytes()
    refused = run(None, "play", "--text", "--resume")
    assert (refused.returncode, "cat, which is not installed" in refused.stderr) == (2, True)
    assert "damaged" not in run(None, "play", "--text").stdout
    assert (paths.state_dir() / "save.json").read_bytes() == saved


def test_it_passes_check_game(site):
    check = "import voicegame.testing as testing; testing.check_game('cat')"
    env = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (TOP, site)))}
    assert subprocess.run([sys.executable, "-c", check], env=env).returncode == 0


def test_its_page_is_printed(site, tmp_path):
    assert "Find the Cat" in run(site, "print", "--out", tmp_path / "all.pdf").stdout
    text = subprocess.check_output(["pdftotext", tmp_path / "all.pdf", "-"], text=True)
    assert "where she hides" in text
