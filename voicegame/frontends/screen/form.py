"""The settings as the parents' page lists them."""

from dataclasses import asdict

from voicegame.frontends.screen.page import Json
from voicegame.store.config.about import about
from voicegame.store.config.settings import Settings


def form(settings: Settings) -> Json:
    """Each setting as it would be typed, with what its field says of it."""
    values = settings.as_written()
    del values["version"], values["players"]
    values["quiet_hours"] = values["quiet_hours"] or "off"
    fields = [
        {"key": key, "value": _typed(key, value), **asdict(about(settings, key))}
        for key, value in values.items()
    ]
    return {"players": [player.model_dump() for player in settings.players], "settings": fields}


def _typed(key: str, value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{value * 100:g}%" if key.endswith("_volume") else f"{value:g}"
    return "" if value is None else str(value)
