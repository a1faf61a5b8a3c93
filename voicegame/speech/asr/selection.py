"""Which speech model a family's settings call for."""

from contextlib import suppress

from voicegame.engine.vocabulary import every_word
from voicegame.errors import UserError
from voicegame.speech.asr.model import SpeechModel, fetched_model_dir, load_model
from voicegame.store.config.settings import Settings


def unknown_words(model: SpeechModel, settings: Settings) -> list[str]:
    """The words of the games, and of the family's own files, that the model cannot hear."""
    return sorted(word for word in every_word(settings) if not model.knows(word))


def why_official(settings: Settings) -> str:
    """For a family who did not name the official model, and have it in use."""
    words = ", ".join(unknown_words(load_model(None), settings))
    return f"The official speech model is in use, because the starter does not know: {words}."


def model_for(settings: Settings) -> SpeechModel:
    """The one that they name, or else the starter, unless it cannot hear their own pictures."""
    model = load_model(settings.model)
    if settings.model is None and fetched_model_dir().exists():
        with suppress(UserError):  # a faulty pack is told of where it is used
            if unknown := unknown_words(model, settings):
                official = SpeechModel(fetched_model_dir(), "official")
                return official if all(map(official.knows, unknown)) else model
    return model
