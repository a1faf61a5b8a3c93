"""What each player has done well, for the ending."""

from dataclasses import dataclass, field

from voicegame.api import Event
from voicegame.games.firefly.events import GemsWon, Touched


@dataclass
class Deeds:
    """Counts for each player, and the last firefly that was found."""

    cards: dict[str, int] = field(default_factory=dict)
    run: dict[str, int] = field(default_factory=dict)  # right touches since the last miss
    best_run: dict[str, int] = field(default_factory=dict)
    last_find: tuple[str, str] = ("", "")  # who, and which colour

    def observe(self, happened: Event) -> None:
        if isinstance(happened, GemsWon) and happened.count > 1:
            self.cards[happened.player] = self.cards.get(happened.player, 0) + 1
        elif isinstance(happened, Touched):
            player = happened.player
            self.run[player] = self.run.get(player, 0) + 1 if happened.right else 0
            self.best_run[player] = max(self.best_run.get(player, 0), self.run[player])
            self.last_find = (player, happened.colour) if happened.right else self.last_find

    def praise(self, player: str) -> str:
        """The key of the best thing that can truly be said of her play."""
        if self.best_run.get(player, 0) >= 3:
            return "praise, run"
        if self.cards.get(player):
            return "praise, card"
        return "praise, finds" if self.best_run.get(player) else "praise, trying"
