"""Who an output or a view is for."""

from dataclasses import dataclass
from enum import Enum


class Group(Enum):
    """An audience that is no single player."""

    EVERYONE = "everyone"
    REFEREE = "referee"  # the record, the save and the front ends' own workings; never a player


@dataclass(frozen=True)
class Only:
    """One player, in secret."""

    player: str


Audience = Group | Only
EVERYONE, REFEREE = Group.EVERYONE, Group.REFEREE
