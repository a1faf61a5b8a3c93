"""The settings in force: the config, then what was changed by voice or by a command."""

import json
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import cache, reduce
from pathlib import Path

from pydantic import BaseModel, JsonValue

from voicegame.errors import UserError
from voicegame.store import paths
from voicegame.store.atomic import write_atomically
from voicegame.store.config.settings import Settings
from voicegame.store.document import LineError, read_document
from voicegame.store.plugins import settings_sections
from voicegame.store.salvage import salvage
from voicegame.store.text import read_text

log = logging.getLogger(__name__)


class _Change(BaseModel):
    """One setting that was changed by voice or by a command."""

    value: JsonValue
    instead_of: JsonValue  # once the config says something else, the parent's newer word wins
    config: str | None = None  # the `--config` that it overrules, or ""; version 1 does not say


class _Remembered(BaseModel):
    """The file of remembered changes."""

    version: int = 2
    changes: dict[str, _Change] = {}


@cache
def settings_type() -> type[Settings]:
    """The shared settings and every installed game's own, as one flat model."""
    return type("Settings", (*reversed(settings_sections()), Settings), {"__module__": __name__})


def own_config() -> Path:
    return paths.config_dir() / "config.yaml"


def sources(config: Path | None) -> list[Path]:
    """The files that the settings come from, whether they exist or not. Later ones win."""
    return [*([config] if config else [paths.bundled("config.yaml"), own_config()]), _path()]


def load_settings(config: Path | None = None, lenient: bool = False) -> Settings:
    settings, warnings = read_settings(config, lenient)
    for warning in warnings:
        log.warning("%s", warning)
    return settings


def read_settings(config: Path | None, lenient: bool = False) -> tuple[Settings, list[str]]:
    """The settings in force, and the warnings about them.

    With `lenient`, a mistake at a line is a warning, and the rest of its file counts.
    """
    try:
        (configured, warnings), is_whole = load_configured(config), True
    except LineError as error:
        if not lenient:
            raise
        (configured, warnings), is_whole = load_configured(config, _what_can_be_read), False
        warnings.insert(0, f"{error} Until it is mended, what can be read of the file counts.")
    remembered, fields = _remembered(warnings), settings_type().model_fields
    known = {key: change for key, change in remembered.changes.items() if key in fields}
    try:
        before = changed(configured, **{key: each.instead_of for key, each in known.items()})
        lapsed = [key for key in known if getattr(before, key) != getattr(configured, key)]
        settings = changed(configured, **{k: known[k].value for k in known if k not in lapsed})
    except ValueError:
        return configured, [*warnings, f"Ignoring {_path()}, which holds a value out of range."]
    with suppress(OSError):
        # Or each would come back if the parent went back to what the config had said.
        forget(*(key for key in lapsed if known[key].config == _name(config) and is_whole))
    return settings, warnings


def changed(settings: Settings, **changes: object) -> Settings:
    """A checked copy of `settings`."""
    return layered(settings, type(settings).model_validate(changes))


def layered(settings: Settings, layer: Settings) -> Settings:
    """`settings`, with whatever `layer` sets in their place."""
    return settings.model_copy(update={key: getattr(layer, key) for key in layer.model_fields_set})


def remember(config: Path | None, **changes: JsonValue) -> None:
    """Keep `changes` for later runs, without rewriting the parent's file. May raise OSError."""
    written = load_configured(config)[0].model_dump(mode="json")
    kept = _remembered([]).changes
    for key, value in changes.items():
        kept[key] = _Change(value=value, instead_of=written[key], config=_name(config))
    _write(kept)


def forget(*keys: str) -> None:
    """Drop the remembered changes to those settings. May raise OSError."""
    kept = _remembered([]).changes if keys else {}
    if not kept.keys().isdisjoint(keys):
        _write({key: change for key, change in kept.items() if key not in keys})


def remembered_keys() -> set[str]:
    return set(_remembered([]).changes)


def is_there(path: Path) -> bool:
    try:
        return path.exists()
    except OSError as error:
        cure = f"Check who owns {path.parent}, and its permissions"
        raise UserError(f"Cannot read {path}: {error.strerror}. {cure}.") from None


def load_configured(
    config: Path | None, text_of: Callable[[Path], str] = read_text
) -> tuple[Settings, list[str]]:
    """The settings of the config files alone, and the warnings about them."""
    files = [config] if config else filter(is_there, sources(None)[:-1])
    layers = [read_document(path, settings_type(), text_of(path)) for path in files]
    warnings = [warning for layer in layers for warning in layer.warnings]
    return reduce(layered, (layer.content for layer in layers), settings_type()()), warnings


def _what_can_be_read(path: Path) -> str:
    return salvage(path, settings_type()).text


def _path() -> Path:
    return paths.config_dir() / "remembered.json"


def _name(config: Path | None) -> str:
    return ascii(str(config.absolute()))[1:-1] if config else ""  # a path need not be UTF-8


def _remembered(warnings: list[str]) -> _Remembered:
    try:
        return _Remembered.model_validate(json.loads(_path().read_bytes()))
    except FileNotFoundError:
        return _Remembered()
    except (OSError, ValueError):
        warnings.append(f"Ignoring {_path()}, which cannot be read.")
        return _Remembered()


def _write(changes: dict[str, _Change]) -> None:
    write_atomically(_path(), _Remembered(changes=changes).model_dump_json(indent=1).encode())
