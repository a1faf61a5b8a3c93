"""Checks to call from pytest: of a scripted audio test, and of a game."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from voicegame.engine.catalogue import GameType, games
from voicegame.frontends.script.runner import run_script
from voicegame.store.values import did_you_mean
from voicegame.testing.trial import Trial

__all__ = ["check_game", "check_script"]


def check_script(
    script: str | PathLike[str],
    *,
    model: str | PathLike[str] | None = None,
    out: str | PathLike[str] | None = None,
) -> list[dict[str, Any]]:
    """Play `script` and give its events. Raises AssertionError if an expectation is not met."""
    __tracebackhide__ = True
    events = run_script(Path(script), Path(model) if model else None, Path(out) if out else None)
    return [happened.as_json() for happened in events]


def check_game(
    game: GameType | str,
    *,
    plays: int = 12,
    seed: int = 0,
    settings: Mapping[str, object] | None = None,
) -> None:
    """Play a game's class, or the installed game of that name, at random.

    Raises AssertionError for the first fault, with the answers that led to it.
    """
    __tracebackhide__ = True
    if isinstance(game, str):
        if game not in games():
            raise AssertionError(f"`{game}` is not installed. {did_you_mean(game, games())}")
        game = games()[game]
    for number in range(seed, seed + plays):
        trial = Trial(game, number, settings or {})
        try:
            trial.play()
        except Exception as error:
            is_found = type(error) is AssertionError and error.args
            cause = str(error) if is_found else f"{type(error).__name__}: {error}"
            raise AssertionError(f"{cause}\n{trial.history()}") from error
