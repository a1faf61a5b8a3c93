"""`voicegame play`"""

import argparse
import sys
from functools import cache, partial

from voicegame.cli.options import add_config, add_game, add_model, settings_from
from voicegame.engine.catalogue import games
from voicegame.engine.setup import Request
from voicegame.errors import UserError
from voicegame.frontends.port import Port
from voicegame.frontends.record import print_caption, print_json
from voicegame.frontends.storage import Disk
from voicegame.frontends.terminal.console import play_typed
from voicegame.speech.asr.model import SpeechModel, fetched_model_dir, load_model
from voicegame.store.config import changed
from voicegame.system.lock import only_copy
from voicegame.system.logs import start_logging

WITHOUT_SOUND = "With no sound, try `voicegame play --text` or `voicegame demo --out game.wav`."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_game(parser, list(games()))
    add_config(parser)
    add_model(parser)
    flag = partial(parser.add_argument, action="store_true")
    flag("--resume", help="go on with the unfinished game")
    flag("--narration-only", help="play so that nothing needs sight")
    flag("--text", help="type the answers and read the narration, with no audio")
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
    model = cache(partial(load_model, settings.model))
    if settings.model:
        model()
    with only_copy():
        start_logging()
        if _on_a_terminal() and not (arguments.text or arguments.json):
            from voicegame.system.downloads.offer import offer_downloads

            is_starter = model().kind == "starter"
            settings = offer_downloads(settings, arguments.config, is_starter)
            if is_starter and fetched_model_dir().exists():
                model.cache_clear()
        port = Port(settings, lambda word: model().knows(word), request, Disk(arguments.config))
        if arguments.text or not _play_aloud(port, model(), arguments):
            play_typed(port, arguments.json)
    return 0


def _play_aloud(port: Port, model: SpeechModel, arguments: argparse.Namespace) -> bool:
    """False if there is no sound card, and typed play is to stand in."""
    # Typed play starts quicker, and on more machines, without these.
    from voicegame.audio.card import NoSoundCardError
    from voicegame.frontends.speaker.live import play_live

    try:
        play_live(port, model, print_json if arguments.json else print_caption, arguments.explain)
    except NoSoundCardError as error:
        if not (arguments.or_text and _on_a_terminal()):
            raise UserError(f"{error} {WITHOUT_SOUND}") from None
        print(f"voicegame: {error}\nCarrying on as typed play.\n", file=sys.stderr)
        return False
    return True


def _on_a_terminal() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())
