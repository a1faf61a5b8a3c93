"""Whether the paired wands would work, and the cure where not."""

import errno
import getpass
import os
import shlex
import sys
from pathlib import Path

from voicegame.errors import UserError
from voicegame.wand.pairing.paired import load_wands
from voicegame.wand.transport.device import Device, match
from voicegame.wand.transport.nodes import HAS_EVDEV, NodeFinder
from voicegame.wand.transport.ports import find_ports


def wand_status() -> tuple[bool, str]:
    """Having no wand is fine. Opens no serial port and grabs nothing."""
    try:
        wands = load_wands()
    except UserError as error:
        return False, str(error)
    finder = NodeFinder()
    identities = [wand.identity for wand in wands]
    if not wands:
        return True, "No wand is paired, and none is needed. To add one, run `voicegame wand pair`."
    if not HAS_EVDEV and not all(each.is_port for each in identities):
        return False, evdev_cure()
    present = {device.identity: device for device in finder.devices() + find_ports(identities)}
    found = match(dict(enumerate(identities)), present)
    for index, identity in enumerate(identities):
        if index not in found:
            if finder.forbidden and not identity.is_port:
                return False, permission_cure(finder.forbidden[0], "input")
            return False, f"Wand {index + 1}, the {wands[index].kind}, is missing. Plug it in."
        path = present[found[index]].paths[0]
        if identity.is_port and not os.access(path, os.R_OK | os.W_OK):
            return False, permission_cure(path, "dialout")
    ready = (f"Wand {number}, the {wand.kind}, is ready." for number, wand in enumerate(wands, 1))
    return True, " ".join(ready)


def evdev_cure() -> str:
    if sys.platform != "linux":
        return "USB wands need Linux. Here, use the keyboard's keys or a serial wand."
    install = f"{shlex.quote(sys.executable)} -m pip install evdev"
    return (
        "USB wands need Linux and evdev, which is not installed. "
        f"Run `sudo apt install gcc python3-dev`, then `{install}`."
    )


def permission_cure(path: str, usual_group: str) -> str:
    if sys.platform != "linux":
        return f"You may not open {path}. Close any other program that uses it."
    try:
        group = Path(path).group() if Path(path).stat().st_gid else usual_group
    except (OSError, KeyError):
        group = usual_group
    command = shlex.join(["sudo", "usermod", "-aG", group, getpass.getuser()])
    return f"You may not open {path}. Run `{command}`, then restart the computer."


def opening_cure(device: Device, error: OSError) -> str:
    """Why a device that is plugged in could not be used."""
    path = device.paths[0]
    if error.errno in (errno.EACCES, errno.EPERM):
        return permission_cure(path, "dialout" if device.identity.is_port else "input")
    if error.errno in (errno.EBUSY, errno.EAGAIN):
        return f"Another program is using {path}. If it is the game, stop it first."
    cause = os.strerror(error.errno) if error.errno else "it is not a serial port"
    return f"Cannot open {path}: {cause}. Check the path and the cable."
