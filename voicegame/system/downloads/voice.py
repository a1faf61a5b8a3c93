"""Fetching the warm voice, and installing Piper, which speaks it."""

import importlib.metadata
import importlib.util
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from voicegame.errors import UserError
from voicegame.speech.tts.piper import voice_path
from voicegame.system.downloads import sources
from voicegame.system.downloads.download import download, is_whole, scratch_folder


def fetch_voice(plain: bool) -> None:
    """Fetch whichever of the voice's two files is missing or damaged."""
    files = {sources.VOICE_SETTINGS: Path(f"{voice_path()}.json"), sources.VOICE: voice_path()}
    for source, path in files.items():
        if not is_whole(source, path):
            with scratch_folder(path.parent) as scratch:
                download(source, scratch / path.name, plain)
                (scratch / path.name).replace(path)


def install_piper() -> None:
    """Install the `piper` extra beside the running voicegame, if it is not there."""
    if importlib.util.find_spec("piper"):
        return
    declared = (line.partition(";") for line in importlib.metadata.requires("voicegame") or ())
    wanted = [requirement.strip() for requirement, _, marker in declared if "piper" in marker]
    print(
        f"Installing Piper ({', '.join(wanted)}) into {sys.prefix}. This takes a minute or two.\n"
        "Piper is free software under the GPL-3.0, which is not voicegame's licence.",
        file=sys.stderr,
        flush=True,
    )
    command = [*_installer(), *wanted]
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=False)
    if done.returncode:
        cure = f"Check the network. To see the cause, run: {shlex.join(command)}"
        raise UserError(f"Piper could not be installed, so the voice is not on. {cure}")
    importlib.invalidate_caches()


def _installer() -> list[str]:
    # The environments that uv makes have no pip.
    if not importlib.util.find_spec("pip") and (uv := shutil.which("uv")):
        return [uv, "pip", "install", "--python", sys.executable]
    return [sys.executable, "-P", "-m", "pip", "install"]
