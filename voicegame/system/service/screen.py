"""The screen of the game that starts at boot: putting it on the network, and its address.

The settings and the keys belong to the service's user, so root runs this module as that user.
"""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from voicegame.errors import UserError
from voicegame.frontends.screen import network
from voicegame.frontends.screen.access import Keys
from voicegame.store.config.layers import read_settings
from voicegame.store.config.setter import set_setting

if TYPE_CHECKING:
    from pwd import struct_passwd


def parents_addresses(account: "struct_passwd", config: Path | None, turn_on: bool) -> list[str]:
    """By number if there is a network, and by name. None if the screen is not on the network."""
    if account.pw_uid == os.geteuid():
        return _addresses(config, turn_on)
    arguments = json.dumps([config and str(config.absolute()), turn_on])
    kept = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    done = subprocess.run(
        [sys.executable, "-P", "-m", __name__, arguments],
        user=account.pw_uid,
        group=account.pw_gid,
        extra_groups=os.getgrouplist(account.pw_name, account.pw_gid),
        env=kept | {"HOME": account.pw_dir},
        cwd="/",
        capture_output=True,
        text=True,
    )
    if done.returncode:
        raise UserError(done.stderr.strip().rpartition("\n")[2])
    return done.stdout.split()


def _addresses(config: Path | None, turn_on: bool) -> list[str]:
    if turn_on:
        set_setting("screen", "network", config)
    settings = read_settings(config)[0]
    if settings.screen != "network":
        return []
    port = settings.screen_port or network.spare_port() or network.USUAL_PORT
    hosts = filter(None, [network.home_address(), network.local_name()])
    return [f"http://{host}:{port}/parents/{Keys.load().parents}/" for host in hosts]


if __name__ == "__main__":
    named, wanted = json.loads(sys.argv[1])
    try:
        print(*_addresses(named and Path(named), wanted))
    except UserError as error:
        sys.exit(str(error))
