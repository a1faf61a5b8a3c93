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


def write_text(path: Path, text: str) -> None:
    """Replace a file that people edit. It keeps its kind of line end, and any link to it."""
    try:
        if path.exists() and b"\r" in path.read_bytes():
            text = text.replace("\n", "\r\n")
        write_atomically(path.resolve(), text.encode())
    except OSError as error:
        raise cannot_write(path, error) from None


def cannot_write(path: Path, error: OSError) -> UserError:
    cure = "Check that the disk has room and that the folder is yours"
    return UserError(f"Cannot write {path}: {error.strerror or error}. {cure}.")
