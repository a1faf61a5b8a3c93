"""What a family can change by voice between games: who plays, who gets help, and some settings."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import TypeVar, cast

from voicegame.engine.catalogue import games
from voicegame.engine.game import Asking
from voicegame.engine.narration import Narration, joined
from voicegame.engine.outputs import Remember
from voicegame.engine.phrases.commands import YES_NO
from voicegame.engine.phrases.phrasebook import PHRASEBOOK, Phrasebook
from voicegame.engine.question import Choice, Question
from voicegame.engine.setup.seating import ANIMALS, possible_seats
from voicegame.engine.table import Seat, Table
from voicegame.store.state.family import Family, Member

_HELP = {"little one": "little_one", "blind": "blind"}  # the key of its words, and of its setting
T = TypeVar("T")
Change = Callable[[], Asking[None]]


class Household:
    """The commands of a question between games. It changes `table.family`, and says so."""

    def __init__(self, table: Table, family: Family) -> None:
        # Undo runs a scene again from its start, so the family that it began with must stay.
        self.family = table.family = family.model_copy(deep=True)
        self._table = table
        self._narration = Narration(table)

    @property
    def seats(self) -> list[Seat]:
        """Last time's players, or none if one of them has since left the config."""
        seats = {seat.name: seat for seat in possible_seats(self._table)}
        is_whole = all(name in seats for name in self.family.seated)
        return [seats[name] for name in self.family.seated] if is_whole else []

    def remember(self) -> Remember:
        self.family.lessons = self._table.told | self._table.drafted
        return Remember(self.family.model_copy(deep=True))

    def seat(self, seats: list[Seat]) -> None:
        self.family.seated = [seat.name for seat in seats]
        for seat in seats:
            self.family.members.setdefault(seat.name, Member())

    def ask(self, question: Callable[[], Question]) -> Asking[str | None]:
        """Ask, obeying these commands until it is answered. None if they are then forgotten."""
        while self.seats:
            if answer := (yield from self._ask_once(question(), dict(self._changes()))):
                return answer
        return None

    def during(self, asking: Asking[T], seats: list[Seat] | None = None) -> Asking[T]:
        """Run part of the set-up, in which help and settings can be changed too.

        Before there are `seats`, that is at the choice of game, for the players with names.
        """
        named = [seat for seat in possible_seats(self._table) if seat.name not in ANIMALS]
        names = [seat.name for seat in seats or named]
        try:
            step = next(asking)
            while True:
                if not isinstance(step, Question) or not (seats or step.id == "game"):
                    step = asking.send((yield step))
                elif answer := (yield from self._ask_once(step, self._set_up_changes(names))):
                    step = asking.send(answer)
        except StopIteration as end:
            return cast(T, end.value)

    def _ask_once(self, asked: Question, changes: dict[Choice, Change]) -> Asking[str | None]:
        """The answer, or None if a change was made instead."""
        answer = yield replace(asked, asides=(*asked.asides, *changes))
        change = next((do for each, do in changes.items() if each.answer == answer), None)
        if not change:
            return answer
        yield from change()
        if self.family.members:
            yield self.remember()
        return None

    def _set_up_changes(self, names: list[str]) -> dict[Choice, Change]:
        seats = [seat for seat in possible_seats(self._table) if seat.name in names]
        changes = {replace(each, listed=False): do for each, do in self._changes_of_settings()}
        for choice, change in self._changes_of_help(seats):
            # Here "the little one" is more likely to be a game.
            phrases = tuple(phrase for phrase in choice.phrases if phrase not in _HELP)
            changes[replace(choice, phrases=phrases)] = change
        return changes

    def _changes(self) -> Iterator[tuple[Choice, Change]]:
        seats = self.seats
        free = [seat for seat in possible_seats(self._table) if seat not in seats]
        ways: list[tuple[str, list[Seat], Callable[[Seat], Asking[None]]]] = [
            ("joins", free, self._join),
            ("sits out", seats if len(seats) > 1 else [], self._sit_out),
        ]
        for key, among, change in ways:
            if among:
                yield (
                    PHRASEBOOK.aside(f"someone {key}"),
                    partial(self._for_whom, key, among, change),
                )
            yield from ((self._naming(key, seat), partial(change, seat)) for seat in among)
        yield from self._changes_of_help(seats)
        yield PHRASEBOOK.aside("lessons again"), self._teach_again
        yield from self._changes_of_settings()
        yield PHRASEBOOK.aside("forget us"), self._forget

    def _changes_of_help(self, seats: list[Seat]) -> Iterator[tuple[Choice, Change]]:
        for key in _HELP if seats else ():
            switch = partial(self._help, key, None)
            yield PHRASEBOOK.aside(f"someone {key}"), partial(self._for_whom, key, seats, switch)
            for seat in seats:
                yield self._naming(key, seat), partial(self._help, key, True, seat)
                yield self._naming(f"not {key}", seat), partial(self._help, key, False, seat)

    def _changes_of_settings(self) -> Iterator[tuple[Choice, Change]]:
        own_words = {game.WORDS: game for game in games().values()}
        for path, game in own_words.items():
            for key, changes in game.SPOKEN_SETTINGS.items():
                own = Narration(self._table, path)
                yield Phrasebook(path).aside(key), partial(self._set, own, key, changes)

    def _naming(self, key: str, seat: Seat) -> Choice:
        """The short cut that names the player: "Sam is a little one"."""
        phrases = (say for name in seat.called[:2] for say in PHRASEBOOK.phrases(key, name=name))
        label = self._narration.text(key, name=seat.name)
        return Choice(f"{seat.name} {key}", tuple(phrases), label=label, command=True, listed=False)

    def _for_whom(
        self, key: str, seats: list[Seat], change: Callable[[Seat], Asking[None]]
    ) -> Asking[None]:
        names = joined(
            [seat.called[0] if seat.goes_by_animal else seat.name for seat in seats], "or"
        )
        prompt = tuple(self._narration.talk(f"who {key}", names=names))
        asides = (PHRASEBOOK.miss("me"), PHRASEBOOK.aside("nobody"))
        name = yield Question("whom", prompt, tuple(seat.choice() for seat in seats), asides=asides)
        for seat in (seat for seat in seats if seat.name == name):
            yield from change(seat)

    def _join(self, seat: Seat) -> Asking[None]:
        is_new = seat.name not in self.family.members
        self.seat([*self.seats, seat])
        yield from self._narration.fact("welcome", player=seat.name)
        yield from self._narration.talk("newcomer") if is_new else ()

    def _sit_out(self, seat: Seat) -> Asking[None]:
        self.family.seated.remove(seat.name)
        yield from self._narration.fact("sits out", player=seat.name)

    def _help(self, key: str, wanted: bool | None, seat: Seat) -> Asking[None]:
        """Give this help or take it away. With None, change it to the other way."""
        wanted = not getattr(seat, _HELP[key]) if wanted is None else wanted
        setattr(self.family.members.setdefault(seat.name, Member()), _HELP[key], wanted)
        yield from self._narration.fact(key if wanted else f"not {key}", player=seat.name)

    def _teach_again(self) -> Asking[None]:
        self._table.told.clear()
        yield from self._narration.fact("lessons again")

    def _set(self, narration: Narration, key: str, changes: dict[str, str]) -> Asking[None]:
        yield self._table.change(**changes)
        yield from narration.fact(key)

    def _forget(self) -> Asking[None]:
        prompt = tuple(self._narration.talk("forget us"))
        if (yield Question("forget", prompt, YES_NO, on_silence="no")) == "yes":
            self._table.forget_family()
            self.family = self._table.family = Family()
            yield Remember(None)
            yield from self._narration.fact("forgotten")
