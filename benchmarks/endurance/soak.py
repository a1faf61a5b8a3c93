"""Many spoken games in one process and one session: memory, threads and open files."""

import argparse
import os
import tempfile
from collections import Counter
from pathlib import Path

from benchmarks.support.processes import family, memory_mb
from voicegame.audio.messages import Fault
from voicegame.engine.events import Event, Started
from voicegame.engine.request import Request
from voicegame.frontends.script.players import Players
from voicegame.frontends.script.room import open_room
from voicegame.frontends.storage import Disk
from voicegame.speech.asr.model import load_model
from voicegame.store.config.settings import Settings
from voicegame.system.memory import use_less_memory

BASELINE_GAME = 20
ECHO_EVERY = 10  # cancelling an echo takes most of a game's time


def footprint() -> tuple[float, int, int]:
    """Megabytes, threads and open files, of this process and its children."""
    processes = [Path(f"/proc/{pid}") for pid in family(os.getpid())]
    threads, files = (
        sum(len([*(p / part).iterdir()]) for p in processes) for part in ("task", "fd")
    )
    return memory_mb(os.getpid()), threads, files


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    arguments = parser.parse_args()
    use_less_memory()  # as the command does
    played: Counter[str] = Counter()

    def record(happened: Event) -> None:
        if isinstance(happened, Started):
            played[happened.game] += 1

    settings, model, marks = Settings(speed=3, wordiness="brief"), load_model(None), []
    with tempfile.TemporaryDirectory() as state:
        os.environ["XDG_STATE_HOME"] = os.environ["XDG_CONFIG_HOME"] = state
        with open_room(
            settings, Request(seed=0, shelf=True), model, record, None, Disk(None)
        ) as room:
            players = Players(room, seed=0)
            room.session.start()
            for game in range(1, arguments.games + 1):
                room.echo = 0.3 if game % ECHO_EVERY == 0 else 0.0
                room.session.handle(Fault("speaker", None))  # so that the echo is measured anew
                players.play_a_game()
                if game % BASELINE_GAME == 0 or game == arguments.games:
                    marks.append(footprint())
                    memory, threads, files = marks[-1]
                    print(
                        f"game {game}: {memory:.1f} MB, {threads} threads, {files} files",
                        flush=True,
                    )
    print(f"{room.session.now_s / 3600:.1f} hours of play: {dict(played)}")
    print(f"{players.spoken} answers, of which {players.repeated} were a second try or a yes or no")
    print(f"memory after the last game: {marks[-1][0] / marks[0][0]:.3f} of that at the first mark")


if __name__ == "__main__":
    main()
