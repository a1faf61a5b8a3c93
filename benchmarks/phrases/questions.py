"""Real games, each brought to one of its questions."""

import random
from collections.abc import Callable
from typing import Any

from tests.rigs.typed import Typed


def _reach(game: str | None, players: int | None, id: str, *needed: str) -> Any:
    """A game that has just asked this question, with these among the choices."""
    for seed in range(1, 50):
        play, rng = Typed(game, players, seed), random.Random(seed)
        while not play.port.finished:
            if play.ask["id"] == id and set(needed) <= set(play.ask["choices"]):
                return play
            play.answer(rng)
    raise LookupError(f"No game asked `{id}` with {needed}.")


def _after(play: Any, *lines: str) -> Any:
    play.type(*lines)
    return play


def _again() -> Any:
    play = _after(Typed(), "fairy", "two", "puppy", "tiger", "rose", "puppy")
    play.play_out()
    return play


_CORNERS = ("pond", "castle", "garden", "waterfall")
QUESTIONS: dict[str, Callable[[], Any]] = {
    "game": lambda: _reach(None, None, "game"),
    "players": lambda: _reach("firefly", None, "players"),
    "animal": lambda: _reach("firefly", None, "animal"),
    "length": lambda: _reach("firefly", None, "length"),
    "roll": lambda: _reach("firefly", 2, "roll"),
    "practice": lambda: _after(_reach("firefly", 2, "roll"), "practise"),
    "touch": lambda: _reach("firefly", 2, "touch", *_CORNERS),
    "any": lambda: _reach("firefly", 2, "touch", *_CORNERS),
    "swap": lambda: _reach("firefly", 2, "swap", "pond"),
    "fairy": lambda: _reach("fairy", None, "fairy"),
    "starter": lambda: _after(Typed("fairy"), "two", "puppy", "tiger", "rose"),
    "ready": lambda: _reach("fairy", 2, "ready"),
    "done": lambda: _reach("fairy", 2, "done"),
    "guess": lambda: _reach("fairy-contest", 3, "guess"),
    "confirm": lambda: _after(Typed("fairy", 2, all_air_cards=True), "ready", "done", "candle"),
    "who": lambda: _reach("fairy-contest", 3, "who", "puppy"),
    "steal_player": lambda: _reach("fairy-contest", 3, "steal_player", "tiger"),
    "steal_place": lambda: _reach("fairy-contest", 3, "steal_place", "2"),
    "again": _again,
    "paused": lambda: _after(_reach("firefly", 2, "touch"), "pause"),
}
# Not every answer is on offer at these.
_WITH_CHOICE = {"swap": ("firefly", 2), "steal_player": ("fairy-contest", 3)}


def asking(question: str, meant: str = "") -> Any:
    """A game that has just asked that question, with what is meant among the choices."""
    if question in _WITH_CHOICE and meant in (*_CORNERS, "tiger", "dolphin"):
        return _reach(*_WITH_CHOICE[question], question, meant)
    return QUESTIONS[question]()
