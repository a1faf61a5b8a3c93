"""Who is playing, and with what."""

from collections.abc import Callable
from dataclasses import dataclass, field

from voicegame.engine.question import Choice
from voicegame.store.settings import Pictures, Settings


@dataclass(frozen=True)
class Seat:
    name: str
    called: tuple[str, ...] = ()  # what picks this player out; the model knows the first
    little_one: bool = False
    blind: bool = False
    pictures: Pictures | None = None

    @property
    def goes_by_animal(self) -> bool:
        return bool(self.called) and self.called[0] != self.name.lower()

    def choice(self) -> Choice:
        return Choice(self.name, self.called)


@dataclass
class Table:
    """What can change under a game while it is played."""

    settings: Settings
    knows: Callable[[str], bool]  # whether the speech model has this word
    wands: int = 0
    can_draw: bool = False  # a wand that follows the hand is plugged in
    has_microphone: bool = True
    has_earpiece: bool = False
    told: dict[str, int] = field(default_factory=dict)  # how often each line has been said


def robot_name(seats: list[Seat]) -> str:
    """What the speaker's own player is called."""
    return "speaker" if any(seat.name.casefold() == "robot" for seat in seats) else "robot"
