"""What a family can change by voice around a game: who plays, who gets help, and some settings."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial

from pydantic import JsonValue

from voicegame.engine.catalogue import games
from voicegame.engine.narration import Narration, joined
from voicegame.engine.outputs import Erase, Output
from voicegame.engine.phrases.commands import YES_NO
from voicegame.engine.phrases.phrasebook import PHRASEBOOK, Phrasebook
from voicegame.engine.question import Choice, Line, Question
from voicegame.engine.setup.seating import possible_seats, usual_seats
from voicegame.engine.table import Seat, Table
from voicegame.store.state.family import Need

# By the key of its words.
NEEDS: dict[str, Need] = {"little one": "little_one", "blind": "blind", "deaf": "deaf"}
Command = Callable[[], "Outcome"]
Commands = dict[Choice, Command]


@dataclass(frozen=True)
class FollowUp:
    """A question that a command needs answered, such as "who?"."""

    question: Question
    commands: dict[str, Command]  # by answer; any other answer changes nothing


@dataclass(frozen=True)
class Outcome:
    """What a command did, and how to take it back."""

    outputs: list[Output] = field(default_factory=list)
    take_back: Callable[[], list[Output]] = list
    follow_up: FollowUp | None = None


class FamilyCommands:
    """The commands that go beside the set-up's questions. Each says what it has changed."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._narration = Narration(table)

    def between_games(self) -> Commands:
        if not (seats := usual_seats(self._table)):
            return {}
        free = [seat for seat in possible_seats(self._table) if seat not in seats]
        return {
            **dict(self._for_seats("joins", free, self.join)),
            **dict(self._for_seats("sits out", seats if len(seats) > 1 else [], self._sit_out)),
            **dict(self._for_help(seats)),
            PHRASEBOOK.aside("lessons again"): self._teach_again,
            **dict(self._for_settings()),
            PHRASEBOOK.aside("forget us"): self._ask_to_forget,
        }

    def in_set_up(self, names: list[str]) -> Commands:
        """Settings, and help for these players, where the change can be remembered."""
        if not self._table.keeps_family:
            return {}
        commands = {replace(each, listed=False): do for each, do in self._for_settings()}
        seats = [seat for seat in possible_seats(self._table) if seat.name in names]
        for choice, command in self._for_help(seats):
            # Here "the little one" is more likely to be a game.
            phrases = tuple(phrase for phrase in choice.phrases if phrase not in NEEDS)
            commands[replace(choice, phrases=phrases)] = command
        return commands

    def narration_only(self) -> Commands:
        """The switch to narration-only play, or back."""
        wanted = not self._table.settings.narration_only
        key = "narration only" if wanted else "eyes too"
        switch = partial(self._set, self._narration, key, narration_only=wanted)
        return {PHRASEBOOK.aside(key): switch}

    def _for_seats(
        self, key: str, seats: list[Seat], change: Callable[[Seat], Outcome]
    ) -> Iterator[tuple[Choice, Command]]:
        if seats:
            yield PHRASEBOOK.aside(f"someone {key}"), partial(self._ask_whom, key, seats, change)
        yield from ((self._naming(key, seat), partial(change, seat)) for seat in seats)

    def _for_help(self, seats: list[Seat]) -> Iterator[tuple[Choice, Command]]:
        for key in NEEDS if seats else ():
            switch = partial(self.give_help, key, None)
            yield PHRASEBOOK.aside(f"someone {key}"), partial(self._ask_whom, key, seats, switch)
            for seat in seats:
                yield self._naming(key, seat), partial(self.give_help, key, True, seat)
                yield self._naming(f"not {key}", seat), partial(self.give_help, key, False, seat)

    def _for_settings(self) -> Iterator[tuple[Choice, Command]]:
        for path, game in {game.WORDS: game for game in games().values()}.items():
            narration = Narration(self._table, path)
            for key, changes in game.SPOKEN_SETTINGS.items():
                yield Phrasebook(path).aside(key), partial(self._set, narration, key, **changes)

    def _naming(self, key: str, seat: Seat) -> Choice:
        """The short cut that names the player: "Sam is a little one"."""
        phrases = (say for name in seat.called[:2] for say in PHRASEBOOK.phrases(key, name=name))
        label = self._narration.text(key, name=seat.name)
        return Choice(f"{seat.name} {key}", tuple(phrases), label=label, command=True, listed=False)

    def _ask_whom(self, key: str, seats: list[Seat], change: Callable[[Seat], Outcome]) -> Outcome:
        names = [seat.said_as for seat in seats]
        prompt = tuple(self._narration.talk(f"who {key}", names=joined(names, "or")))
        asides = (PHRASEBOOK.miss("me"), PHRASEBOOK.aside("nobody"))
        question = Question("whom", prompt, tuple(seat.choice() for seat in seats), asides=asides)
        commands: dict[str, Command] = {seat.name: partial(change, seat) for seat in seats}
        return Outcome(follow_up=FollowUp(question, commands))

    def _ask_to_forget(self) -> Outcome:
        prompt = tuple(self._narration.talk("forget us"))
        question = Question("forget", prompt, YES_NO, on_silence="no")
        return Outcome(follow_up=FollowUp(question, {"yes": partial(Outcome, [Erase()])}))

    def join(self, seat: Seat) -> Outcome:
        family, lines = self._table.family, self._narration.fact("welcome", player=seat.name)
        lines += [] if seat.name in family.members else self._narration.talk("newcomer")
        return self._change(seat, lines, partial(family.seat, [*family.seated, seat.name]))

    def introduce(self, name: str, animal: str) -> Outcome:
        """Have a seat under her own name, in place of that animal's."""
        return self._change(Seat(name), [], partial(self._table.family.introduce, name, animal))

    def _sit_out(self, seat: Seat) -> Outcome:
        family, lines = self._table.family, self._narration.fact("sits out", player=seat.name)
        others = [name for name in family.seated if name != seat.name]
        return self._change(seat, lines, partial(family.seat, others))

    def give_help(self, key: str, wanted: bool | None, seat: Seat) -> Outcome:
        """Give this help or take it away. With None, change it to the other way."""
        wanted = not getattr(seat, NEEDS[key]) if wanted is None else wanted
        lines = self._narration.fact(key if wanted else f"not {key}", player=seat.name)
        change = partial(self._table.family.set_help, seat.name, NEEDS[key], wanted)
        return self._change(seat, lines, change)

    def _change(self, seat: Seat, lines: list[Line], change: Callable[[], None]) -> Outcome:
        before = self._table.family.model_copy(deep=True)
        change()

        def take_back() -> list[Output]:
            self._table.family.restore(seat.name, before)
            return [*self._table.remember()]

        return Outcome([*lines], take_back)

    def _teach_again(self) -> Outcome:
        told = dict(self._table.told)
        self._table.told.clear()

        def take_back() -> list[Output]:
            self._table.told.update(told)
            return [*self._table.remember()]

        return Outcome([*self._narration.fact("lessons again")], take_back)

    def _set(self, narration: Narration, key: str, /, **changes: JsonValue) -> Outcome:
        before = self._table.settings.model_dump(mode="json", include=set(changes))
        outputs: list[Output] = [self._table.change(**changes), *narration.fact(key)]
        return Outcome(outputs, lambda: [replace(self._table.change(**before), is_undo=True)])
