"""Every word that a grammar can hold."""

from voicegame.engine.catalogue import games
from voicegame.engine.phrases.commands import YES_NO, any_time_commands
from voicegame.engine.phrases.matcher import plain_words
from voicegame.engine.seating import ANIMALS
from voicegame.engine.table import Table
from voicegame.engine.words import WORDS, number
from voicegame.store.data import read_data
from voicegame.store.settings import Settings


def every_word(settings: Settings) -> set[str]:
    """Real names are left out, as a player whom the model does not know goes by an animal."""
    table = Table(settings, knows=lambda _: True)
    phrases = [*ANIMALS, *map(number, range(1, 9))]
    phrases += [phrase for choice in (*YES_NO, *any_time_commands()) for phrase in choice.phrases]
    phrases += [phrase for game in games().values() for phrase in game.every_phrase(table)]
    for path in {WORDS, *(game.WORDS for game in games().values())}:
        phrases += [
            phrase for ways in read_data(path.with_name("phrases.yaml")).values() for phrase in ways
        ]
    filled = (word for phrase in phrases for word in phrase.split() if "{" not in word)
    return {plain for word in filled for plain in plain_words(word)}
