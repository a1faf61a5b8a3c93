"""The settings in force: the config, then what was changed by voice or by a command."""

import json
import logging
from functools import cache, reduce
from pathlib import Path

from pydantic import BaseModel, JsonValue

from voicegame.errors import UserError
from voicegame.store import paths
from voicegame.store.atomic import write_atomically
from voicegame.store.config.settings import Settings
from voicegame.store.document import read_document
from voicegame.store.plugins import settings_sections

log = logging.getLogger(__name__)


class _Change(BaseModel):
    """One setting that was changed by voice or by a command."""

    value: JsonValue
    instead_of: JsonValue  # once the config says something else, the parent's newer word wins


class _Remembered(BaseModel):
    """The file of remembered changes."""

    version: int = 1
    changes: dict[str, _Change] = {}


@cache
def settings_type() -> type[Settings]:
    """The shared settings and every installed game's own, as one flat model."""
    return type("Settings", (*reversed(settings_sections()), Settings), {"__module__": __name__})


def own_config() -> Path:
    return paths.config_dir() / "config.yaml"


def load_settings(config: Path | None = None) -> Settings:
    configured, warnings = load_configured(config)
    for warning in warnings:
        log.warning("%s", warning)
    try:
        known = {
            k: each
            for k, each in _remembered().changes.items()
            if k in settings_type().model_fields
        }
        before = changed(configured, **{key: each.instead_of for key, each in known.items()})
        standing = [key for key in known if getattr(before, key) == getattr(configured, key)]
        return changed(configured, **{key: known[key].value for key in standing})
    except ValueError:
        log.warning("Ignoring %s, which holds a value out of range.", _remembered_path())
        return configured


def changed(settings: Settings, **changes: object) -> Settings:
    """A checked copy of `settings`."""
    return layered(settings, type(settings).model_validate(changes))


def layered(settings: Settings, layer: Settings) -> Settings:
    """`settings`, with whatever `layer` sets in their place."""
    return settings.model_copy(update={key: getattr(layer, key) for key in layer.model_fields_set})


def remember(config: Path | None, **changes: JsonValue) -> None:
    """Keep `changes` for later runs, without rewriting the parent's file. May raise OSError."""
    written = load_configured(config)[0].model_dump(mode="json")
    remembered = _remembered()
    for key, value in changes.items():
        remembered.changes[key] = _Change(value=value, instead_of=written[key])
    write_atomically(_remembered_path(), remembered.model_dump_json(indent=1).encode())


def forget(key: str) -> None:
    """Drop the remembered change to one setting. May raise OSError."""
    remembered = _remembered()
    if remembered.changes.pop(key, None):
        write_atomically(_remembered_path(), remembered.model_dump_json(indent=1).encode())


def is_there(path: Path) -> bool:
    try:
        return path.exists()
    except OSError as error:
        cure = f"Check who owns {path.parent}, and its permissions"
        raise UserError(f"Cannot read {path}: {error.strerror}. {cure}.") from None


def load_configured(config: Path | None) -> tuple[Settings, list[str]]:
    """The settings of the config files alone, and the warnings about them."""
    files = [config] if config else filter(is_there, (paths.bundled("config.yaml"), own_config()))
    layers = [read_document(path, settings_type()) for path in files]
    warnings = [warning for layer in layers for warning in layer.warnings]
    return reduce(layered, (layer.content for layer in layers), settings_type()()), warnings


def _remembered_path() -> Path:
    return paths.config_dir() / "remembered.json"


def _remembered() -> _Remembered:
    try:
        return _Remembered.model_validate(json.loads(_remembered_path().read_bytes()))
    except FileNotFoundError:
        return _Remembered()
    except (OSError, ValueError):
        log.warning("Ignoring %s, which cannot be read.", _remembered_path())
        return _Remembered()
