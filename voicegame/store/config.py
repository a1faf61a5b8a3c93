"""The settings in force: the config, then what was changed by voice or by a command."""

import json
import logging
from functools import cache
from pathlib import Path

from pydantic import BaseModel, JsonValue

from voicegame.store import paths
from voicegame.store.atomic import write_atomically
from voicegame.store.document import read_document
from voicegame.store.plugins import installed_games
from voicegame.store.settings import Settings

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
    sections = dict.fromkeys(game.SETTINGS for game in installed_games() if game.SETTINGS)
    return type("Settings", (*reversed(sections), Settings), {"__module__": __name__})


def own_config() -> Path:
    return paths.config_dir() / "config.yaml"


def load_settings(config: Path | None = None) -> Settings:
    configured = _configured(config)
    written = configured.model_dump(mode="json")
    changes = {
        key: change.value
        for key, change in _remembered().changes.items()
        if key in written and written[key] == change.instead_of
    }
    try:
        return changed(configured, **changes)
    except ValueError:
        log.warning("Ignoring %s, which holds a value out of range.", _remembered_path())
        return configured


def changed(settings: Settings, **changes: object) -> Settings:
    """A checked copy of `settings`."""
    checked = type(settings).model_validate(changes)
    return settings.model_copy(update={key: getattr(checked, key) for key in changes})


def remember(config: Path | None, **changes: JsonValue) -> None:
    """Keep `changes` for later runs, without rewriting the parent's file. May raise OSError."""
    written = _configured(config).model_dump(mode="json")
    remembered = _remembered()
    for key, value in changes.items():
        remembered.changes[key] = _Change(value=value, instead_of=written[key])
    write_atomically(_remembered_path(), remembered.model_dump_json(indent=1).encode())


def _configured(config: Path | None) -> Settings:
    if config:
        return read_document(config, settings_type()).content
    settings = settings_type()()
    for path in (paths.bundled("config.yaml"), own_config()):
        if path.exists():
            layer = read_document(path, settings_type()).content
            given = {key: getattr(layer, key) for key in layer.model_fields_set}
            settings = settings.model_copy(update=given)
    return settings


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
