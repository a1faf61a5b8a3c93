"""`voicegame family`"""

import argparse

from pydantic import ValidationError

from voicegame.cli.options import add_config, settings_from, table_for
from voicegame.engine.setup.renaming import renamed
from voicegame.engine.setup.seating import ANIMALS, is_command, possible_seats
from voicegame.engine.table import Table
from voicegame.errors import UserError
from voicegame.store.config.settings import Player
from voicegame.store.state.family import Family
from voicegame.store.state.family_file import FamilyFile, changing, erase_family, erase_name
from voicegame.store.state.saves import SavedGame, SaveFile
from voicegame.system.lock import only_copy

_USAGE = {"list": (0,), "name": (2,), "forget": (0, 1)}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    summary = "list the players; name PLAYER NEW-NAME; forget PLAYER, or everyone with no name"
    parser.add_argument("action", nargs="?", choices=_USAGE, default="list", help=summary)
    parser.add_argument("names", nargs="*", metavar="NAME")
    add_config(parser)


def run(arguments: argparse.Namespace) -> int:
    action, names, file = arguments.action, arguments.names, FamilyFile()
    if len(names) not in _USAGE[action]:
        example = "`voicegame family name puppy Anna`"
        raise UserError(
            f"That is the wrong number of names. Try {example}, with quotes for spaces."
        )
    settings = settings_from(arguments)
    if action == "list":
        table = Table(settings, knows=lambda _: True)
        table.keep_family(file.load())
        print(*_listing(table, table.family), sep="\n")
        return 0
    with only_copy(), changing(file):  # a game in play would go on using the old names
        if not names:
            erase_family()
            print("Everyone is forgotten. Players named in the config stay there.")
            return 0
        table = table_for(settings)
        table.keep_family(file.load())
        player = _find(table.family, names[0])
        print(_name(table, file, player, names[1]) if names[1:] else _forget(table, file, player))
    return 0


def _listing(table: Table, family: Family) -> list[str]:
    if not family.members:
        return ["Nobody is remembered yet. Run `voicegame play`, with no game named."]
    seats, lines = {seat.name: seat for seat in possible_seats(table)}, []
    for name in family.members:
        seat = seats.get(name)
        notes = {
            "little one": seat and seat.little_one,
            "blind": seat and seat.blind,
            "deaf": seat and seat.deaf,
            "sitting out": name not in family.seated,
        }
        lines.append(", ".join([name, *(note for note, is_so in notes.items() if is_so)]))
    last = f"Last game: {family.game}. " if family.game else ""
    return [*lines, f"{last}Fireflies in the jar: {family.jar}."]


def _find(family: Family, name: str) -> str:
    for player in family.members:
        if player.casefold() == " ".join(name.split()).casefold():
            return player
    known = ", ".join(family.members) or "nobody"
    raise UserError(f"No player is called {name}. The speaker remembers {known}.")


def _name(table: Table, file: FamilyFile, player: str, given: str) -> str:
    family = table.family
    is_listed = any(each.name == player for each in table.settings.players)
    if player not in ANIMALS and (is_listed or not family.members[player].animal):
        raise UserError(f"{player} is named in the config. Change `players` there.")
    try:
        name = Player(name=given).name
    except ValidationError:
        name = ""
    if not any(letter.isalnum() for letter in name) or not name.isprintable():
        raise UserError("A name has 1 to 3 words and up to 40 letters. Give another.")
    others = [*family.members, *ANIMALS, *(each.name for each in table.settings.players)]
    if name.casefold() in (other.casefold() for other in others if other != player):
        raise UserError(f"The name {name} is taken. Give another.")
    saves, note = SaveFile(), ""
    if is_command(name):
        name = name[0].upper() + name[1:]  # as an answer, it must differ from the command's own
        animal = family.members[player].animal or player
        note = f' "{name}" already means something to the speaker, so say "{animal}" instead.'
    family.rename(player, name)
    try:
        saved = saves.read(lambda content: SavedGame(**content))
        after = saved and renamed(saved, player, name, table)
    except UserError as error:
        saved = after = None
        note += f" The unfinished game keeps the old name. {error}"
    file.save(family)
    file.drop_spare()  # which has the old name
    if after and after != saved:
        saves.write(vars(after))
        saves.drop_spare()
    return f"{player} is now called {name}.{note}"


def _forget(table: Table, file: FamilyFile, player: str) -> str:
    table.family.remove(player)
    erase_name(player)  # first, so that a removal that failed can be asked for again
    file.save(table.family)
    file.drop_spare()
    is_listed = any(each.name == player for each in table.settings.players)
    return f"{player} is forgotten." + " The config still names that player." * is_listed
