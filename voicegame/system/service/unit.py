"""The text of the systemd unit."""

import grp
import os
import pwd
import re
import sys
from pathlib import Path

from voicegame.errors import UserError

_GROUPS = ("audio", "input", "dialout")
_FOLDERS = ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME")
_TEMPLATE = Path(__file__).with_name("voicegame.service.in")


def player_account(name: str | None) -> pwd.struct_passwd:
    """The named user, or else whoever ran the command, with or without sudo. Never root."""
    name = name or (os.environ.get("SUDO_USER") if os.geteuid() == 0 else None)
    try:
        account = pwd.getpwnam(name) if name else pwd.getpwuid(os.geteuid())
    except KeyError:
        raise UserError(f"There is no user {name or os.geteuid()}. Use `--user NAME`.") from None
    if account.pw_uid == 0:
        raise UserError("The game must not run as root. Name an ordinary user: `--user NAME`.")
    return account


def unit_text(account: pwd.struct_passwd, config: Path | None, python: str = sys.executable) -> str:
    words = [python, "-m", "voicegame", "play", "--shelf"]
    if config:
        words += ["--config", str(config.absolute())]
    if re.search(r"[^\w @%+,./=-]", python):  # systemd refuses quotes in a program's own path
        words = ["/bin/sh", "-c", 'exec "$0" "$@"', *words]
    environment = {"XDG_RUNTIME_DIR": f"/run/user/{account.pw_uid}"}
    if account.pw_uid == os.geteuid():  # so that it finds the same settings, wands and saves
        environment |= {name: os.environ[name] for name in _FOLDERS if os.environ.get(name)}
    existing = {group.gr_name for group in grp.getgrall()}  # a missing one would stop the start
    plain_name = re.fullmatch(r"[a-z_][a-z0-9_-]*", account.pw_name)
    return _TEMPLATE.read_text("utf-8").format(
        uid=account.pw_uid,
        user=account.pw_name if plain_name else account.pw_uid,
        groups=" ".join(group for group in _GROUPS if group in existing),
        command=" ".join(_quoted(word.replace("$", "$$")) for word in words),
        environment=" ".join(_quoted(f"{name}={value}") for name, value in environment.items()),
    )


def _quoted(word: str) -> str:
    if re.fullmatch(r"[\w./=-]+", word, re.ASCII):
        return word
    escaped = re.sub(
        rb"""[^ -~]|["'\\]""", lambda odd: rb"\x%02x" % odd[0][0], os.fsencode(word)
    ).decode()
    return '"' + escaped.replace("%", "%%") + '"'
