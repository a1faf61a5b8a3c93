"""Mending a config that cannot be read, one line at a time."""

from itertools import count
from pathlib import Path

from voicegame.errors import UserError
from voicegame.store.atomic import cannot_write, write_atomically, write_text
from voicegame.store.config.editing import with_value
from voicegame.store.config.layers import settings_type
from voicegame.store.config.player_lines import as_entry
from voicegame.store.config.settings import Settings
from voicegame.store.document import LineError, read_document
from voicegame.store.salvage import Salvage, correction, salvage
from voicegame.store.text import read_text

# Without these a parent would be locked out, or a child would lose her seat or her limits.
NEVER_LOST = ("screen", "screen_port", "players", "top_volume", "quiet_hours", "play_minutes")
_EMPTY = "version: 1\n"


def line_of(path: Path, number: int) -> str:
    return "".join(read_text(path).split("\n")[number - 1 : number])


def suggestion(error: LineError) -> str | None:
    return correction(error.path, settings_type(), read_text(error.path).split("\n"), error)


def replace_line(path: Path, number: int, text: str) -> None:
    """With no `text`, the line becomes a comment, so that nothing is lost."""
    lines, line = read_text(path).split("\n"), " ".join(text.splitlines()).rstrip()
    lines[number - 1 : number] = [line or f"# {line_of(path, number)}"]
    write_text(path, "\n".join(lines))


def afresh(path: Path, in_force: Settings) -> Salvage | None:
    """What can be read of the file, with what must not be lost. None if nothing can be read."""
    try:
        found = salvage(path, settings_type())
        return found._replace(text=_completed(path, found.text, in_force))
    except UserError:
        return None


def start_afresh(path: Path, in_force: Settings) -> Path:
    """Write `afresh` in place of the file, and give the name that the old one is kept under."""
    found = afresh(path, in_force)
    text = found.text if found else _completed(path, _EMPTY, in_force)
    path = path.resolve()
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    try:
        kept = path.rename(next(name for name in names if not name.exists()))
        write_atomically(path, text.encode())
    except OSError as error:
        raise cannot_write(path, error) from None
    return kept


def _completed(path: Path, text: str, in_force: Settings) -> str:
    given = read_document(path, settings_type(), text).content.model_fields_set
    usual, values = settings_type()(), in_force.as_written()
    values["players"] = list(map(as_entry, in_force.players))
    values["top_volume"] = f"{in_force.top_volume * 100:g}%"
    for key in NEVER_LOST:
        if key not in given and getattr(in_force, key) != getattr(usual, key):
            text = with_value(text, key, values[key])
    read_document(path, settings_type(), text)
    return text
