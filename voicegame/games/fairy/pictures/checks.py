"""What makes a family's pack playable."""

from collections.abc import Callable, Iterator, Sequence

from voicegame.api import any_time_commands, plain_words
from voicegame.games.fairy.pictures.schema import MAX_NAMES, Entry, words_of
from voicegame.store.document import Source
from voicegame.store.tree import Place

FEWEST, MOST = 16, 48
# Packs of version 1 may use these names. At a guess, the picture wins over the command.
_CAN_BE_SHADOWED = ("wait", "don't know", "you choose", "new game")


def check_count(count: int, source: Source) -> None:
    if not FEWEST <= count <= MOST:
        add = f"Add {FEWEST - count} more. A built-in one needs only its name, like `- star`"
        cure = add if count < FEWEST else f"Remove {count - MOST}"
        cause = f"a pack needs {FEWEST} to {MOST} pictures, and this has {count}"
        raise source.error(("pictures",), f"{cause}. {cure}")


def check_names(entries: Sequence[Entry], source: Source) -> None:
    """Each name means one thing."""
    taken = {"goblin": "the goblin's name"}
    for command in any_time_commands():
        if command.answer not in _CAN_BE_SHADOWED:
            taken[command.answer] = f"a way to give the command `{command.answer}`"
    for at, entry in enumerate(entries):
        if len(entry.names) > MAX_NAMES:
            cause = f"`{entry.name}` has over {MAX_NAMES} names. Remove some"
            raise source.error(("pictures", at, "also"), cause)
    owners: dict[str, Entry] = {}
    for place, name, entry in _names(entries):
        heard = name if name.isascii() else " ".join(plain_words(name)) or name  # café is cafe
        if heard in taken and owners.get(heard) is not entry:
            raise source.error(place, f"`{name}` is already {taken[heard]}. Choose another name")
        taken[heard] = f"a name of the picture `{entry.name}` on line {source.line(place)}"
        owners[heard] = entry


def check_tellings(entries: Sequence[Entry], source: Source) -> None:
    """Each telling keeps its secret, and has a line for each stroke."""
    for at, entry in enumerate(entries):
        lines, strokes = len(entry.telling), len(entry.strokes)
        if strokes and strokes != lines:
            cause = f"`{entry.name}` has {strokes} under `strokes` and {lines} under `telling`"
            raise source.error(("pictures", at, "strokes"), f"{cause}. Give each line one stroke")
        _check_secret(entry, entry.telling, ("pictures", at, "telling"), source)
        for number, retelling in enumerate(entry.retellings):
            place = ("pictures", at, "retellings", number)
            if not retelling:
                raise source.error(place, f"a retelling of `{entry.name}` is empty. Remove it")
            if strokes and strokes != len(retelling):
                cause = f"`{entry.name}` has {strokes} under `strokes` and {len(retelling)} here"
                raise source.error(place, f"{cause}. Give a retelling one line for each stroke")
            _check_secret(entry, retelling, place, source)


def _check_secret(entry: Entry, telling: Sequence[str], place: Place, source: Source) -> None:
    for number, line in enumerate(telling):
        for name in entry.names:
            if says(line, name):
                cause = f"the telling of `{entry.name}` says `{name}`, which gives it away"
                raise source.error((*place, number), f"{cause}. Reword it")


def check_words(entries: Sequence[Entry], source: Source, knows: Callable[[str], bool]) -> None:
    """The speech model can hear each name."""
    for place, name, _ in _names(entries):
        for word in name.split():
            if not knows(word) and not all(map(knows, plain_words(word) or [word])):
                cure = "Check the spelling, choose another name, or try `voicegame models fetch`"
                raise source.error(place, f"the speech model does not know `{word}`. {cure}")


def says(line: str, name: str) -> bool:
    """Whether `line` holds `name`, its plural or its possessive."""
    spaced = f" {' '.join(words_of(line))} "
    return any(f" {name}{ending} " in spaced for ending in ("", "s", "es", "'s"))


def _names(entries: Sequence[Entry]) -> Iterator[tuple[Place, str, Entry]]:
    for at, entry in enumerate(entries):
        for name in entry.names:
            within = ("name",) if name == entry.name else ("also", entry.also.index(name))
            yield ("pictures", at, *within), name, entry
