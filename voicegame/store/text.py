"""Text as any editor saves it."""

import re
import unicodedata
from pathlib import Path

from voicegame.errors import UserError

MAX_BYTES = 1_000_000
# Where several fit, the lowest rank wins. Left to choose, the library can garble valid UTF-8.
_RANKS = {"utf_8": 0, "utf_16": 0, "utf_32": 0, "cp1252": 1, "utf_16_le": 2, "utf_16_be": 2}
_UNUSUAL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffd]")  # controls, and bad UTF-8
_PLAIN = str.maketrans({"\r": "\n", "\xa0": " ", "\u202f": " ", "\u200b": "", "\ufeff": ""})


def read_text(path: Path) -> str:
    """The file's text, in whichever encoding it was saved."""
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}. Check the path.") from None
    if len(raw) > MAX_BYTES:
        raise UserError(f"{path} is over the limit of 1 MB. Check that it is the right file.")
    if not _UNUSUAL.search(text := raw.decode(errors="replace")):
        return plain(text)
    import charset_normalizer  # 2 MB, which most families never need

    readings = charset_normalizer.from_bytes(raw, threshold=1, cp_isolation=list(_RANKS))
    if not readings:
        raise UserError(f"{path} is not a text file. Save it as plain text, in UTF-8.")
    return plain(str(min(readings, key=lambda reading: _RANKS.get(reading.encoding, 0))))


def plain(text: str) -> str:
    """`text` with ordinary spaces and line ends, and without the marks that editors add."""
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").translate(_PLAIN).rstrip("\x1a"))
