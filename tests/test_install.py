import json
import os
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

TOP = Path(__file__).parents[1]


def test_the_wheel_alone_plays_a_whole_game(tmp_path):
    (wheel,) = WheelBuilder(str(TOP)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
    assert (tmp_path / "site/voicegame/bundled/models/starter/README.md").exists()
    # -S keeps the checkout's own editable install out of sight.
    path = os.pathsep.join([str(tmp_path / "site"), sysconfig.get_path("purelib")])
    command = [sys.executable, "-S", "-m", "voicegame", "demo", "fairy", "--seed", "1", "--json"]
    printed = subprocess.check_output(command, cwd=tmp_path, env=os.environ | {"PYTHONPATH": path})
    assert "over" in [json.loads(line)["type"] for line in printed.splitlines()]
