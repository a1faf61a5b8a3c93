"""`voicegame service`: start the game at boot."""

import sys
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from functools import partial

from voicegame.cli.options import add_config, settings_from
from voicegame.errors import UserError
from voicegame.system.prompt import is_yes, read_line
from voicegame.system.service import manager

if sys.platform == "linux":
    from voicegame.system.service.unit import player_account, unit_text

ANSWER_S = 60
_OFFER = (
    "Put the screen on the home network? A phone can then change the settings, and a tablet can "
    "show the game.\nOnly someone with its address or its code gets in. [Y/n] "
)


def add_arguments(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(
        dest="action", metavar="install|uninstall|status", required=True
    )
    install = actions.add_parser("install", help="start the game now, and at every boot")
    add_config(install)
    install.add_argument("--user", metavar="NAME", help="run the game as NAME, not as yourself")
    install.add_argument("--print", action="store_true", help="only print the systemd unit")
    summary = "put the screen on the home network, or leave it as it is, without asking"
    install.add_argument("--screen", action=BooleanOptionalAction, help=summary)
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
    manager.need_systemd()
    from voicegame.system.service.screen import parents_addresses  # other actions need none of it

    addresses = partial(parents_addresses, account, arguments.config)
    if not addresses(turn_on=False) and _wants_screen(arguments.screen):
        addresses(turn_on=True)
    manager.install(unit, account)
    print(f'The game is running as {account.pw_name}, and starts at boot. Say "let\'s play".')
    _show(addresses(turn_on=False))  # only now is it known which port the game has taken


def _wants_screen(flag: bool | None) -> bool:
    if flag is not None or not (sys.stdin and sys.stdin.isatty()):
        return bool(flag)
    print(_OFFER, end="", flush=True)
    answer = read_line(ANSWER_S)  # with nobody there, no port is opened
    return answer is not None and is_yes(answer)


def _show(addresses: list[str]) -> None:
    if not addresses:
        print("For a page of settings on your phone, run this again with `--screen`.")
        return
    import segno

    print("Scan this with your phone, and bookmark the page. Everything else can be done there.")
    segno.make(addresses[0], error="l").terminal(compact=True, border=2)
    print("The page for parents is at", "\nor at ".join(addresses))
