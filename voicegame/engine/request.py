"""What the engine is started with."""

from dataclasses import dataclass

from voicegame.engine.catalogue import games
from voicegame.engine.table import Table
from voicegame.errors import UserError
from voicegame.store.config.settings import MAX_PLAYERS


@dataclass(frozen=True)
class Request:
    """What the command line or a script asked for."""

    game: str | None = None
    players: int | None = None
    seed: int | None = None
    resume: bool = False
    shelf: bool = False

    def check(self) -> None:
        seats = games()[self.game].SEATS if self.game else range(1, MAX_PLAYERS + 1)
        if self.players is not None and self.players not in seats:
            raise UserError(
                f"{self.game or 'A game'} is for {seats[0]} {'or' if len(seats) == 2 else 'to'} "
                f"{seats[-1]} players, not {self.players}. Change the number of players."
            )

    def is_quiet_hour(self, table: Table) -> bool:
        """Only the shelf keeps quiet hours."""
        return self.shelf and table.settings.is_quiet_hour(table.now.time_of_day)
