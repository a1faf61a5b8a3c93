"""The checks that need no sound: permissions, the model, the voice and the wand."""

import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

from voicegame.engine.catalogue import games
from voicegame.engine.vocabulary import every_word
from voicegame.errors import UserError
from voicegame.speech.asr.model import SpeechModel
from voicegame.speech.asr.selection import why_official
from voicegame.speech.tts.piper import what_is_missing
from voicegame.store import paths
from voicegame.store.config.settings import Settings
from voicegame.system.announcer import Announcer
from voicegame.system.doctor.finding import Finding, note, ok, problem
from voicegame.wand.pairing.status import permission_cure, wand_status

_MOST_WORDS_SHOWN = 10
_MODELS = {
    "chosen": "The speech model is the one that you chose, {name}.",
    "official": "The speech model is the official one. It knows more words, but the starter hears "
    "better.",
    "starter": "The speech model is the starter, which hears best.",
}
_UNKNOWN_WORDS_CURES = {
    "chosen": "To use the usual model, empty the `model` setting and leave out `--model`.",
    "official": "Players can use those pictures' other names. Any of your own need commoner ones.",
    "starter": "Give those pictures commoner names, or use the official model, which knows more "
    "words and comes with `voicegame models fetch`.",
}


def permissions() -> Iterator[Finding]:
    faults = [
        note(
            f"Nothing can be saved in {folder}: {error.strerror}. "
            "Make room on the disk, and check that the folder is yours."
        )
        for folder in (paths.state_dir(), paths.config_dir())
        if (error := _writing_error(folder))
    ]
    shut = [node for node in Path("/dev/snd").glob("pcm*") if not os.access(node, os.W_OK)]
    if shut:  # a sound server may still reach them, so the devices' own check decides
        faults.append(note(permission_cure(str(shut[0]), "audio")))
    yield from faults or [ok("Games and settings can be saved.")]


def model_and_words(model: SpeechModel, settings: Settings) -> Iterator[Finding]:
    is_unasked = model.kind == "official" and not settings.model
    yield ok(
        why_official(settings) if is_unasked else _MODELS[model.kind].format(name=model.path.name)
    )
    try:
        words = every_word(settings)
    except UserError as error:  # a faulty picture pack
        yield problem(str(error))
        return
    if unknown := sorted(word for word in words if not model.knows(word)):
        vital = {word for game in games().values() for word in game.VITAL_WORDS}
        shown = ", ".join(unknown[:_MOST_WORDS_SHOWN])
        yield (note if vital.isdisjoint(unknown) else problem)(
            f"It cannot hear {len(unknown)} of the game's words, such as: {shown}. "
            f"{_UNKNOWN_WORDS_CURES[model.kind]}"
        )
    else:
        yield ok(f"It knows all {len(words)} of the game's words.")


def voice(announcer: Announcer, settings: Settings) -> Finding:
    announcer.render("The voice works.")
    if announcer.voice_error:
        return problem(str(announcer.voice_error))
    if settings.voice == "espeak":
        return ok("The voice works.")
    if announcer.speech.slow:
        return ok("The warm voice works.")
    cure = what_is_missing() or "Piper failed. Run `voicegame models fetch --voice` to mend it."
    return note(f"The plain voice is standing in for the warm one. {cure}")


def wand() -> Finding:
    works, text = wand_status()
    return ok(text) if works else note(text)


def _writing_error(folder: Path) -> OSError | None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=folder, buffering=0) as file:
            file.write(bytes(4096))
    except OSError as error:
        return error
    return None
