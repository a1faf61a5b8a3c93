"""What every game says of its players' comings and goings, their needs, and the last round."""

from collections.abc import Iterable
from typing import Any

from voicegame.engine.events import Event, Joined, LastRound, Left, Over, Skipped
from voicegame.engine.narration import Narration, joined
from voicegame.engine.question import Line
from voicegame.engine.rulebook import Rulebook
from voicegame.engine.table import Seat, Table, robot_name

SHARED_EVENTS = (Joined, Left, Skipped, LastRound)  # a game's own `narrate` is never given these
FAR_BEHIND = 4  # points, with no more than half of the leader's


class Announcements:
    """The engine's own lines about one game's roster."""

    def __init__(self, table: Table, rules: Rulebook[Any]) -> None:
        self._table, self._rules, self._roster = table, rules, rules.roster
        self._narration = Narration(table)

    def on(self, happened: Event) -> list[Line]:
        fact = self._narration.fact
        match happened:
            case Joined(player) if seat := self._roster.seat_of(player):
                return [*fact("joined", "wake", player=player), *self.needs([seat])]
            case Joined(player):
                return fact("robot joins", "wake", robot=self.called(player))
            case Left(player):
                key = "left" if self._roster.seat_of(player) else "robot leaves"
                return fact(key, player=self.called(player))
            case Skipped(player):
                return fact("skipped", player=self.called(player))
            case LastRound(player):
                why = "too few" if self._roster.is_short_handed else "nearly bedtime"
                return [*fact(why), *fact("last round", player=self.called(player))]
            case Over(early=True):
                return fact("rounds over")
        return []

    def called(self, player: str) -> str:
        return self._narration.called(player, robot_name(self._roster.seats))

    def standing(self) -> list[Line]:
        """Who has left, and whether it is the last round, for a game that is resumed."""
        away = [name for name in self._roster.away if self._roster.seat_of(name)]
        lines = self._narration.fact("away", players=joined(away)) if away else []
        return [*lines, *self.last_round()]

    def last_round(self) -> list[Line]:
        is_last = self._roster.last_round is not None
        return self._narration.fact("still last round") if is_last else []

    def needs(self, seats: Iterable[Seat]) -> list[Line]:
        """What the family must do for a deaf player, if there is no screen."""
        deaf = [seat.name for seat in seats if seat.deaf]
        if not deaf or self._table.devices.screen:
            return []
        return self._narration.fact("needs a screen", players=joined(deaf))

    def offer_of_help(self) -> list[Line]:
        """Tell the player in turn, once in a game, that she can ask for help if far behind."""
        roster, scores = self._roster, self._rules.read_scores()
        seat = roster.seat_of(self._rules.player)
        if not seat or seat.little_one or seat.name in roster.offered_help or roster.last_round:
            return []
        most = max(scores.values(), default=0)
        if scores.get(seat.name, most) > min(most - FAR_BEHIND, most / 2):
            return []
        roster.offered_help.append(seat.name)
        return self._narration.talk("far behind", player=seat.name)
