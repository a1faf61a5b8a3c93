"""The any-time commands that change a setting."""

from collections.abc import Sequence

from pydantic import JsonValue

from voicegame.store.config.settings import WORDINESS, Settings

_VOLUMES = (0.2, 0.4, 0.6, 0.8, 1.0)  # never silent, or nobody would hear how to undo it
_SPEEDS = (0.5, 0.6, 0.7, 0.85, 1.0, 1.2, 1.5, 2.0, 2.5, 3.0)
_PATIENCE = (0.5, 1.0, 2.0, 4.0, 8.0)
_SCAN_SECONDS = (0.5, 1.0, 1.5, 2.0, 3.0, 5.0, 8.0, 12.0, 20.0)
_STEPS: dict[str, Sequence[float]] = {
    "voice_volume": _VOLUMES,
    "sound_volume": _VOLUMES,
    "speed": _SPEEDS,
    "patience": _PATIENCE,
    "scan_seconds": _SCAN_SECONDS,
}
_MOVES: dict[str, tuple[int, *tuple[str, ...]]] = {
    "louder": (1, "voice_volume", "sound_volume"),
    "quieter": (-1, "voice_volume", "sound_volume"),
    "sounds louder": (1, "sound_volume"),
    "sounds quieter": (-1, "sound_volume"),
    "faster": (1, "speed"),
    "slower": (-1, "speed"),
    "wait longer": (1, "patience", "scan_seconds"),
    "wait less": (-1, "patience", "scan_seconds"),
}
ADJUSTMENTS = (*_MOVES, "talk more", "talk less", "no hurry")


def adjustment(command: str, settings: Settings) -> dict[str, JsonValue]:
    """What `command` changes: nothing, if it can go no further."""
    wanted: dict[str, JsonValue]
    if command == "no hurry":
        wanted = {"patience": 0.0}
    elif command in ("talk more", "talk less"):
        level = WORDINESS.index(settings.wordiness) + (1 if command == "talk more" else -1)
        wanted = {"wordiness": WORDINESS[min(max(level, 0), len(WORDINESS) - 1)]}
    else:
        direction, *keys = _MOVES[command]
        wanted = {key: _step(key, getattr(settings, key), direction > 0) for key in keys}
    return {key: value for key, value in wanted.items() if value != getattr(settings, key)}


def _step(key: str, value: float, up: bool) -> float:
    if key == "patience" and not value:  # off is the longest wait of all
        return value if up else 1.0
    if up:
        return min((step for step in _STEPS[key] if step > value), default=value)
    return max((step for step in _STEPS[key] if step < value), default=value)
