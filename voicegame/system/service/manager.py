"""Installing, removing and asking after the unit."""

import os
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING

from voicegame.errors import UserError
from voicegame.store import paths

if TYPE_CHECKING:  # other commands ask whether the service is installed, on any system
    from pwd import struct_passwd

NAME = "voicegame.service"
UNIT = Path("/etc/systemd/system") / NAME
BOOTED = Path("/run/systemd/system")
LINGERING = Path("/var/lib/systemd/linger")
RESTART_HINT = "For the speaker on the shelf to notice, run: sudo systemctl restart voicegame"
_OUR_LINGER = "# Uninstalling ends the lingering of: "


def is_installed() -> bool:
    return UNIT.exists()


def install(unit: str, account: "struct_passwd") -> None:
    need_systemd()
    user = account.pw_name
    earlier = _made_to_linger()
    if earlier == user or not (LINGERING / user).exists():
        unit += f"\n{_OUR_LINGER}{user}\n"
    with tempfile.NamedTemporaryFile("w", encoding="utf-8") as draft:
        draft.write(unit)
        draft.flush()
        _as_root("install", "-m", "644", draft.name, str(UNIT))
    if earlier and earlier != user:
        _as_root("loginctl", "disable-linger", earlier)
    # Otherwise the sound server stops when the parent logs out.
    _as_root("loginctl", "enable-linger", user)
    _as_root("systemctl", "daemon-reload")
    _as_root("systemctl", "enable", NAME)
    _as_root("systemctl", "restart", NAME)


def check_reach(account: "struct_passwd", config: Path | None) -> None:
    """Root can name a user who cannot open this copy of the game, or the config."""
    if os.geteuid() != 0:
        return
    check = "import sys, voicegame; [open(path) for path in sys.argv[1:]]"
    files = [str(config.absolute())] if config else []
    try:
        subprocess.run(
            [sys.executable, "-c", check, *files],
            user=account.pw_uid,
            group=account.pw_gid,
            extra_groups=os.getgrouplist(account.pw_name, account.pw_gid),
            cwd="/",
            capture_output=True,
            check=True,
        )
    except (OSError, subprocess.CalledProcessError):
        what = " or ".join([sys.executable, *files])
        cure = "Keep the game and its config in that user's home folder"
        raise UserError(f"{account.pw_name} may not open {what}. {cure}.") from None


def uninstall() -> None:
    need_systemd()
    user = _made_to_linger()
    _as_root("systemctl", "disable", "--now", NAME)
    _as_root("rm", "-f", str(UNIT))
    _as_root("systemctl", "daemon-reload")
    if user:
        _as_root("loginctl", "disable-linger", user)


def status() -> tuple[bool, str]:
    if not is_installed():
        return False, "The service is not installed. Run `voicegame service install`."
    need_systemd()
    shown = _run(["systemctl", "show", "-p", "ActiveState,UnitFileState,ExecMainStatus", NAME])
    facts = dict(line.split("=", 1) for line in shown.splitlines() if "=" in line)
    logs = f"See `journalctl -u voicegame -n 20` and {paths.state_dir() / 'voicegame.log'}."
    if facts.get("UnitFileState") != "enabled":
        return False, "The game will not start at boot. Run `voicegame service install` again."
    if facts.get("ActiveState") == "active":
        return True, "The game is running, and starts at boot."
    if facts.get("ActiveState") == "activating":
        return False, f"The game is starting, or starting again after a fault. {logs}"
    cause = " at a mistake in the set-up" if facts.get("ExecMainStatus") == "2" else ""
    return (
        False,
        f"The game has stopped{cause}. {logs} Then run `sudo systemctl restart voicegame`.",
    )


def need_systemd() -> None:
    if not BOOTED.is_dir():
        raise UserError(
            "This computer is not running systemd. Have it run `voicegame play --shelf` at boot. "
            "`voicegame service install --print` shows the unit without installing it."
        )


def _made_to_linger() -> str:
    text = UNIT.read_text(errors="replace") if is_installed() else ""
    return text.partition(_OUR_LINGER)[2].partition("\n")[0]


def _as_root(*command: str) -> None:
    _run([*command] if os.geteuid() == 0 else ["sudo", *command])


def _run(command: list[str]) -> str:
    try:
        done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    except OSError as error:
        cure = "Run this as root, with `--user NAME`"
        raise UserError(f"Cannot run {command[0]}: {error.strerror}. {cure}.") from None
    if done.returncode:
        cause = " ".join(done.stderr.split()).rstrip(".")
        cure = "Mend that and try again; `voicegame service status` may say more"
        raise UserError(f"`{shlex.join(command)}` failed: {cause}. {cure}.")
    return done.stdout
