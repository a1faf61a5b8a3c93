"""How long a turn takes in `voicegame demo GAME --players 3`, and the narrator's share of it."""

import argparse
from collections import Counter

from voicegame.audio.messages import BLOCK_S
from voicegame.engine.events import Event
from voicegame.engine.request import Request
from voicegame.frontends.script.players import Players
from voicegame.frontends.script.room import open_room
from voicegame.speech.asr.model import load_model
from voicegame.store.config.layers import settings_type

GAMES = ("firefly", "fairy", "fairy-contest")


def play(game: str, seed: int) -> Counter[str]:
    """Blocks of the whole demo, blocks in which the narrator was busy, and turns."""
    tally: Counter[str] = Counter()

    def record(happened: Event) -> None:
        fields = happened.as_json()
        tally["turns"] += happened.TYPE in ("rolled", "drawn") and fields.get("kind") != "reward"

    request = Request(game, 3, seed)
    with open_room(settings_type()(), request, load_model(None), record, None) as room:
        session, handle = room.session, room.session.handle

        def counted(block: object) -> None:
            tally.update(all=1, narrator=session.narrator.busy)
            handle(block)

        session.handle = counted  # type: ignore[assignment, method-assign]
        players = Players(room, seed)
        session.start()
        players.play_a_game()
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=GAMES)
    parser.add_argument("--seeds", type=int, default=4)
    arguments = parser.parse_args()
    for game in arguments.games:
        total = sum((play(game, seed) for seed in range(1, arguments.seeds + 1)), Counter[str]())
        seconds, share = total["all"] * BLOCK_S / total["turns"], total["narrator"] / total["all"]
        print(f"{game}: {seconds:.1f} s a turn over {total['turns']} turns; narrator {share:.0%}")


if __name__ == "__main__":
    main()
