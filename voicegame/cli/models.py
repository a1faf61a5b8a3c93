"""`voicegame models`: list the speech models and voices, or fetch one."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from voicegame.cli.options import add_config, add_model, settings_from
from voicegame.errors import UserError
from voicegame.speech.asr.model import OFFICIAL, fetched_model_dir
from voicegame.speech.asr.selection import model_for, why_official
from voicegame.speech.tts.piper import voice_path, what_is_missing
from voicegame.store import paths
from voicegame.store.config.layers import remember
from voicegame.store.config.settings import Settings
from voicegame.system.downloads.model import fetch_model, official_model_works
from voicegame.system.downloads.progress import on_terminal
from voicegame.system.downloads.voice import fetch_voice, install_piper


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "action",
        nargs="?",
        type=str.lower,
        choices=("list", "fetch"),
        help="list what is here (the default), or fetch the official speech model",
    )
    summary = "with fetch: fetch the warm voice instead, install Piper, and turn it on"
    parser.add_argument("--voice", action="store_true", help=summary)
    add_config(parser)
    add_model(parser)


def run(arguments: Namespace) -> int:
    settings = settings_from(arguments)
    if arguments.action != "fetch":
        if arguments.voice:
            raise UserError("`--voice` goes with `fetch`. Run `voicegame models fetch --voice`.")
        _list(settings)
    elif arguments.voice:
        _fetch_voice(settings, arguments.config)
    else:
        _fetch_model(settings)
    return 0


def _list(settings: Settings) -> None:
    def show(name: str, in_use: bool, detail: object) -> None:
        print(f"  {name}{' (in use)' if in_use else ''}: {detail}")

    try:
        kind: str | None = model_for(settings).kind
    except UserError:
        if settings.model != OFFICIAL:  # that it is missing or damaged is listed below
            raise
        kind = None
    folder = fetched_model_dir()
    if kind == "official" or official_model_works():
        official = str(folder)
    else:
        state = "damaged" if folder.exists() else "not here"
        official = f"{state}. `voicegame models fetch` gets it, but the starter hears better."
    print("Speech models")
    if kind == "chosen":
        show("chosen", True, settings.model)
    show("starter", kind == "starter", paths.bundled("models/starter"))
    show("official", kind == "official", official)
    if kind is None:
        print("  The settings name the official model, so the game cannot start until it is here.")
    elif kind == "official" and not settings.model:
        print(f"  {why_official(settings)}")
    missing = what_is_missing()
    warm = settings.voice == "piper" and not missing
    print("Voices")
    show("piper", warm, missing or voice_path())
    show("espeak", not warm, "needs no download")


def _fetch_model(settings: Settings) -> None:
    if not official_model_works():
        fetch_model(settings.narration_only)
    print(f"The official speech model is in {fetched_model_dir()}.")
    if settings.model != OFFICIAL:
        print(
            "It knows more words than the starter but hears less well, so it is used only for "
            "pictures that need it.\nTo use it always, run `voicegame config set model official`."
        )


def _fetch_voice(settings: Settings, config: Path | None) -> None:
    fetch_voice(on_terminal(settings.narration_only))
    install_piper()
    try:
        remember(config, voice="piper")
    except OSError as error:
        cure = "Set `voice: piper` in the config"
        raise UserError(f"The voice is here, but cannot be turned on: {error}. {cure}.") from None
    print("The warm voice is on. You will hear it the next time you play.")
