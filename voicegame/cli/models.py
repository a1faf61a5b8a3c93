"""`voicegame models`: list the speech models and voices, or fetch one."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from voicegame.cli.options import add_config, add_model, settings_from
from voicegame.errors import UserError
from voicegame.speech.asr.model import fetched_model_dir, load_model
from voicegame.speech.tts.piper import voice_path, what_is_missing
from voicegame.store import paths
from voicegame.store.config.layers import remember
from voicegame.store.config.settings import Settings
from voicegame.system.downloads.model import fetch_model, official_model_works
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

    kind = load_model(settings.model).kind
    folder = fetched_model_dir()
    if kind == "official" or (kind == "chosen" and official_model_works()):
        official = str(folder)
    else:
        official = f"{'damaged' if folder.exists() else 'not here'}. Run `voicegame models fetch`."
    print("Speech models")
    if settings.model:
        show("chosen", True, settings.model)
    show("official", kind == "official", official)
    show("starter", kind == "starter", paths.bundled("models/starter"))
    missing = what_is_missing()
    warm = settings.voice == "piper" and not missing
    print("Voices")
    show("piper", warm, missing or voice_path())
    show("espeak", not warm, "needs no download")


def _fetch_model(settings: Settings) -> None:
    if not official_model_works():
        fetch_model(settings.narration_only)
    print(f"The official speech model is in {fetched_model_dir()}.")
    if settings.model:
        print(f"To use it in place of {settings.model}, empty the `model` setting.")


def _fetch_voice(settings: Settings, config: Path | None) -> None:
    fetch_voice(settings.narration_only)
    install_piper()
    try:
        remember(config, voice="piper")
    except OSError as error:
        cure = "Set `voice: piper` in the config"
        raise UserError(f"The voice is here, but cannot be turned on: {error}. {cure}.") from None
    print("The warm voice is on. You will hear it the next time you play.")
