"""The settings as the parents' page lists them, and when a change to each one counts."""

import re
from collections.abc import Iterator

from voicegame.frontends.screen.page import Json
from voicegame.store import paths
from voicegame.store.config.hours import written
from voicegame.store.config.settings import WORDINESS, Settings

AT_ONCE, NEXT_GAME, RESTART = "at once", "from the next game", "after a restart"
_COUNTS = {
    **dict.fromkeys(("speed", "wordiness", "quiet_hours", "narration_only", "undo"), AT_ONCE),
    **dict.fromkeys(("voice_volume", "sound_volume", "music_volume", "top_volume"), AT_ONCE),
    **dict.fromkeys(("patience", "scan_seconds", "auto_roll", "secret"), AT_ONCE),
    **dict.fromkeys(("players", "player_count", "name_the_light", "robot"), NEXT_GAME),
    "all_air_cards": NEXT_GAME,
}
_OPTIONS = {
    "voice": ("espeak", "piper"),
    "wordiness": WORDINESS,
    "switches": ("0", "1", "2"),
    "undo": ("yes", "no", "always"),
    "robot": ("auto", "easy", "medium", "hard"),
    "secret": ("whisper", "book", "earpiece", "screen"),
    "screen": ("no", "yes", "network"),
}
_HEADING = re.compile(r"# ([^.\n]+)\.")
_EXPLAINED = re.compile(r"(?m)^(\w+):[^#\n]*# (.*(?:\n +# .*)*)")


def when_it_counts(key: str) -> str:
    """Whatever was read as play began, such as a device or a plug-in's setting, needs a restart."""
    return _COUNTS.get(key, RESTART)


def form(settings: Settings) -> Json:
    """Each setting as it would be typed, with its heading and meaning from `config.yaml`."""
    explained = dict(_explanations())
    values = settings.model_dump(mode="json", exclude={"version", "players"})
    values["quiet_hours"] = written(settings.quiet_hours) if settings.quiet_hours else "off"
    fields = [
        {
            "key": key,
            "value": f"{value * 100:g}%" if key.endswith("_volume") else _typed(value),
            "options": _OPTIONS.get(key, ("yes", "no") if isinstance(value, bool) else ()),
            "counts": when_it_counts(key),
            **explained.get(key, {"group": "Other games", "meaning": ""}),
        }
        for key, value in values.items()
    ]
    return {"players": [player.model_dump() for player in settings.players], "settings": fields}


def _explanations() -> Iterator[tuple[str, Json]]:
    for paragraph in paths.bundled("config.yaml").read_text("utf-8").split("\n\n"):
        heading = _HEADING.match(paragraph)
        for key, comment in _EXPLAINED.findall(paragraph):
            meaning = re.sub(r"\n +#", "", comment)
            yield key, {"group": heading[1] if heading else "Settings", "meaning": meaning}


def _typed(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:g}" if isinstance(value, float) else "" if value is None else str(value)
