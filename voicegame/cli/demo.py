"""`voicegame demo`"""

import argparse
import secrets
import sys

from voicegame.cli.options import add_config, add_game, add_model, add_out, settings_from
from voicegame.engine.catalogue import games
from voicegame.engine.request import Request
from voicegame.frontends.record import print_caption, print_json
from voicegame.frontends.script.players import Players
from voicegame.frontends.script.room import open_room
from voicegame.speech.asr.selection import model_for
from voicegame.store.config.layers import changed


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_game(parser, list(games()))
    add_out(parser)
    add_config(parser)
    add_model(parser)


def run(arguments: argparse.Namespace) -> int:
    # The scripted players talk, whatever the family's own players use.
    settings = changed(settings_from(arguments), microphone=None, switches=0)
    seed = secrets.randbelow(10**9) if arguments.seed is None else arguments.seed
    request = Request(arguments.game, arguments.players, seed)
    record = print_json if arguments.json else print_caption
    with open_room(settings, request, model_for(settings), record, arguments.out) as room:
        players = Players(room, seed)
        room.session.start()
        players.play_a_game()
    written = f", written to {arguments.out}" if arguments.out else ""
    print(f"{room.session.now_s / 60:.1f} minutes of play{written}.", file=sys.stderr)
    return 0
