"""The speaker's own player, who knows only what was narrated and forgets some of it."""

from dataclasses import dataclass, field

from voicegame.api import Chance, Event
from voicegame.games.firefly.events import Placed, Rolled, Swapped, Touched


@dataclass
class Robot:
    """A lone child's opponent, and what it remembers."""

    name: str
    forgetting: float
    chance: Chance
    memory: dict[str, str] = field(default_factory=dict)  # the colour at each corner

    def observe(self, happened: Event) -> None:
        if isinstance(happened, Placed):
            self.memory = dict(happened.corners)
        elif isinstance(happened, Touched):
            self.memory[happened.corner] = happened.colour
        elif isinstance(happened, Swapped):
            one, other = happened.corners
            moved = {one: other, other: one}
            self.memory = {moved.get(at, at): colour for at, colour in self.memory.items()}
        elif isinstance(happened, Rolled) and happened.player == self.name:
            for corner in sorted(self.memory):
                if self.chance.fraction("forget") < self.forgetting:
                    del self.memory[corner]

    def find(self, colour: str, corners: list[str]) -> str:
        remembered = [corner for corner in corners if self.memory.get(corner) == colour]
        unknown = [corner for corner in corners if corner not in self.memory]
        return self.choose(remembered or unknown or corners)

    def name_light(self, corner: str, colours: list[str]) -> str:
        remembered = [colour for colour in colours if self.memory.get(corner) == colour]
        unknown = [colour for colour in colours if colour not in self.memory.values()]
        return self.choose(remembered or unknown or colours)

    def choose(self, options: list[str]) -> str:
        return self.chance.pick("choose", options)
