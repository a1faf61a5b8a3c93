"""Text as any editor saves it."""

import codecs
import unicodedata
from pathlib import Path

from voicegame.errors import UserError

MAX_BYTES = 1_000_000
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_PLAIN = str.maketrans({"\r": "\n", "\xa0": " ", "\u202f": " ", "\u200b": "", "\ufeff": ""})


def read_text(path: Path) -> str:
    """The file's text with plain spaces and line ends, in whichever encoding it was saved."""
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}. Check the path.") from None
    if len(raw) > MAX_BYTES:
        raise UserError(f"{path} is over the limit of 1 MB. Check that it is the right file.")
    try:
        text = _decode(raw)
    except UnicodeDecodeError:
        raise UserError(f"{path} is not a text file. Save it as plain text, in UTF-8.") from None
    text = text.replace("\r\n", "\n").translate(_PLAIN).rstrip("\x1a")
    return unicodedata.normalize("NFC", text)


def _decode(raw: bytes) -> str:
    for mark, encoding in _MARKS:
        if raw.startswith(mark):
            return raw.decode(encoding)
    if b"\0" in raw[:2]:
        return raw.decode("utf-16-be" if raw[0] == 0 else "utf-16-le")
    try:
        return raw.decode()
    except UnicodeDecodeError:
        return raw.decode("cp1252")
