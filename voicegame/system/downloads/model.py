"""Fetching Vosk's official small English model."""

import os
import shutil
from pathlib import Path

from voicegame.errors import UserError
from voicegame.speech.asr.model import SpeechModel, fetched_model_dir
from voicegame.system.downloads import sources
from voicegame.system.downloads.download import download, scratch_folder
from voicegame.system.downloads.progress import on_terminal


def official_model_works() -> bool:
    try:
        SpeechModel(fetched_model_dir(), "official")
    except UserError:
        return False
    return True


def fetch_model(plain: bool) -> None:
    """Put a whole model in its place. What was there stays until the new one is ready."""
    folder = fetched_model_dir()
    with scratch_folder(folder.parent) as scratch:
        download(sources.OFFICIAL_MODEL, scratch / "model.zip", on_terminal(plain))
        shutil.unpack_archive(scratch / "model.zip", scratch)  # its checksum has been checked
        for path in filter(Path.is_file, (scratch / folder.name).rglob("*")):
            with path.open("ab") as file:
                os.fsync(file.fileno())
        if folder.exists() or folder.is_symlink():
            folder.rename(scratch / "replaced")
        (scratch / folder.name).rename(folder)
