"""The first run's offer of the official speech model."""

import select
import sys
from contextlib import suppress
from pathlib import Path

from voicegame.errors import UserError
from voicegame.store import paths
from voicegame.system.downloads import sources

WAIT_S = 10.0
_LATER = "Playing with the starter speech model. `voicegame models fetch` gets a bigger one."


def offer_official_model(narration_only: bool = False) -> None:
    """Ask once on the terminal, and fetch on a yes. Play can go on whatever happens."""
    asked, declined = paths.state_dir() / "model-offered", paths.state_dir() / "model-declined"
    if _is_marked(declined):
        return
    if _is_marked(asked):  # nobody answered last time, so do not hold up the game again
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
    with suppress(OSError, ValueError):
        if select.select([sys.stdin], [], [], WAIT_S)[0] and (line := sys.stdin.readline()):
            return line.strip().lower().rstrip(".!")
    print(file=sys.stderr)
    return None


def _fetch(plain: bool) -> None:
    from voicegame.system.downloads.model import (
        fetch_model,  # slow to load, and most runs never need it
    )

    try:
        fetch_model(plain)
    except UserError as error:
        print(f"{error} Playing with the starter model for now.", file=sys.stderr)


def _is_marked(path: Path) -> bool:
    with suppress(OSError):
        return path.exists()
    return False


def _mark(path: Path) -> None:
    with suppress(OSError):  # a read-only disk only means that the question comes again
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
