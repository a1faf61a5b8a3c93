"""The commands that change who plays in mid-game, and who gets help."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, cast

from voicegame.engine.announcements import Announcements
from voicegame.engine.dialogue.handler import Handler
from voicegame.engine.events import Left
from voicegame.engine.game import Game
from voicegame.engine.outputs import Output
from voicegame.engine.phrases.evening import EASIER, HELP, JOIN, LEAVE, SKIP_TURN
from voicegame.engine.phrases.people import named
from voicegame.engine.question import Choice
from voicegame.engine.roster import Roster
from voicegame.engine.setup.seating import ANIMALS, possible_seats
from voicegame.engine.table import Seat
from voicegame.store.state.family import Need


class SeatCommands(Handler):
    """Confirms a join, a leave, a skipped turn or more help by name, and then makes the change.

    Each command is given the words that were said. A wand or a tap has none, so it is offered
    each player in turn.
    """

    @property
    def _game(self) -> Game[Any]:
        assert self._flow.game
        return self._flow.game

    @property
    def _roster(self) -> Roster:
        return self._game.rules.roster

    def join(self, text: str) -> None:
        free = self._manager.free_seats()
        away = [seat for seat in free if self._roster.seat_of(seat.name)]
        allowed, meant = free if self.has_room() else away, named(text, free)
        if self._is_too_late():
            self._manager.go_back("too late to join")
        elif not allowed or (meant and meant not in allowed):
            self._manager.go_back("no seat")
        else:
            known = [seat for seat in allowed if seat in away or seat.name not in ANIMALS]
            likely = [*known, *[seat for seat in allowed if seat not in known][:1]]
            self._ask(JOIN, [meant] if meant else likely, allowed, self._join)

    def seat(self, name: str) -> None:
        """Seat a newcomer, who has been confirmed."""
        self._join(next(seat for seat in self._manager.free_seats() if seat.name == name))

    def has_room(self) -> bool:
        game = self._game
        if self._is_too_late():
            return False
        return len(self._roster.seats) < game.SEATS[-1] and game.rules.takes_newcomers(game.state)

    def _is_too_late(self) -> bool:
        """To join in the last round would give her a turn more than the others, or none."""
        return self._table.is_time_up or self._roster.is_bedtime

    def leave(self, text: str) -> None:
        present = sorted(self._roster.present, key=lambda seat: seat.name != self._addressee())
        seats = [seat for seat in self._roster.seats if seat.name in self._roster.people]
        meant = named(text, seats)
        self._ask(LEAVE, [meant] if meant else present[: 1 if text else None], seats, self._leave)

    def skip_turn(self, text: str) -> None:
        player, meant = self._game.rules.player, named(text, self._roster.present)
        if meant and meant.name != player:
            self._manager.go_back("not her turn", player=meant.name)
            return
        called = Announcements(self._table, self._game.rules).called(player)
        prompt = self._narration.talk("ask skip turn", player=called)
        self._dialogue.confirm(prompt, SKIP_TURN, self._skip, self._manager.play_on)

    def make_easier(self, text: str) -> None:
        present = self._roster.present
        seat = named(text, present) or self._roster.seat_of(self._addressee()) or present[0]
        if not self._game.narration.has("easier"):
            self._manager.go_back("no easier way")
        elif seat.little_one:
            self._manager.go_back("easier already", player=seat.name)
        else:
            self._ask(EASIER, [seat], present, self._ease)

    def set_help(self, command: str) -> bool:
        """Obey a command such as `tiger little one`, if it is one. The family remembers it."""
        for seat in self._roster.present if self._flow.is_playing() else ():
            if (key := command.removeprefix(f"{seat.name} ")) in HELP and key != command:
                need, wanted = HELP[key]
                if self._table.keeps_family:
                    self._table.family.set_help(seat.name, cast(Need, need), wanted)
                self._manager.take_change([*self._help(seat, key), *self._table.remember()])
                return True
        return False

    def follow_edit(self, before: list[Seat]) -> None:
        """Give the players whatever help a parent has just changed, and say so."""
        earlier = {seat.name: seat for seat in before if self._roster.seat_of(seat.name)}
        for seat in possible_seats(self._table):
            for key, (need, wanted) in HELP.items() if seat.name in earlier else ():
                if getattr(earlier[seat.name], need) != wanted == getattr(seat, need):
                    self._dialogue.emit([*self._help(seat, key), *self._flow.save()])

    def offer_to_go_on(self, otherwise: Callable[[], None]) -> bool:
        """Ask the others whether to go on without a silent player, if there are any."""
        if not self._flow.is_playing() or len(self._roster.people) < 2:
            return False
        if not (seat := self._roster.seat_of(self._dialogue.asked.player)):
            return False
        prompt = self._narration.talk("go on without", player=seat.name)
        leave = partial(self._leave, seat)
        self._dialogue.confirm(prompt, LEAVE, leave, otherwise, instead=self._skip_instead(seat))
        return True

    def _addressee(self) -> str:
        return self._dialogue.asked.player or self._game.rules.player

    def _ask(
        self, command: str, likely: list[Seat], anyone: list[Seat], change: Callable[[Seat], None]
    ) -> None:
        """Ask about each likely player in turn. To name another is to ask about her instead."""
        if not likely:
            self._manager.play_on()
            return
        seat, *rest = likely
        is_new = seat.name in ANIMALS and not self._roster.seat_of(seat.name)
        key = "ask new animal" if is_new else f"ask {command}"
        names = tuple(name for other in anyone if other != seat for name in other.called)
        self._dialogue.confirm(
            self._narration.talk(key, player=seat.name),
            command,
            partial(change, seat),
            partial(self._ask, command, rest, anyone, change),
            asides=(Choice(command, names, listed=False),) if names else (),
            instead=self._skip_instead(seat) if command == LEAVE else {},
        )

    def _skip_instead(self, seat: Seat) -> dict[str, Callable[[], None]]:
        """She has been named in the question already, so "skip her turn" needs no other."""
        return {SKIP_TURN: self._skip} if seat.name == self._game.rules.player else {}

    def _join(self, seat: Seat) -> None:
        lines = self._narration.fact("joins next", player=seat.name)
        if seat.goes_by_animal and not self._roster.seat_of(seat.name):
            lines += self._narration.talk("goes by", player=seat.name, animal=seat.called[0])
        others = [name for name in self._table.family.seated if name != seat.name]
        outputs = self._game.rearrange(lambda rules: rules.seat_player(seat))
        self._manager.take_change([*lines, *outputs, *self._seat_family([*others, seat.name])])

    def _leave(self, seat: Seat) -> None:
        roster, name = self._roster, seat.name
        if roster.people == [name]:  # she keeps her seat, so that the game can be resumed
            self._dialogue.emit([Left(name)])
            self._manager.stop("all gone")
            return
        lines = self._narration.fact("sits out", player=name) if name in roster.joining else []
        outputs = [*lines, *self._game.rearrange(lambda rules: rules.unseat_player(name))]
        others = [other for other in self._table.family.seated if other != name]
        self._manager.take_change([*outputs, *self._seat_family(others)])

    def _skip(self) -> None:
        outputs = self._game.rearrange(lambda rules: rules.skip_player(rules.player))
        self._manager.take_change(outputs)

    def _ease(self, seat: Seat) -> None:
        self._roster.set_help(seat.name, little_one=True)
        self._manager.take_change([*self._game.narration.fact("easier", player=seat.name)])

    def _help(self, seat: Seat, key: str) -> list[Output]:
        need, wanted = HELP[key]
        self._roster.set_help(seat.name, **{need: wanted})
        needs = Announcements(self._table, self._game.rules).needs
        lines = needs([replace(seat, deaf=wanted)]) if need == "deaf" else []
        return [*self._narration.fact(key, player=seat.name), *lines]

    def _seat_family(self, names: list[str]) -> Sequence[Output]:
        """The next game is for whoever is playing now."""
        if not (self._table.family.seated and names):
            return []
        self._table.family.seat(names)
        return self._table.remember()
