"""Who can sit down: the children named in the config, and the animals."""

from voicegame.engine.phrases.matcher import plain_words
from voicegame.engine.table import Seat, Table
from voicegame.engine.words import WORDS, Words
from voicegame.store.data import read_data
from voicegame.store.settings import Player

ANIMALS: tuple[str, ...] = tuple(read_data(WORDS)["animals"])


def possible_seats(table: Table) -> list[Seat]:
    """The named players, each with an animal, and then the animals that are left."""
    players = table.settings.players
    taken = {player.name.lower() for player in players}
    free = [animal for animal in ANIMALS if animal not in taken]
    seats: list[Seat] = []
    for player in players:
        own = player.name.lower()
        seats.append(_seat(player, own if own in ANIMALS else free.pop(0), table, seats))
    return [*seats, *(Seat(animal, Words(table).phrases(animal)) for animal in free)]


def _seat(player: Player, animal: str, table: Table, seated: list[Seat]) -> Seat:
    can_be_spoken = any(letter.isalnum() for letter in player.name)
    name = player.name if can_be_spoken else animal
    words = plain_words(name)
    known = all(map(table.knows, words)) and all(plain_words(s.name) != words for s in seated)
    called = (name.lower(), animal) if known else (animal, name.lower())
    return Seat(
        name, tuple(dict.fromkeys(called)), player.little_one, player.blind, player.pictures
    )
