"""`voicegame service`: start the game at boot."""

import sys
from argparse import ArgumentParser, Namespace

from voicegame.cli.options import add_config, settings_from
from voicegame.errors import UserError
from voicegame.system.service import manager

if sys.platform == "linux":
    from voicegame.system.service.unit import player_account, unit_text


def add_arguments(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(
        dest="action", metavar="install|uninstall|status", required=True
    )
    install = actions.add_parser("install", help="start the game now, and at every boot")
    add_config(install)
    install.add_argument("--user", metavar="NAME", help="run the game as NAME, not as yourself")
    install.add_argument("--print", action="store_true", help="only print the systemd unit")
    actions.add_parser("uninstall", help="stop it, and keep the saves and settings")
    actions.add_parser("status", help="say whether it is running")


def run(arguments: Namespace) -> int:
    if sys.platform != "linux":
        raise UserError("The service needs Linux. Here, run `voicegame play --shelf` yourself.")
    if arguments.action == "status":
        running, sentence = manager.status()
        print(sentence)
        return 0 if running else 1
    if arguments.action == "install":
        _install(arguments)
    elif manager.is_installed():
        manager.uninstall()
        print("The game no longer starts at boot. Saves, settings and wands are kept.")
    else:
        print("The service is not installed, so there is nothing to remove.")
    return 0


def _install(arguments: Namespace) -> None:
    settings_from(arguments)  # a mistake is easier to see now than at boot
    account = player_account(arguments.user)
    unit = unit_text(account, arguments.config)
    if arguments.print:
        print(unit, end="")
        return
    manager.check_reach(account, arguments.config)
    manager.install(unit, account)
    print(f'The game is running as {account.pw_name}, and starts at boot. Say "let\'s play".')
