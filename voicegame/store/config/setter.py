"""Changing one setting in the parent's config, for any front end."""

import os
import shlex
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pydantic import ValidationError
from ruamel.yaml.error import YAMLError

from voicegame.errors import UserError
from voicegame.store.atomic import cannot_write, write_text
from voicegame.store.config.editing import entry, with_value
from voicegame.store.config.layers import (
    forget,
    is_there,
    load_configured,
    own_config,
    settings_type,
)
from voicegame.store.config.names import corrections
from voicegame.store.config.player_lines import Pairs, as_entry, with_players
from voicegame.store.config.players import count_in
from voicegame.store.config.settings import NAMED_MODELS, Player, Settings
from voicegame.store.document import explain, read_document, with_stop
from voicegame.store.state.family_file import FamilyFile, restate_players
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
    players: Pairs = ()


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
    if len(value) > MAX_VALUE_LETTERS:
        raise UserError(f"A value has up to {MAX_VALUE_LETTERS} letters. Shorten it.")
    change = _change(key, plain(value).strip(), config)
    new = _edited(path, change)
    document = read_document(path, settings_type(), new)
    if check:
        check(change.key, document.content)
    before = _players(config) if change.key == "players" else ()
    warnings = document.warnings
    with FamilyFile().locked():  # so that a running game takes both files' changes as one
        write_text(path, new)
        try:
            forget(change.key)  # or an older change by voice would go on winning
        except OSError as error:
            raise cannot_write(path, error) from None
        if change.key == "players":
            try:
                restate_players(before, _players(config), change.details, seat="." not in key)
            except UserError as error:
                warnings += (f"An earlier change by voice may still count. {error}",)
    return Edit(path, change.key, entry(change.key, change.value), warnings)


def write_players(players: Pairs, config: Path | None) -> None:
    """List these players in the config. The family's file is left to the caller."""
    path = config or own_config()
    new = _edited(path, _change_of_players(players, {}))
    read_document(path, settings_type(), new)
    write_text(path, new)


def _change_of_players(players: Pairs, details: dict[str, set[str]]) -> _Change:
    return _Change("players", [as_entry(player) for _, player in players], details, players)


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
        given = {each.name: each.model_fields_set for each in players}
        return _change_of_players(list(_with_what_is_known(players, _players(config))), given)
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
    return _change_of_players(list(zip(players, checked, strict=True)), {named: {fold(detail)}})


def _with_what_is_known(
    players: Sequence[Player], before: Sequence[Player]
) -> Iterator[tuple[Player | None, Player]]:
    """A bare name keeps that player's details, such as being blind, even if it is respelt."""
    respelt = corrections([each.name for each in before], [each.name for each in players])
    known = {respelt.get(each.name, each.name): each for each in before}
    for player in players:
        if (was := known.get(player.name)) and player.model_fields_set == {"name"}:
            player = was.model_copy(update={"name": player.name})
        yield was, player


def _edited(path: Path, change: _Change) -> str:
    old = read_text(path) if is_there(path) else _NEW_FILE
    if (before := _mapping(old)) is None:
        read_document(path, settings_type(), old)  # raises, with the line at fault
    key, value = change.key, change.value
    others = {name: each for name, each in (before or {}).items() if name != key}
    with suppress(YAMLError):
        if key == "players" and (listed := _listed(before)):
            wanted = [player.model_dump() for _, player in change.players]
            for new in with_players(old, listed, change.players):
                after = _mapping(new) or {}
                is_alone = {name: each for name, each in after.items() if name != key} == others
                if is_alone and [each.model_dump() for each in _listed(after)] == wanted:
                    return new
        new = with_value(old, key, value)
        if _mapping(new) == others | (_mapping(entry(key, value)) or {}):
            return new
    raise UserError(f"In {path}, `{key}` cannot be changed alone. Edit the file by hand.")


def _listed(mapping: dict[str, object] | None) -> tuple[Player, ...]:
    try:
        return Settings.model_validate({"players": (mapping or {}).get("players", ())}).players
    except ValidationError:
        return ()


def _mapping(text: str) -> dict[str, object] | None:
    try:
        value = parse(text).value
    except TreeError:
        return None
    return value if isinstance(value, dict) else None
