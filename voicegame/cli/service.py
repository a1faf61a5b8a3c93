"""`voicegame service`: start the game at boot."""

from argparse import ArgumentParser, Namespace

from voicegame.cli.options import add_config, settings_from
from voicegame.system.service import manager
from voicegame.system.service.unit import player_account, unit_text


def add_arguments(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="install|uninstall|status", required=True)
    install = actions.add_parser("install", help="start the game now, and at every boot")
    add_config(install)
    install.add_argument("--user", metavar="NAME", help="run the game as NAME, not as yourself")
    install.add_argument("--print", action="store_true", help="only print the systemd unit")
    install.set_defaults(action=_install)
    actions.add_parser("uninstall", help="stop it, and keep the saves and settings").set_defaults(
        action=_uninstall
    )
    actions.add_parser("status", help="say whether it is running").set_defaults(action=_status)


def run(arguments: Namespace) -> int:
    status: int = arguments.action(arguments)
    return status


def _install(arguments: Namespace) -> int:
    settings_from(arguments)  # a mistake is easier to see now than at boot
    account = player_account(arguments.user)
    unit = unit_text(account, arguments.config)
    if arguments.print:
        print(unit, end="")
        return 0
    manager.check_reach(account, arguments.config)
    manager.install(unit, account)
    print(f'The game is running as {account.pw_name}, and starts at boot. Say "let\'s play".')
    return 0


def _uninstall(_: Namespace) -> int:
    if not manager.is_installed():
        print("The service is not installed, so there is nothing to remove.")
        return 0
    manager.uninstall()
    print("The game no longer starts at boot. Saves, settings and wands are kept.")
    return 0


def _status(_: Namespace) -> int:
    running, sentence = manager.status()
    print(sentence)
    return 0 if running else 1
