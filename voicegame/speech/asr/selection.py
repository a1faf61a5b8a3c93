"""Which speech model a family's settings call for."""

from contextlib import suppress

from voicegame.engine.vocabulary import every_word
from voicegame.errors import UserError
from voicegame.speech.asr.model import SpeechModel, fetched_model_dir, load_model
from voicegame.store.config.settings import Settings


def model_for(settings: Settings) -> SpeechModel:
    """The one that they name, or else the starter, unless it cannot hear their own pictures."""
    model = load_model(settings.model)
    if settings.model is None and fetched_model_dir().exists():
        with suppress(UserError):  # a faulty pack is told of where it is used
            if unknown := [word for word in every_word(settings) if not model.knows(word)]:
                official = SpeechModel(fetched_model_dir(), "official")
                return official if all(map(official.knows, unknown)) else model
    return model
