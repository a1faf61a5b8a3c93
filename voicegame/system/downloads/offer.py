"""The first run's offer of the official speech model and the warm voice."""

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
from voicegame.system.prompt import read_line

WAIT_S = 10.0
_PIPER_SIZE = "about 60 MB"  # its wheel and onnxruntime's
_MODEL_LATER = "`voicegame models fetch` gets a better speech model."
_VOICE_LATER = "`voicegame models fetch --voice` gets a warmer voice."


def offer_downloads(settings: Settings, config: Path | None, needs_model: bool) -> Settings:
    """Ask once on the terminal for whichever is missing, and give the settings to play with."""
    asked, declined = paths.state_dir() / "model-offered", paths.state_dir() / "model-declined"
    needs_voice = what_is_missing() is not None
    # Path.exists raises in a folder that is shut.
    if not (needs_model or needs_voice) or os.path.exists(declined):  # noqa: PTH110
        return settings
    # If nobody answered last time, do not wait again.
    answer = None if os.path.exists(asked) else _ask(needs_model, needs_voice)  # noqa: PTH110
    if answer not in ("", "y", "yes", "yeah", "yep", "ok", "okay", "sure"):
        _mark(declined if answer in ("n", "no", "nope") else asked)
        print(*[_MODEL_LATER] * needs_model, *[_VOICE_LATER] * needs_voice, file=sys.stderr)
        return settings
    if needs_model:
        _fetch_model(settings.narration_only)
    if needs_voice and _fetch_voice(settings.narration_only, config):
        return changed(settings, voice="piper")
    return settings


def _ask(needs_model: bool, needs_voice: bool) -> str | None:
    model = f"Vosk's official speech model ({sources.OFFICIAL_MODEL.size}, Apache-2.0)"
    voice = f"A warm voice ({sources.VOICE.size}, from public-domain recordings)"
    lines = ["Free downloads make the game nicer:"]
    if needs_model:
        lines.append(f"- {model}, which should hear you better.")
    if needs_voice:
        lines.append(f"- {voice}, and Piper, which speaks it ({_PIPER_SIZE}, GPL-3.0).")
    lines.append(f"Fetch now? With no answer, play starts in {WAIT_S:g} seconds. [Y/n] ")
    print("\n".join(lines), end="", file=sys.stderr, flush=True)
    if (line := read_line(WAIT_S)) is not None:
        return line.lower().rstrip(".!")
    print(file=sys.stderr)
    return None


def _fetch_model(plain: bool) -> None:
    from voicegame.system.downloads.model import fetch_model  # slow to load, and seldom needed

    try:
        fetch_model(plain)
    except UserError as error:
        print(f"{error} Playing with the starter model for now.", file=sys.stderr)


def _fetch_voice(plain: bool, config: Path | None) -> bool:
    from voicegame.system.downloads.voice import fetch_voice, install_piper

    try:
        fetch_voice(plain)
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
