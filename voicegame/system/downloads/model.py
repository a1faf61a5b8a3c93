"""Fetching Vosk's official small English model."""

from voicegame.errors import UserError
from voicegame.speech.asr.model import SpeechModel, fetched_model_dir
from voicegame.system.downloads import sources
from voicegame.system.downloads.archive import unpack
from voicegame.system.downloads.download import download, workshop


def official_model_works() -> bool:
    try:
        SpeechModel(fetched_model_dir(), "official")
    except UserError:
        return False
    return True


def fetch_model(plain: bool) -> None:
    """Put a whole model in its place. What was there stays until the new one is ready."""
    folder = fetched_model_dir()
    with workshop(folder.parent) as scratch:
        download(sources.OFFICIAL_MODEL, scratch / "model.zip", plain)
        unpack(scratch / "model.zip", scratch, folder.name)
        if folder.exists() or folder.is_symlink():
            folder.rename(scratch / "replaced")
        (scratch / folder.name).rename(folder)
