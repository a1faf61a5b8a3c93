"""What a child tells of herself or of another player: a name, an age or a need."""

from collections.abc import Callable
from functools import partial

from voicegame.engine.dialogue.handler import Handler, Parts
from voicegame.engine.dialogue.seats import SeatCommands
from voicegame.engine.inputs import Answer
from voicegame.engine.narration import Narration, joined
from voicegame.engine.outputs import Hush
from voicegame.engine.phrases.evening import HELP, JOIN
from voicegame.engine.phrases.people import first_name_in, is_about_herself, name_in, named
from voicegame.engine.phrases.remarks.topics import REPLIES, Remark
from voicegame.engine.setup.family_commands import NEEDS
from voicegame.engine.setup.seating import ANIMALS, is_free_name, possible_seats
from voicegame.engine.table import Seat
from voicegame.errors import UserError

JOINING = (JOIN, "someone joins")
_OTHER_NAME, _NEWCOMER = "other name", "joining"
_NAME_KINDS = ("name", "first name", _OTHER_NAME, _NEWCOMER)


class Introductions(Handler):
    """Confirms a name or a need, finds out whose it is, and then makes the change."""

    def __init__(self, parts: Parts, seats: SeatCommands) -> None:
        super().__init__(parts)
        self._seats = seats
        self._replies = Narration(self._table, REPLIES)

    def lone_name(self, heard: Answer) -> Remark | None:
        """A first name by itself, where she is asked who she is."""
        is_asked = self._dialogue.question.id == "animal" or self._is_asking_who_joins()
        name = (
            first_name_in(heard.text) if is_asked and heard.is_try and heard.via == "text" else ""
        )
        return Remark("chat", "first name", name.casefold()) if name else None

    def take(self, remark: Remark, text: str, is_typed: bool) -> bool:
        """Deal with the remark, if it is of these kinds."""
        if remark.kind not in (*_NAME_KINDS, *NEEDS) or not self._flow.has_seats():
            return False
        is_newcomer = remark.kind == _NEWCOMER or self._is_asking_who_joins()
        name = name_in(text, remark.subject, is_typed)
        self._dialogue.emit([Hush()])
        self._dialogue.dismiss()
        if remark.kind in NEEDS:
            self._take_need(remark.kind, text)
        elif not (is_newcomer and self._flow.seats()):
            self._take_name(name, is_hers=remark.kind not in (_OTHER_NAME, _NEWCOMER))
        elif not self.welcome(name):
            self._say("name unusable" if name else "name unheard")
        return True

    def _is_asking_who_joins(self) -> bool:
        question, seated = self._dialogue.question, {seat.name for seat in self._flow.seats()}
        offers_others = seated.isdisjoint(choice.answer for choice in question.choices)
        return self._dialogue.ask.about == JOIN or (question.id == "whom" and offers_others)

    def welcome(self, name: str) -> bool:
        """Ask whether someone is joining under that name, if it is a new one and there is room."""
        has_room = self._seats.has_room() if self._flow.is_playing() else self._table.family.seated
        if not (has_room and (animal := self._free_animal()) and is_free_name(name, self._table)):
            return False

        def join() -> None:
            self._table.family.introduce(name, animal)
            if self._flow.is_playing():
                self._seats.seat(name)
            else:
                self._manager.go_on(self._flow.setup.join(name))

        self._confirm("is she joining", join, name=name)
        return True

    def _take_need(self, key: str, text: str) -> None:
        seats = self._flow.seats()
        seat = named(text, seats) or (self._speaker(seats) if is_about_herself(text) else None)
        if not seats:
            self._table.needs_told = list(dict.fromkeys([*self._table.needs_told, key]))
            self._say("ask later")
        elif seat and getattr(seat, HELP[key][0]):
            self._say("helped already")
        elif seat:
            self._confirm(f"offer {key}", partial(self._help, key, seat), player=seat.name)
        else:
            self._choose(self._narration, f"who is {key}", seats, partial(self._help, key))

    def _help(self, key: str, seat: Seat) -> None:
        if self._flow.is_playing():
            self._seats.set_help(f"{seat.name} {key}")
        else:
            self._manager.go_on(self._flow.setup.give_help(key, seat), afresh=False)

    def _take_name(self, name: str, is_hers: bool) -> None:
        if not name:
            self._say("name unheard")
        elif any(seat.name.casefold() == name.casefold() for seat in self._flow.seats()):
            self._say("new name", name=name)
        elif not is_free_name(name, self._table):
            self._say("name unusable")
        else:
            key = "is your name" if is_hers else "is that her name"
            no = "" if self._flow.seats() else "name unheard"
            self._confirm(key, partial(self._give_name, name, is_hers), no, name=name)

    def _give_name(self, name: str, is_hers: bool) -> None:
        seats, configured = self._flow.seats(), {each.name for each in self._table.settings.players}
        speaker = self._speaker(seats) if is_hers else None
        seats = [seat for seat in ([speaker] if speaker else seats) if seat.name not in configured]
        if not self._flow.seats() and (animal := self._free_animal()):
            self._manager.go_on(self._flow.setup.introduce(name, animal), afresh=False)
        elif len(seats) > 1:
            self._choose(self._replies, "whose name", seats, partial(self._rename, name), name=name)
        elif seats:
            self._rename(name, seats[0])
        else:
            self._say("name unusable")

    def _rename(self, name: str, seat: Seat) -> None:
        try:
            stored = self._flow.rename(seat.name, name)
        except UserError:  # the game has another use for that word
            self._say("name unusable")
            return
        self._manager.go_on([*stored, *self._replies.fact("new name", name=name)], afresh=False)

    def _speaker(self, seats: list[Seat]) -> Seat | None:
        """Who is talking, as far as can be told: the only player, or the one who was asked."""
        asked = (seat for seat in seats if seat.name == self._dialogue.asked.player)
        return seats[0] if len(seats) == 1 else next(asked, None)

    def _free_animal(self) -> str | None:
        taken = {word for seat in self._flow.taken_seats() for word in seat.called}
        free = (seat.name for seat in possible_seats(self._table) if seat.name in ANIMALS)
        return next((animal for animal in free if animal not in taken), None)

    def _confirm(self, key: str, on_yes: Callable[[], None], no: str = "", **values: str) -> None:
        otherwise = partial(self._say, no) if no else self._manager.play_on
        self._dialogue.confirm(self._replies.talk(key, **values), key, on_yes, otherwise)

    def _choose(
        self,
        words: Narration,
        key: str,
        seats: list[Seat],
        then: Callable[[Seat], None],
        **values: str,
    ) -> None:
        names = [seat.said_as for seat in seats]
        prompt = words.talk(key, names=joined(names, "or"), **values)
        actions = {seat.choice(): partial(then, seat) for seat in seats}
        self._dialogue.choose(prompt, actions, self._manager.play_on)

    def _say(self, key: str, **values: str) -> None:
        self._dialogue.emit(self._replies.talk(key, **values))
        self._dialogue.open()
