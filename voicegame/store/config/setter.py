"""Changing one setting in the parent's config, for any front end."""

import os
import shlex
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pydantic import ValidationError
from ruamel.yaml.error import YAMLError

from voicegame.errors import UserError
from voicegame.store.atomic import cannot_write, write_atomically
from voicegame.store.config.editing import entry, with_value
from voicegame.store.config.layers import (
    forget,
    is_there,
    load_configured,
    own_config,
    settings_type,
)
from voicegame.store.config.players import count_in
from voicegame.store.config.settings import NAMED_MODELS, Player, Settings
from voicegame.store.document import explain, read_document, with_stop
from voicegame.store.state.family_file import restate_players
from voicegame.store.text import plain, read_text
from voicegame.store.tree import TreeError, fold, parse
from voicegame.store.values import did_you_mean

MAX_VALUE_LETTERS = 2000
_NEW_FILE = "# Your own settings. `voicegame config show` lists them all.\nversion: 1\n"


class Edit(NamedTuple):
    """What was written, and where."""

    path: Path
    key: str  # the top-level setting
    line: str
    warnings: tuple[str, ...]


class _Change(NamedTuple):
    """A top-level setting and its checked value, as text, lists and dicts."""

    key: str
    value: object
    details: dict[str, set[str]]  # by player, those that were given


def set_setting(
    key: str,
    value: str,
    config: Path | None = None,
    check: Callable[[str, Settings], None] | None = None,
) -> Edit:
    """Write `value` for `key` in `config`, or in the parent's own config, and keep its comments.

    `key` is a setting, or one player's, as in `players.Sam.blind`. `check` is given the setting
    and the config as it would be. After any UserError, nothing has changed.
    """
    path = config or own_config()
    old = read_text(path) if is_there(path) else _NEW_FILE
    if len(value) > MAX_VALUE_LETTERS:
        raise UserError(f"A value has up to {MAX_VALUE_LETTERS} letters. Shorten it.")
    change = _change(key, plain(value).strip(), config)
    new = _edited(path, old, change)
    document = read_document(path, settings_type(), new)
    if check:
        check(change.key, document.content)
    before = _players(config) if change.key == "players" else ()
    try:
        _write(path.resolve(), new)
        forget(change.key)  # or an older change by voice would go on winning
    except OSError as error:
        raise cannot_write(path, error) from None
    warnings = document.warnings
    if change.key == "players":
        try:
            restate_players(before, _players(config), change.details, seat="." not in key)
        except UserError as error:
            warnings += (f"An earlier change by voice may still count. {error}",)
    return Edit(path, change.key, entry(change.key, change.value), warnings)


def _change(key: str, text: str, config: Path | None) -> _Change:
    setting, _, within = key.partition(".")
    setting = fold(setting)
    value: object = text
    if setting == "players" and within:
        return _change_of_detail(_players(config), *within.rpartition(".")[::2], text)
    if within:
        raise UserError(f"`{key}`: no such key. Only players have settings of their own.")
    if setting == "players" and count_in(text) is not None:
        setting = "player_count"  # and the names stay
    elif setting in ("players", "quiet_hours") and text.startswith("["):
        try:
            value = parse(text).value or []
        except TreeError as error:
            raise UserError(f"`{setting}`: {error.args[1]}.") from None
    checked = _checked(setting, value)
    if players := checked.players:
        # A bare name keeps what is known of that player, such as being blind.
        known = {each.name.casefold(): each for each in _players(config)}
        entries = [_entry(each, known.get(each.name.casefold())) for each in players]
        return _Change(setting, entries, {each.name: each.model_fields_set for each in players})
    if isinstance(path := getattr(checked, setting), Path):
        is_named = setting == "model" and text in map(str, NAMED_MODELS) and not path.is_dir()
        # It was typed from here, not from the config's folder.
        value = text if is_named else os.path.normpath(path.absolute())
    return _Change(setting, value, {})


def _checked(setting: str, value: object) -> Settings:
    if setting not in settings_type().model_fields:
        cure = did_you_mean(setting, settings_type().model_fields)
        if setting in Player.model_fields:
            cure = f"Name the player, as in `players.Sam.{setting}`"
        raise UserError(f"`{setting[:60]}`: no such key. {with_stop(cure)}")
    try:
        return settings_type().model_validate({setting: value} if value else {})
    except ValidationError as invalid:
        cause = " ".join(explain(invalid.errors()[0])[1].split())
        raise UserError(with_stop(cause)) from None


def _players(config: Path | None) -> tuple[Player, ...]:
    return load_configured(config)[0].players if not config or is_there(config) else ()


def _change_of_detail(players: tuple[Player, ...], name: str, detail: str, text: str) -> _Change:
    entries = {each.name.casefold(): each.model_dump(exclude_defaults=True) for each in players}
    if not name:
        raise UserError(f"Name the player and the setting, as in `players.{detail}.blind`.")
    if (hers := entries.get(plain(name).casefold())) is None:
        names = [each.name for each in players]
        command = shlex.join(["voicegame", "config", "set", "players", ", ".join([*names, name])])
        cure = f"Use {' or '.join(names)}, or first run" if names else "First run"
        cure += f" `{command}`"
        raise UserError(f"No player is called `{name}`. {cure}.")
    named = hers["name"]
    hers.pop(fold(detail), None)
    hers |= {fold(detail): text} if text else {}
    checked = _checked("players", list(entries.values())).players
    return _Change("players", [_entry(each) for each in checked], {named: {fold(detail)}})


def _entry(player: Player, known: Player | None = None) -> object:
    """The player as a config lists one: by name alone, where that reads back the same."""
    if known and player.model_fields_set == {"name"}:
        player = known.model_copy(update={"name": player.name})
    alone = Settings.model_validate(parse(entry("players", [player.name])).value).players
    is_bare = [each.model_dump() for each in alone] == [player.model_dump()]
    return player.name if is_bare else player.model_dump(exclude_defaults=True)


def _edited(path: Path, old: str, change: _Change) -> str:
    if (before := _mapping(old)) is None:
        read_document(path, settings_type(), old)  # raises, with the line at fault
    key, value, _ = change
    others = {name: each for name, each in (before or {}).items() if name != key}
    with suppress(YAMLError):
        new = with_value(old, key, value)
        if _mapping(new) == others | (_mapping(entry(key, value)) or {}):
            return new
    raise UserError(f"In {path}, `{key}` cannot be changed alone. Edit the file by hand.")


def _mapping(text: str) -> dict[str, object] | None:
    try:
        value = parse(text).value
    except TreeError:
        return None
    return value if isinstance(value, dict) else None


def _write(path: Path, text: str) -> None:
    if path.exists() and b"\r" in path.read_bytes():
        text = text.replace("\n", "\r\n")
    write_atomically(path, text.encode())
