"""Kills typed games at random moments, and checks each resumed game against an unbroken one."""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from voicegame.engine.catalogue import games

PLAY = [sys.executable, "-m", "voicegame", "play", "--text", "--json"]
SAVES = ("save.json", "save.previous.json")
Json = dict[str, Any]


def answer(ask: Json, number: int) -> str:
    """The same in the broken game as in the unbroken one."""
    return str(random.Random(number).choice(list(ask["choices"].values())))


def events(process: "subprocess.Popen[str]") -> Iterator[Json]:
    assert process.stdout
    for line in process.stdout:
        if line.endswith("\n"):
            yield json.loads(line)


def start(arguments: list[str], state: Path) -> "subprocess.Popen[str]":
    env = os.environ | {"XDG_STATE_HOME": str(state), "XDG_CONFIG_HOME": str(state)}
    pipe = subprocess.PIPE
    return subprocess.Popen([*PLAY, *arguments], stdin=pipe, stdout=pipe, text=True, env=env)


def saved(state: Path) -> Json:
    """The state that a resume will read."""
    newest = next(path for name in SAVES if (path := state / "voicegame" / name).exists())
    content: Json = json.loads(newest.read_text())["state"]
    return content


def unbroken(arguments: list[str], state: Path) -> list[tuple[Json, Json]]:
    """Each question, with what was saved before it."""
    asks: list[tuple[Json, Json]] = []
    with start(arguments, state) as process:
        for event in events(process):
            if event["type"] == "ask":
                asks.append((event, saved(state)))
                print(answer(event, len(asks) - 1), file=process.stdin, flush=True)
    return asks


def broken(arguments: list[str], state: Path, asks: list[tuple[Json, Json]]) -> Iterator[bool]:
    """Yields, for each kill, whether it came in the middle of a save."""
    rng, last_seen = random.Random(" ".join(arguments)), -1
    while last_seen < len(asks) - 2:
        # The kill may have come after a save, and before its question was written.
        at = 0 if last_seen < 0 else last_seen + (saved(state) != asks[last_seen][1])
        assert last_seen < 0 or saved(state) == asks[at][1], "the save is not the last question's"
        with (
            suppress(BrokenPipeError),
            start(["--resume"] if last_seen >= 0 else arguments, state) as process,
        ):
            killer = threading.Timer(rng.uniform(0, 0.2), process.kill)
            for event in (event for event in events(process) if event["type"] == "ask"):
                assert event == asks[at][0], "the game went on differently"
                if not killer.ident:
                    killer.start()
                last_seen, at = at, at + 1
                if last_seen < len(asks) - 1:
                    print(answer(event, last_seen), file=process.stdin, flush=True)
        assert process.wait() == -9, "the game did not resume"
        yield not (state / "voicegame" / SAVES[0]).exists()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    wanted, kills, seed = parser.parse_args().kills, list[bool](), 0
    while len(kills) < wanted or seed < len(games()):
        arguments = [list(games())[seed % len(games())], "--players", "3", "--seed", str(seed)]
        with tempfile.TemporaryDirectory() as folder:
            asks = unbroken(arguments, Path(folder) / "unbroken")
            kills += broken(arguments, Path(folder) / "broken", asks)
        seed += 1
    print(
        f"{len(kills)} kills in {seed} games, {sum(kills)} of them in mid-save. No game was lost."
    )


if __name__ == "__main__":
    main()
