"""The example game and changed forms of it, installed for a child process."""

import os
import shutil
from pathlib import Path

TOP = Path(__file__).parents[2]
EXAMPLE = TOP / "docs/examples/find-the-cat"
_IMPORTS = "from find_the_cat.game import FindTheCat\nfrom voicegame.api import *\n"


def install(folder, source="Game = FindTheCat"):
    """Gives the environment in which the entry point `cat` is the `Game` of `source`."""
    shutil.copytree(EXAMPLE / "find_the_cat", folder / "find_the_cat")
    (folder / "plug_in.py").write_text(_IMPORTS + source)
    (metadata := folder / "cat_games-1.dist-info").mkdir()
    (metadata / "METADATA").write_text("Name: cat-games\nVersion: 1\n")
    (metadata / "entry_points.txt").write_text("[voicegame.games]\ncat = plug_in:Game\n")
    return os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (TOP, folder)))}
