"""Every word that a grammar can hold."""

from voicegame.games.catalogue import games
from voicegame.games.table import Table
from voicegame.games.words import number, read_data
from voicegame.hearing.commands import YES_NO, any_time_commands
from voicegame.hearing.matcher import plain_words
from voicegame.host.seating import ANIMALS
from voicegame.host.wording import WORDS
from voicegame.settings.schema import Settings


def every_word(settings: Settings) -> set[str]:
    """Real names are left out, as a player whom the model does not know goes by an animal."""
    table = Table(settings, knows=lambda _: True)
    phrases = [*ANIMALS, *map(number, range(1, 9))]
    phrases += [phrase for choice in (*YES_NO, *any_time_commands()) for phrase in choice.phrases]
    phrases += [phrase for game in games().values() for phrase in game.every_phrase(table)]
    for path in {WORDS, *(game.WORDS for game in games().values())}:
        phrases += [phrase for ways in read_data(path)["phrases"].values() for phrase in ways]
    filled = (word for phrase in phrases for word in phrase.split() if "{" not in word)
    return {plain for word in filled for plain in plain_words(word)}
