"""The words that a model needs, so that each answer can be given in its plainest way."""

from voicegame.engine.catalogue import games
from voicegame.engine.narration import WORDS, number
from voicegame.engine.phrases.commands import YES_NO, any_time_commands
from voicegame.engine.phrases.matcher import plain_words
from voicegame.engine.phrases.phrasebook import Phrasebook
from voicegame.engine.setup.seating import ANIMALS
from voicegame.engine.table import Table
from voicegame.store.config.settings import Settings


def every_word(settings: Settings) -> set[str]:
    """Real names are left out, as a player whom the model does not know goes by an animal."""
    table = Table(settings, knows=lambda _: True)
    phrases = [*ANIMALS, *map(number, range(1, 9))]
    phrases += [choice.phrases[0] for choice in (*YES_NO, *any_time_commands())]
    phrases += [phrase for game in games().values() for phrase in game.every_phrase(table)]
    for path in {WORDS, *(game.WORDS for game in games().values())}:
        phrases += [ways[0] for ways in Phrasebook(path).entries.values()]
    filled = (word for phrase in phrases for word in phrase.split() if "{" not in word)
    return {plain for word in filled for plain in plain_words(word)}
