"""Writing a file whole or not at all."""

import os
import shutil
from pathlib import Path

from voicegame.errors import UserError


def write_atomically(path: Path, content: bytes) -> None:
    """Replace `path`, so that a kill or a power cut leaves the old content or the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.draft")
    try:
        with draft.open("wb") as file:
            if path.exists():
                shutil.copymode(path, draft)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def cannot_write(path: Path, error: OSError) -> UserError:
    cure = "Check that the disk has room and that the folder is yours"
    return UserError(f"Cannot write {path}: {error.strerror or error}. {cure}.")
