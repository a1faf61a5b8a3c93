"""The players in a config, however their names are listed."""

import re
from typing import Annotated, Literal

from pydantic import (
    AfterValidator,
    ValidationError,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)

from voicegame.store.document import Section
from voicegame.store.tree import Text
from voicegame.store.values import Flag, Several, items_in, one_of, warn

MAX_PLAYERS = 6
MAX_NAME_LENGTH = 40
_LONGEST_LIST = 5000  # letters; past this it is no family's list, and is refused quickly
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_COUNT = re.compile(
    rf"([1-9]?\d|{'|'.join(_NUMBERS)})( (players?|people|child(ren)?|kids?|of us))?\.?"
)
_JOINED = re.compile(r"(?:^|\s)and\s|[&+/|\u3001\uff0c]|\s[-\u2013\u2014]|^name:", re.IGNORECASE)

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
    names = [player.name.casefold() for player in players]
    if len(names) > MAX_PLAYERS:
        raise ValueError(f"the table has {MAX_PLAYERS} seats. List no more than that")
    for index, name in enumerate(names):
        if name in names[:index]:
            raise ValueError(f"two players are called {players[index].name}. Rename one")
    return players


def _names_in(text: str) -> list[str]:
    parts = (part for item in items_in(text) for part in _JOINED.split(item))
    return [name for part in parts if (name := part.strip())]


def _separated(item: object) -> list[object]:
    """The players in one item of a list. Quotes keep `"Mum and Sam"` in one seat."""
    if isinstance(item, Text) and not item.quoted:
        return [*_names_in(item)] or [item]
    return [item]


def _as_meant(given: object, check: ValidatorFunctionWrapHandler, info: ValidationInfo) -> object:
    if len(str(given)) > _LONGEST_LIST:
        return check(given)
    meant = given
    if isinstance(given, list):
        meant = [player for item in given for player in _separated(item)]
    elif isinstance(given, str) and given.lower() not in ("none", "null", "default"):
        meant = names = _names_in(given)
        if len(names) == 1 and " " in names[0]:
            cure = f"For several, write `{', '.join(names[0].split())}`. For one, `[{names[0]}]`"
            warn(info, f"`{names[0]}` is taken as one player. {cure}")
    try:
        return check(meant)
    except ValidationError as invalid:
        if meant == given:
            raise
        # Read strictly, with commas alone, the file may still be usable. It must then open.
        strictly = [str(each) if isinstance(each, str) else each for each in _strict_items(given)]
        try:
            players = check(strictly)
        except ValidationError:
            raise invalid from None
        names = [f"`{player.name}`" for player in players]
        warn(info, f"this is taken as {', '.join(names)}. Give each player a name of their own")
        return players


def _strict_items(given: object) -> list[object]:
    if isinstance(given, list):
        return given
    return [name.strip() for name in re.split("[,;]", str(given)) if name.strip()]


Players = Annotated[Several[Player], AfterValidator(_one_table), WrapValidator(_as_meant)]
