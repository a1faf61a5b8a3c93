"""The first run's offer of the official speech model."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from voicegame.errors import UserError
from voicegame.store import paths
from voicegame.system.downloads import sources
from voicegame.system.prompt import read_line

WAIT_S = 10.0
_LATER = "Playing with the starter speech model. `voicegame models fetch` gets a bigger one."


def offer_official_model(narration_only: bool = False) -> None:
    """Ask once on the terminal, and fetch on a yes. Play can go on whatever happens."""
    asked, declined = paths.state_dir() / "model-offered", paths.state_dir() / "model-declined"
    if os.path.exists(declined):  # noqa: PTH110 (Path.exists raises in a folder that is shut)
        return
    if os.path.exists(asked):  # noqa: PTH110 (nobody answered last time, so do not wait again)
        print(_LATER, file=sys.stderr)
        return
    answer = _ask()
    if answer in ("", "y", "yes", "yeah", "yep", "ok", "okay", "sure"):
        _fetch(narration_only)
    else:
        _mark(declined if answer in ("n", "no", "nope") else asked)
        print(_LATER, file=sys.stderr)


def _ask() -> str | None:
    print(
        f"Fetch Vosk's official speech model ({sources.OFFICIAL_MODEL.size})? It should hear you "
        f"better. With no answer, play starts in {WAIT_S:g} seconds. [Y/n] ",
        end="",
        file=sys.stderr,
        flush=True,
    )
    if (line := read_line(WAIT_S)) is not None:
        return line.lower().rstrip(".!")
    print(file=sys.stderr)
    return None


def _fetch(plain: bool) -> None:
    from voicegame.system.downloads.model import fetch_model  # slow to load, and seldom needed

    try:
        fetch_model(plain)
    except UserError as error:
        print(f"{error} Playing with the starter model for now.", file=sys.stderr)


def _mark(path: Path) -> None:
    with suppress(OSError):  # a read-only disk only means that the question comes again
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
