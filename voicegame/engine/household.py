"""What a family can change by voice between games: who plays, who gets help, and some settings."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from voicegame.engine.catalogue import games
from voicegame.engine.game import Asking
from voicegame.engine.outputs import Remember
from voicegame.engine.phrases.commands import YES_NO
from voicegame.engine.question import Choice, Question
from voicegame.engine.seating import possible_seats
from voicegame.engine.table import Seat, Table
from voicegame.engine.words import Words, joined
from voicegame.store.family import Family, Member

_HELP = {"little one": "little_one", "blind": "blind"}  # the key of its words, and of its setting
Change = Callable[[], Asking[None]]


class Household:
    """The commands of a question between games. It changes `table.family`, and says so."""

    def __init__(self, table: Table, family: Family) -> None:
        # Undo runs a scene again from its start, so the family that it began with must stay.
        self.family = table.family = family.model_copy(deep=True)
        self._table = table
        self._words = Words(table)

    @property
    def seats(self) -> list[Seat]:
        """Last time's players, or none if one of them has since left the config."""
        seats = {seat.name: seat for seat in possible_seats(self._table)}
        is_whole = all(name in seats for name in self.family.seated)
        return [seats[name] for name in self.family.seated] if is_whole else []

    def remember(self) -> Remember:
        self.family.lessons = dict(self._table.told)
        return Remember(self.family.model_copy(deep=True))

    def seat(self, seats: list[Seat]) -> None:
        self.family.seated = [seat.name for seat in seats]
        for seat in seats:
            self.family.members.setdefault(seat.name, Member())

    def ask(self, question: Callable[[], Question]) -> Asking[str | None]:
        """Ask, obeying these commands until it is answered. None if they are then forgotten."""
        while self.seats:
            changes, asked = dict(self._changes()), question()
            answer = yield replace(asked, asides=(*asked.asides, *changes))
            change = next((do for each, do in changes.items() if each.answer == answer), None)
            if not change:
                return answer
            yield from change()
            if self.family.members:
                yield self.remember()
        return None

    def _changes(self) -> Iterator[tuple[Choice, Change]]:
        words, seats = self._words, self.seats
        free = [seat for seat in possible_seats(self._table) if seat not in seats]
        ways: list[tuple[str, list[Seat], Callable[[Seat], Asking[None]]]] = [
            ("joins", free, self._join),
            ("sits out", seats if len(seats) > 1 else [], self._sit_out),
            *((key, seats, partial(self._help, key, None)) for key in _HELP),
        ]
        for key, among, change in ways:
            if among:
                yield words.aside(f"someone {key}"), partial(self._for_whom, key, among, change)
            if key not in _HELP:
                yield from ((self._naming(key, seat), partial(change, seat)) for seat in among)
        for key, seat in ((key, seat) for key in _HELP for seat in seats):
            yield self._naming(key, seat), partial(self._help, key, True, seat)
            yield self._naming(f"not {key}", seat), partial(self._help, key, False, seat)
        yield words.aside("lessons again"), self._teach_again
        own_words = {game.WORDS: game for game in games().values()}
        for path, game in own_words.items():
            for key, changes in game.SPOKEN_SETTINGS.items():
                own = Words(self._table, path)
                yield own.aside(key), partial(self._set, own, key, changes)
        yield words.aside("forget us"), self._forget

    def _naming(self, key: str, seat: Seat) -> Choice:
        """The short cut that names the player: "Sam is a little one"."""
        phrases = (say for name in seat.called[:2] for say in self._words.phrases(key, name=name))
        label = self._words.text(key, name=seat.name)
        return Choice(f"{seat.name} {key}", tuple(phrases), label=label, command=True, listed=False)

    def _for_whom(
        self, key: str, seats: list[Seat], change: Callable[[Seat], Asking[None]]
    ) -> Asking[None]:
        names = joined(
            [seat.called[0] if seat.goes_by_animal else seat.name for seat in seats], "or"
        )
        prompt = tuple(self._words.talk(f"who {key}", names=names))
        asides = (self._words.miss("me"), self._words.aside("nobody"))
        name = yield Question("whom", prompt, tuple(seat.choice() for seat in seats), asides=asides)
        for seat in (seat for seat in seats if seat.name == name):
            yield from change(seat)

    def _join(self, seat: Seat) -> Asking[None]:
        is_new = seat.name not in self.family.members
        self.seat([*self.seats, seat])
        yield from self._words.fact("welcome", player=seat.name)
        yield from self._words.talk("newcomer") if is_new else ()

    def _sit_out(self, seat: Seat) -> Asking[None]:
        self.family.seated.remove(seat.name)
        yield from self._words.fact("sits out", player=seat.name)

    def _help(self, key: str, wanted: bool | None, seat: Seat) -> Asking[None]:
        """Give this help or take it away. With None, change it to the other way."""
        wanted = not getattr(seat, _HELP[key]) if wanted is None else wanted
        setattr(self.family.members[seat.name], _HELP[key], wanted)
        yield from self._words.fact(key if wanted else f"not {key}", player=seat.name)

    def _teach_again(self) -> Asking[None]:
        self._table.told.clear()
        yield from self._words.fact("lessons again")

    def _set(self, words: Words, key: str, changes: dict[str, str]) -> Asking[None]:
        yield self._table.change(**changes)
        yield from words.fact(key)

    def _forget(self) -> Asking[None]:
        prompt = tuple(self._words.talk("forget us"))
        if (yield Question("forget", prompt, YES_NO, on_silence="no")) == "yes":
            self.family = self._table.family = Family()
            self._table.told.clear()
            yield Remember(None)
            yield from self._words.fact("forgotten")
