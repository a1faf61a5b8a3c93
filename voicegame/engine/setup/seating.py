"""Who can sit down: the children named in the config or the family, and the animals."""

from dataclasses import replace

from voicegame.engine.narration import WORDS
from voicegame.engine.phrases.commands import any_time_commands
from voicegame.engine.phrases.matcher import plain_words
from voicegame.engine.phrases.phrasebook import PHRASEBOOK
from voicegame.engine.table import Seat, Table, robot_name
from voicegame.store.config.settings import Player
from voicegame.store.data import read_data

ANIMALS: tuple[str, ...] = tuple(read_data(WORDS)["animals"])


def possible_seats(table: Table) -> list[Seat]:
    """The named players, each with an animal, and then the animals that are left."""
    players = list(table.settings.players)
    taken = {player.name.lower() for player in players}
    named = {
        member.animal: name
        for name, member in table.family.members.items()
        if member.animal and taken.isdisjoint((name.lower(), member.animal))
    }
    free = sorted((animal for animal in ANIMALS if animal not in taken), key=named.__contains__)
    animals = {player.name: own for player in players if (own := player.name.lower()) in ANIMALS}
    for player in players:
        member = table.family.members.get(player.name)
        if player.name not in animals and member and member.animal and member.animal in free:
            animals[player.name] = member.animal
            free.remove(member.animal)
    seats: list[Seat] = []
    for player in players:
        seats.append(_seat(player, animals.get(player.name) or free.pop(0), table, seats))
    for animal in sorted(free, key=lambda animal: animal not in named):
        if animal in named:
            seats.append(_seat(Player(name=named[animal]), animal, table, seats))
        else:
            seats.append(Seat(animal, PHRASEBOOK.phrases(animal)))
    return [replace(seat, **table.family.help_by_voice(seat.name)) for seat in seats]


def usual_seats(table: Table) -> list[Seat]:
    """Last time's players, or none if one of them has no seat now."""
    seated = table.family.seated
    seats = {seat.name: seat for seat in possible_seats(table)} if seated else {}
    return [seats[name] for name in seated] if seats.keys() >= set(seated) else []


def is_command(name: str) -> bool:
    """Whether to say that name is to give an any-time command."""
    return any(name.lower() in each.phrases for each in any_time_commands())


def is_free_name(name: str, table: Table) -> bool:
    """Whether a player can be given that name by voice."""
    taken = {*ANIMALS, robot_name([]), *(seat.name.casefold() for seat in possible_seats(table))}
    return bool(name) and name.casefold() not in taken and not is_command(name)


def _seat(player: Player, animal: str, table: Table, seated: list[Seat]) -> Seat:
    can_be_spoken = any(letter.isalnum() for letter in player.name)
    name = player.name if can_be_spoken else animal
    words = plain_words(name)
    known = all(map(table.knows, words)) and all(plain_words(s.name) != words for s in seated)
    called = (name.lower(), animal) if known else (animal, name.lower())
    names = (animal,) if is_command(name) else tuple(dict.fromkeys(called))
    return Seat(name, names, player.little_one, player.blind, player.pictures, player.deaf)
