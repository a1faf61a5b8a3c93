"""Unpacking a model's zip, without trusting the names or sizes in it."""

import os
import shutil
import stat
import zipfile
import zlib
from pathlib import Path, PurePosixPath

from voicegame.errors import UserError

MAX_UNPACKED_BYTES = 300_000_000
MAX_FILES = 1000


def unpack(archive: Path, into: Path, top: str) -> None:
    """Make the folder `into / top`, which must be all that the archive holds."""
    try:
        with zipfile.ZipFile(archive) as zipped:
            for member in _files(zipped, top):
                path = into / member.filename
                path.parent.mkdir(parents=True, exist_ok=True)
                with zipped.open(member) as packed, path.open("wb") as file:
                    shutil.copyfileobj(packed, file)  # zipfile stops at the size that it declared
                    file.flush()
                    os.fsync(file.fileno())
    except (zipfile.BadZipFile, zlib.error, EOFError):
        raise _refusal("is damaged") from None


def _files(zipped: zipfile.ZipFile, top: str) -> list[zipfile.ZipInfo]:
    files = [member for member in zipped.infolist() if not member.is_dir()]
    if not files:
        raise _refusal("is empty")
    if len(files) > MAX_FILES or sum(file.file_size for file in files) > MAX_UNPACKED_BYTES:
        raise _refusal("unpacks to too much")
    for file in files:
        parts = PurePosixPath(file.filename).parts
        outside = len(parts) < 2 or parts[0] != top or ".." in parts or "\\" in file.filename
        if outside or stat.S_ISLNK(file.external_attr >> 16):
            raise _refusal(f"holds {file.filename[:80]!r}, which is not a file within {top}")
    return files


def _refusal(fault: str) -> UserError:
    return UserError(f"The model's zip {fault}, so nothing was changed. Update voicegame.")
