"""How often simulated children of several strengths beat a robot that adjusts between games."""

import argparse
import random
from typing import Any

from voicegame.engine.game import Plan
from voicegame.engine.scene import Reply
from voicegame.engine.table import Seat, Table
from voicegame.games.firefly.game import Firefly
from voicegame.store.config.layers import settings_type

SKILLS = (0.1, 0.3, 0.5, 0.7, 0.9)  # the chance that she knows; otherwise she guesses


def win_rate(skill: float, games: int, robot: str) -> float:
    table, rng = Table(settings_type().model_validate({"robot": robot}), bool), random.Random(1)
    memory: dict[str, Any] = {}
    wins = 0
    for seed in range(games):
        game = Firefly.new(table, Plan([Seat("child")], seed, {"length": "short"}, memory))
        game.begin()
        while question := game.question():
            known = question.best if rng.random() < skill else None
            game.play(Reply(known or rng.choice(question.choices).answer))
        memory = game.memory(memory)
        wins += game.rules.now.scores["child"] >= game.rules.now.scores["robot"]
    return wins / games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    games = parser.parse_args().games
    for skill in SKILLS:
        auto, easy = (win_rate(skill, games, robot) for robot in ("auto", "easy"))
        print(f"knows {skill:.0%}: wins {auto:.0%} against auto, and {easy:.0%} against easy")


if __name__ == "__main__":
    main()
