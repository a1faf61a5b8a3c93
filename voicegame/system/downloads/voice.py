"""Fetching the warm voice, and installing Piper, which speaks it."""

import importlib.metadata
import importlib.util
import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from voicegame.errors import UserError
from voicegame.speech.tts.piper import voice_path
from voicegame.system.downloads import sources
from voicegame.system.downloads.download import download, is_whole, scratch_folder
from voicegame.system.downloads.progress import Progress

_CAUSES = {  # by what pip or uv prints; the first that fits counts
    "No space left": "The disk is full. Make room, and try again.",
    "Permission denied|Read-only file": "This user may not write to the game's Python. "
    "Try again as the user who installed the game.",
    "CERTIFICATE_VERIFY|invalid peer certificate": "The server is not trusted. "
    "Check this computer's date.",
    "ConnectionError|ProxyError|timed out|name resolution|Failed to fetch|dns error": "The "
    "network could not be reached. Connect, and try again.",
    "No matching distribution|No solution found|ResolutionImpossible": "No build of it was found "
    "for this computer. It needs a 64-bit system.",
}


def fetch_voice(progress: Progress) -> None:
    """Fetch whichever of the voice's two files is missing or damaged."""
    if not importlib.util.find_spec("piper"):
        _installer()  # if nothing could speak the voice, say so before the download
    files = {sources.VOICE_SETTINGS: Path(f"{voice_path()}.json"), sources.VOICE: voice_path()}
    for source, path in files.items():
        if not is_whole(source, path):
            with scratch_folder(path.parent) as scratch:
                download(source, scratch / path.name, progress)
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
        printed = done.stderr.decode(errors="replace")
        causes = [cause for sign, cause in _CAUSES.items() if re.search(sign, printed)][:1]
        more = f"To see more, run `{shlex.join(command)}`."
        raise UserError(
            " ".join(["Piper could not be installed, so the voice is not on.", *causes, more])
        )
    importlib.invalidate_caches()


def _installer() -> list[str]:
    """The command that installs a package here. Raises UserError if there can be none."""
    cannot = "The warm voice cannot be set up, because"
    marker = Path(sysconfig.get_path("stdlib"), "EXTERNALLY-MANAGED")  # PEP 668
    is_managed = sys.prefix == sys.base_prefix and marker.exists()
    if is_managed and not os.environ.get("PIP_BREAK_SYSTEM_PACKAGES"):
        cure = "Install the game in an environment of its own, as its README shows."
        raise UserError(f"{cannot} the game is in the system's own Python, which is locked. {cure}")
    if importlib.util.find_spec("pip"):
        return [sys.executable, "-P", "-m", "pip", "install"]
    if uv := shutil.which("uv"):  # the environments that it makes have no pip
        return [uv, "pip", "install", "--python", sys.executable]
    cure = f"Run `{shlex.quote(sys.executable)} -m ensurepip`, and try again."
    raise UserError(f"{cannot} the game's Python has no installer: neither pip nor uv. {cure}")
