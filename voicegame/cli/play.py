"""`voicegame play`"""

import argparse
import os
import re
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import cache, partial
from typing import TYPE_CHECKING, NoReturn

from voicegame.cli.options import add_config, add_game, add_model, settings_from
from voicegame.engine.catalogue import games
from voicegame.engine.request import Request
from voicegame.errors import UserError
from voicegame.frontends.port import Port
from voicegame.frontends.record import print_caption, print_json
from voicegame.frontends.storage import Disk
from voicegame.frontends.terminal.console import play_typed
from voicegame.speech.asr.model import SpeechModel
from voicegame.speech.asr.selection import model_for
from voicegame.store.config.layers import changed
from voicegame.system.lock import only_copy
from voicegame.system.logs import start_logging

if TYPE_CHECKING:
    from voicegame.frontends.screen.screen import Screen

_RESUME = re.compile("--r(e(s(u(me?)?)?)?)?")  # argparse takes any beginning of it
IN_A_BROWSER = "`voicegame play --screen` makes a browser the speaker and the microphone."
WITHOUT_SOUND = (
    f"With no sound, try `voicegame play --text` or `voicegame demo --out game.wav`. {IN_A_BROWSER}"
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_game(parser, list(games()))
    add_config(parser)
    add_model(parser)
    flag = partial(parser.add_argument, action="store_true")
    flag("--resume", help="go on with the unfinished game")
    flag("--narration-only", help="play so that nothing needs sight")
    flag("--text", help="type the answers and read the narration, with no audio")
    flag("--screen", help="show the table in a browser too, and print its address")
    flag("--shelf", help='sleep until "let\'s play", and go back to sleep afterwards')
    flag("--explain", help="show the words of each utterance, and why they were taken or not")
    flag("--or-text", help="on a terminal with no sound card, carry on as typed play")


def run(arguments: argparse.Namespace) -> int:
    settings = settings_from(arguments)
    if arguments.narration_only:
        settings = changed(settings, narration_only=True)
    request = Request(
        arguments.game, arguments.players, arguments.seed, arguments.resume, arguments.shelf
    )
    request.check()
    model: Callable[[], SpeechModel] = cache(partial(model_for, settings))
    if settings.model:
        model()
    with only_copy(), ExitStack() as stack:
        start_logging()
        if not (arguments.text or settings.model):  # it loads while the sound card opens
            model = stack.enter_context(ThreadPoolExecutor(1)).submit(model).result
        if _on_a_terminal() and not (arguments.text or arguments.json):
            from voicegame.system.downloads.offer import offer_voice

            settings = offer_voice(settings, arguments.config)
        port = Port(settings, lambda word: model().knows(word), request, Disk(arguments.config))
        screen = None
        if arguments.screen or settings.screen != "no":
            # With the screen off, the web server is never loaded.
            from voicegame.cli.screen import open_screen

            announce = print_json if arguments.json else print_caption
            screen = open_screen(port, arguments.config, model, announce)
            stack.enter_context(closing(screen))
        if arguments.text or not _play_aloud(port, model, arguments, screen):
            play_typed(port, arguments.json, screen)
    if screen and screen.parents.wants_restart:
        _start_again(arguments, bool(port.view().game) and port.ask.question.id != "wake")
    return 0


def _start_again(arguments: argparse.Namespace, is_under_way: bool) -> NoReturn:
    """Become a new copy of this command, which goes on with any game that was under way."""
    words = [word for word in sys.orig_argv[1:] if not _RESUME.fullmatch(word)]
    # With no game named, the new copy offers the save by itself.
    if is_under_way and (arguments.game or arguments.resume) and _can_resume(arguments):
        words.append("--resume")
    sys.stdout.flush()
    os.execv(sys.executable, [sys.executable, *words])


def _can_resume(arguments: argparse.Namespace) -> bool:
    """A save may not open with the new settings, as when its pictures have gone."""
    try:
        settings = settings_from(arguments)
        Port(settings, lambda _: True, Request(arguments.game, resume=True), Disk(arguments.config))
    except UserError:
        return False
    return True


def _play_aloud(
    port: Port,
    model: Callable[[], SpeechModel],
    arguments: argparse.Namespace,
    screen: "Screen | None",
) -> bool:
    """False if there is no sound card, and typed play is to stand in."""
    # Typed play starts quicker, and on more machines, without these.
    from voicegame.audio.device.card import NoSoundCardError
    from voicegame.frontends.speaker.live import play_live

    try:
        play_live(
            port, model, print_json if arguments.json else print_caption, arguments.explain, screen
        )
    except NoSoundCardError as error:
        if not (arguments.or_text and _on_a_terminal()):
            raise UserError(f"{error} {WITHOUT_SOUND}") from None
        print(f"voicegame: {error}\n{IN_A_BROWSER}\nCarrying on as typed play.\n", file=sys.stderr)
        return False
    return True


def _on_a_terminal() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())
