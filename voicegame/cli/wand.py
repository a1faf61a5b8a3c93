"""`voicegame wand`: pair, test or forget a wand."""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing, suppress
from pathlib import Path
from queue import Empty, SimpleQueue

from voicegame.audio.messages import Inbox
from voicegame.cli.options import add_config, settings_from
from voicegame.engine.inputs import WandMove
from voicegame.errors import UserError
from voicegame.system.announcer import Announcer
from voicegame.system.service.manager import RESTART_HINT, is_installed
from voicegame.wand.hub import Wands
from voicegame.wand.pairing.paired import CORNERS, load_wands, save_wands
from voicegame.wand.pairing.scanner import DeviceScanner
from voicegame.wand.pairing.status import wand_status
from voicegame.wand.pairing.wizard import PairingWizard
from voicegame.wand.transport.device import match
from voicegame.wand.transport.keys import terminal

_TEST_ENDS_AFTER_S = 30
_HOW_TO_PLAY = {
    "air mouse": "Flick it towards a corner, and press to touch. Shake it to roll.",
    "buttons": "Each corner's button touches its firefly.",
    "switch": "Press the first button to hear the choices, and again to pick one.",
    "tag reader": "Touch a corner's tag to touch its firefly.",
    "serial wand": "",
}
_SEEN = {
    "aim": "a flick to the {corner}",
    "touch": "the {corner}",
    "press": "a press",
    "shake": "a shake",
    "move": "moving",
    "plugged": "plugged in",
}


def add_arguments(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="pair|test|forget", required=True)
    pair = actions.add_parser("pair", help="pair a wand, by following the speaker's voice")
    pair.add_argument("--serial", type=Path, metavar="PATH", help="a home-made wand's port")
    pair.set_defaults(action=_pair)
    test = actions.add_parser("test", help="say what the paired wands do")
    test.set_defaults(action=_test)
    forget = actions.add_parser("forget", help="forget one wand, or all")
    forget.add_argument("number", type=int, nargs="?", help="from 1, in the order paired")
    forget.set_defaults(action=_forget)
    for action in (pair, test):
        add_config(action)


def run(arguments: Namespace) -> int:
    status: int = arguments.action(arguments)
    return status


def _pair(arguments: Namespace) -> int:
    settings, wands = settings_from(arguments), load_wands()
    with Announcer(settings) as announcer:
        try:
            with closing(DeviceScanner(arguments.serial)) as scanner:
                scanner.start()
                wand = PairingWizard(scanner, announcer.say).learn()
                present = scanner.present | {wand.identity}
            places = match(dict(enumerate(old.identity for old in wands)), present)
            index = next((i for i in places if places[i] == wand.identity), len(wands))
            save_wands([*wands[:index], wand, *wands[index + 1 :]])
        except UserError as error:
            announcer.speak(f"I could not pair a wand. {error}")
            raise
        finally:
            _drop_typing()
        announcer.say(f"Wand {index + 1} is paired. {_HOW_TO_PLAY[wand.kind]}".strip())
    return _done()


def _drop_typing() -> None:
    """Until it is paired, a wand types into the terminal, and the shell would run that."""
    if sys.stdin and sys.stdin.isatty():
        terminal().drop_typing()


def _test(arguments: Namespace) -> int:
    settings = settings_from(arguments)
    if not load_wands():
        raise UserError("No wand is paired. Run `voicegame wand pair`.")
    inbox: Inbox = SimpleQueue()
    with Announcer(settings) as announcer, closing(Wands(inbox)) as wands:
        wands.start()
        announcer.say(" ".join(wands.troubles.values()) or wand_status()[1])
        announcer.say(f"Try it now. I stop after {_TEST_ENDS_AFTER_S} seconds of nothing.")
        moved = set()
        with suppress(Empty, KeyboardInterrupt):
            while isinstance(move := inbox.get(timeout=_TEST_ENDS_AFTER_S), WandMove):
                if move.gesture == "move":
                    if move.wand in moved:
                        continue
                    moved.add(move.wand)
                corner = "" if move.corner is None else CORNERS[move.corner]
                seen = _SEEN.get(move.gesture, move.gesture).format(corner=corner)
                announcer.say(f"Wand {move.wand + 1}: {seen}.", corner)
        return 0 if len(wands.plugged_in) == wands.count else 1


def _forget(arguments: Namespace) -> int:
    number = arguments.number
    if number is None:
        save_wands([])
        print("No wand is paired now.")
        return _done()
    wands = load_wands()
    if not 1 <= number <= len(wands):
        raise UserError(f"There is no wand {number}. `voicegame wand test` lists them.")
    save_wands(wands[: number - 1] + wands[number:])
    print(f"Wand {number} is forgotten." + " Those after it move up." * (number < len(wands)))
    return _done()


def _done() -> int:
    if is_installed():
        print(RESTART_HINT)
    return 0
