"""The players in a config, however their names are listed."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Literal

from pydantic import (
    AfterValidator,
    ValidationError,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)

from voicegame.store.config import names
from voicegame.store.document import Section
from voicegame.store.tree import Text
from voicegame.store.values import Flag, Several, one_of, warn

MAX_PLAYERS = 6
MAX_NAME_LENGTH = 40
_LONGEST_LIST = 5000  # letters; past this it is no family's list, and is refused quickly
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_COUNT = re.compile(
    rf"([1-9]?\d|{'|'.join(_NUMBERS)})( (players?|people|child(ren)?|kids?|of us))?\.?"
)

Pictures = Literal["seen", "felt", "told"]


def _short_name(name: str) -> str:
    if len(name) > MAX_NAME_LENGTH or len(name.split()) > 3:
        raise ValueError(f"a name has up to 3 words and {MAX_NAME_LENGTH} letters. Shorten it")
    return " ".join(name.split())


def _can_be_said(spoken: str) -> str:
    if len(spoken) > MAX_NAME_LENGTH or not any(map(str.isalnum, spoken)):
        raise ValueError(f"write the name as it sounds, in up to {MAX_NAME_LENGTH} letters")
    return " ".join(spoken.split())


class Player(Section):
    """One named player, and the help that they need."""

    name: Annotated[str, AfterValidator(_short_name)]
    spoken: Annotated[str, AfterValidator(_can_be_said)] | None = None  # "Neev" for Niamh
    little_one: Flag = False
    blind: Flag = False
    deaf: Flag = False
    pictures: Annotated[Pictures | None, one_of("seen", "felt", "told")] = None

    @model_validator(mode="before")
    @classmethod
    def _from_a_name_alone(cls, given: object) -> object:
        return {"name": given} if isinstance(given, str) else given


def count_in(given: object) -> int | None:
    """The number in `players: 3` or `players: three kids`."""
    found = _COUNT.fullmatch(str(given).lower())
    if not found:
        return None
    return _NUMBERS.index(found[1]) if found[1] in _NUMBERS else int(found[1])


def _one_table(players: tuple[Player, ...]) -> tuple[Player, ...]:
    folded = [player.name.casefold() for player in players]
    if len(folded) > MAX_PLAYERS:
        raise ValueError(f"the table has {MAX_PLAYERS} seats. List no more than that")
    for index, name in enumerate(folded):
        if name in folded[:index]:
            raise ValueError(f"two players are called {players[index].name}. Rename one")
    return players


def _is_unquoted(item: object) -> bool:
    """Quotes keep `"Mum and Sam"` in one seat, and keep a name just as it is written."""
    return isinstance(item, Text) and (not item.quoted or names.count_quoted(item.typed) > 1)


def _tidied(text: str) -> list[dict[str, object]]:
    if isinstance(text, Text) and text.typed and (text.lines or _is_unquoted(text)):
        text = text.typed
    return [names.as_meant(name) for name in names.split_outside_quotes(text)]


def _read_kindly(given: object, warn_of: Callable[[str], None]) -> object:
    found: list[dict[str, object]] = []
    if isinstance(given, str):
        players: list[object] = [*(found := _tidied(given))]
        if len(found) == 1 and " " in (name := str(found[0]["name"])) and not names.has_note(name):
            cure = f"For several, write `{', '.join(name.split())}`. For one, `[{name}]`"
            warn_of(f"`{name}` is taken as one player. {cure}")
    else:
        players = []
        for item in given if isinstance(given, list) else ():
            if isinstance(item, dict) and _is_unquoted(item.get("name")):
                meant = names.as_meant(item["name"])
                found.append(meant | item | {"name": meant["name"]})
                players.append(found[-1])
            elif _is_unquoted(item) and (tidied := _tidied(item)):
                found += tidied
                players += tidied
            else:
                players.append(item)
    for name in filter(names.has_note, (str(each["name"]) for each in found)):
        warn_of(f"all of `{name}` is taken as a name, and is said aloud. Put a note after a #")
    return players


def _read_plainly(given: object) -> list[object]:
    if not isinstance(given, list):
        return [*names.split(given if isinstance(given, str) else "")]
    apart = (isinstance(item, Text) and not item.quoted and names.split(item) for item in given)
    return [each for item, parts in zip(given, apart, strict=True) for each in parts or [item]]


def _read_strictly(given: object) -> list[object]:
    if isinstance(given, list):
        return [str(each) if isinstance(each, str) else each for each in given]
    return [name.strip() for name in re.split("[,;]", str(given)) if name.strip()]


def _as_meant(given: object, check: ValidatorFunctionWrapHandler, info: ValidationInfo) -> object:
    is_nobody = isinstance(given, str) and given.lower() in ("none", "null", "default")
    if is_nobody or not isinstance(given, str | list) or len(str(given)) > _LONGEST_LIST:
        return check(given)
    doubts: list[str] = []
    try:
        players = check(_read_kindly(given, doubts.append))
    except ValidationError as invalid:
        # Read as earlier releases read it, the file may still be usable. It must then open.
        for reading in (_read_plainly, _read_strictly):
            with suppress(ValidationError):
                players = check(reading(given))
                break
        else:
            raise invalid from None
        listed = ", ".join(f"`{player.name}`" for player in players)
        doubts = [f"this is taken as {listed}. Give each player a name of their own"]
    for doubt in doubts:
        warn(info, doubt)
    return players


Players = Annotated[Several[Player], AfterValidator(_one_table), WrapValidator(_as_meant)]
