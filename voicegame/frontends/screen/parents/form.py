"""The settings as the page shows them: a control for each, in a parent's words."""

from typing import Any

from voicegame.frontends.screen.page import Json
from voicegame.frontends.screen.parents.words import WORDS, in_plain_words, message
from voicegame.speech.tts.piper import what_is_missing
from voicegame.store.config.about import about
from voicegame.store.config.settings import Settings


def form(settings: Settings) -> list[Json]:
    """Every setting but the players. Those of a plug-in come last."""
    values = settings.as_written()
    del values["version"], values["players"]
    keys = dict.fromkeys([*(key for key in WORDS["settings"] if key in values), *values])
    return [_field(settings, key, _typed(key, values[key])) for key in keys]


def field(settings: Settings, key: str) -> Json | None:
    return next((each for each in form(settings) if each["key"] == key), None)


def cure_for(key: str) -> str | None:
    """What a parent should give for one of the page's own controls."""
    own = WORDS["settings"].get(key, {})
    if "slider" in own:
        least, most, _, unit = own["slider"]
        return message("out of range", least=least, most=most, unit=unit)
    if own.get("control") == "hours":
        return message("bad hours")
    is_picked = "options" in own or (own and "otherwise" not in own)
    return own.get("cure") or (message("not an option") if is_picked else None)


def what_to_type(key: str) -> str | None:
    """For a line of the file, where the reader's own cure does not give the range."""
    if not (slider := WORDS["settings"][key].get("slider")):
        return None
    least, most, _, unit = slider
    return message("type a number", least=least, most=most, unit=unit if unit == "%" else "")


def note_on(settings: Settings, key: str) -> str:
    """Why a setting will not do what a parent expects of it, if it will not."""
    value = getattr(settings, key)
    if key == "voice" and value == "piper" and what_is_missing():
        return message("voice missing")
    if key == "secret" and value == "earpiece" and not settings.earpiece:
        return message("no earpiece")
    return message("silent") if key in ("top_volume", "voice_volume") and not value else ""


def _field(settings: Settings, key: str, value: str) -> Json:
    described = about(settings, key)
    own: dict[str, Any] = WORDS["settings"].get(key) or {
        "under": described.group,
        "label": key.replace("_", " ").capitalize(),
        "help": described.meaning and in_plain_words(described.meaning),
        "options": {each: each.capitalize() for each in described.options},
    }
    options, slider = dict(own.get("options", {})), own.get("slider")
    if isinstance(getattr(settings, key), bool) and described.options == ("yes", "no"):
        control, options = "switch", {"yes": message("on"), "no": message("off")}
    else:
        control = own.get("control") or ("slider" if slider else "choice" if options else "text")
    if options and value not in options:  # it was set in the file
        options[value] = own.get("other", "{value}").format(value=value)
    return {
        "key": key,
        "under": own["under"],
        "label": own["label"],
        "help": own.get("help", ""),
        "note": note_on(settings, key),
        "control": control,
        "options": list(options.items()),
        "slider": slider,
        "value": value,
        "shown": options.get(value) or value or own.get("otherwise") or message("off"),
        "counts": described.counts,
    }


def _typed(key: str, value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{value * 100:g}%" if key.endswith("_volume") else f"{value:g}"
    return "" if value is None else str(value)
