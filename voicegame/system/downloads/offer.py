"""The first run's offer of the warm voice. The official speech model hears no better."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from voicegame.errors import UserError
from voicegame.speech.tts.piper import what_is_missing
from voicegame.store import paths
from voicegame.store.config.layers import changed, remember
from voicegame.store.config.settings import Settings
from voicegame.system.downloads import sources
from voicegame.system.prompt import is_yes, read_line

WAIT_S = 10.0
_PIPER_SIZE = "about 60 MB"  # its wheel and onnxruntime's
_LATER = "`voicegame models fetch --voice` gets a warmer voice."


def offer_voice(settings: Settings, config: Path | None) -> Settings:
    """Ask once on the terminal if it is missing, and give the settings to play with."""
    asked, declined = paths.state_dir() / "model-offered", paths.state_dir() / "model-declined"
    # Path.exists raises in a folder that is shut.
    if what_is_missing() is None or os.path.exists(declined):  # noqa: PTH110
        return settings
    # If nobody answered last time, do not wait again.
    answer = None if os.path.exists(asked) else _ask()  # noqa: PTH110
    if answer is None or not is_yes(answer):
        _mark(declined if answer in ("n", "no", "nope") else asked)
        print(_LATER, file=sys.stderr)
    elif _fetch_voice(settings.narration_only, config):
        return changed(settings, voice="piper")
    return settings


def _ask() -> str | None:
    question = (
        f"There is a warmer voice for the game, free to download ({sources.VOICE.size}, from "
        f"public-domain recordings).\nPiper speaks it ({_PIPER_SIZE}, GPL-3.0).\n"
        f"Fetch them now? With no answer, play starts in {WAIT_S:g} seconds. [Y/n] "
    )
    print(question, end="", file=sys.stderr, flush=True)
    if (line := read_line(WAIT_S)) is not None:
        return line.lower().rstrip(".!")
    print(file=sys.stderr)
    return None


def _fetch_voice(plain: bool, config: Path | None) -> bool:
    from voicegame.system.downloads.progress import on_terminal
    from voicegame.system.downloads.voice import fetch_voice, install_piper

    try:
        fetch_voice(on_terminal(plain))
        install_piper()
    except UserError as error:
        print(f"{error} Playing with the plain voice for now.", file=sys.stderr)
        return False
    try:
        remember(config, voice="piper")
    except OSError as error:
        cure = "To keep it on, set `voice: piper` in the config"
        print(f"The warm voice is on for today only: {error}. {cure}.", file=sys.stderr)
    return True


def _mark(path: Path) -> None:
    with suppress(OSError):  # a read-only disk only means that the question comes again
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
