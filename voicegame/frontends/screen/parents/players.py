"""One card for each player. A change to a card is a change to that player alone."""

import unicodedata
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from pydantic import ValidationError

from voicegame.engine.narration import joined
from voicegame.engine.setup.seating import ANIMALS, possible_seats
from voicegame.engine.table import Seat, Table
from voicegame.frontends.screen.page import Json
from voicegame.frontends.screen.parents.words import RefusalError, message
from voicegame.store.config.about import NEXT_GAME
from voicegame.store.config.setter import write_players
from voicegame.store.config.settings import MAX_PLAYERS, Player, Settings
from voicegame.store.state.family import NEEDS, Family, Member
from voicegame.store.state.family_file import FamilyFile, changing, usable_family
from voicegame.store.text import plain
from voicegame.store.tree import without_curly_quotes


class Roster:
    """The config's players, and those whom only the family's file knows, such as "dolphin"."""

    def __init__(self, settings: Settings, family: Family, knows: Callable[[str], bool]) -> None:
        family.follow_config(settings.players)
        self.family = family
        # Each of the config's players, as she was and as she is to be.
        self.listed: list[tuple[Player | None, Player]] = [(p, p) for p in settings.players]
        seats = possible_seats(Table(settings, knows, family=family))
        self._seats = {p.name: seat for p, seat in zip(settings.players, seats, strict=False)}
        for seat in seats[len(settings.players) :]:
            if seat.name in family.seated or seat.name not in ANIMALS:
                self._seats[seat.name] = seat

    def cards(self) -> list[Json]:
        spoken = {player.name: player.spoken for _, player in self.listed}
        is_known = bool(self.family.seated)
        return [
            {
                "name": name,
                "animal": _animal_of(seat),
                "is_named": name.lower() not in ANIMALS,
                "goes_by_animal": seat.goes_by_animal,
                "spoken": spoken.get(name) or "",
                "plays": name in self.family.seated if is_known else None,
                **{need: getattr(seat, need) for need in NEEDS},
            }
            for name, seat in self._seats.items()
        ]

    def add(self, typed: str) -> str:
        name = self._free_name(typed)
        unnamed = [each for each in self._seats if each in ANIMALS]
        displaced = unnamed if len(unnamed) == len(self._seats) and not self.listed else []
        if len(self._seats) - len(displaced) >= MAX_PLAYERS:
            raise RefusalError("table full")
        self._keep_animals()
        self.listed.append((None, Player(name=name)))
        self._reseat([*(each for each in self._playing() if each not in displaced), name])
        note = message("in place of", animals=joined(displaced)) if displaced else ""
        return f"{message('added', name=name)} {note}".strip()

    def remove(self, name: str) -> str:
        self._seat_of(name)
        self._keep_animals()
        playing = [each for each in self._playing() if each != name]
        self.listed = [pair for pair in self.listed if pair[1].name != name]
        self.family.remove(name)
        self._reseat(playing or [each for each in self._seats if each != name])
        return message("removed", name=name)

    def change(self, name: str, detail: str, value: str) -> str:
        self._seat_of(name)
        self._keep_animals()
        playing = self._playing()
        if detail == "name":
            new = self._rename(name, value)
            playing = [new if each == name else each for each in playing]
        elif detail == "plays":
            playing = [each for each in playing if each != name] + [name] * (value == "yes")
            if not playing:
                raise RefusalError("last player")
        elif detail == "animal" and value in ANIMALS and name.lower() not in ANIMALS:
            self._give_animal(name, value)
        elif detail == "spoken":
            self._update(name, spoken=_checked("spoken", value, "bad spoken") if value else None)
        elif detail in NEEDS and value in ("yes", "no"):
            is_listed = any(player.name == name for _, player in self.listed)
            self.family.set_help(name, detail, None if is_listed else value == "yes")
            if is_listed:
                self._update(name, **{detail: value == "yes"})
        else:
            raise RefusalError("unreadable request")
        self._reseat(playing)
        return message("saved", counts=NEXT_GAME)

    def _rename(self, old: str, typed: str) -> str:
        new = self._free_name(typed, old)
        self._update(old, name=new)
        if new != old:
            self.family.members.pop(new, None)  # someone of that name who has no seat now
            self.family.move(old, new)
        member = self.family.members.setdefault(new, Member())
        member.animal = None if new.lower() in ANIMALS else _animal_of(self._seats[old])
        return new

    def _give_animal(self, name: str, animal: str) -> None:
        for other, seat in self._seats.items():
            if other != name and _animal_of(seat) == animal:
                raise RefusalError("animal taken", animal=animal, name=other)
        self.family.members[name].animal = animal

    def _update(self, called: str, **details: object) -> None:
        """Change her in the config. If she is not there yet, she comes with her help."""
        if all(player.name != called for _, player in self.listed):
            needs = {need: getattr(self._seats[called], need) for need in NEEDS}
            self.listed.append((None, Player(name=called, **needs)))
        self.listed = [
            (was, player.model_copy(update=details) if player.name == called else player)
            for was, player in self.listed
        ]

    def _keep_animals(self) -> None:
        """Or a change to the list would pass the animals along."""
        for name, seat in self._seats.items():
            if name.lower() not in ANIMALS:
                self.family.members.setdefault(name, Member()).animal = _animal_of(seat)

    def _playing(self) -> list[str]:
        return [name for name in self.family.seated if name in self._seats] or list(self._seats)

    def _reseat(self, playing: list[str]) -> None:
        self.family.follow_config([player for _, player in self.listed])
        self.family.seat(playing)

    def _seat_of(self, name: str) -> Seat:
        if name not in self._seats:
            raise RefusalError("player gone", name=name[:60])
        return self._seats[name]

    def _free_name(self, typed: str, own: str = "") -> str:
        name = _checked("name", typed, "long name")
        for other, seat in self._seats.items():
            if other != own and name.casefold() == other.casefold():
                raise RefusalError("name taken", name=other)
            if other != own and name.casefold() == _animal_of(seat):
                raise RefusalError("animal taken", animal=name.casefold(), name=other)
        return name


def change_player(
    asked: Mapping[str, str], read: Callable[[], Settings], config: Path | None
) -> str:
    """Do what a card asks, to the config and the family as they are now. Give the reply."""
    name, value = asked.get("name", ""), plain(asked.get("value", "")).strip()
    with _changing_family() as family:
        settings = read()
        roster = Roster(settings, family, knows=lambda _: True)
        match asked.get("detail", ""):
            case "add":
                reply = roster.add(value)
            case "remove":
                reply = roster.remove(name)
            case detail:
                reply = roster.change(name, detail, value)
        players = [player.model_dump() for _, player in roster.listed]
        if players != [player.model_dump() for player in settings.players]:
            write_players(roster.listed, config)
    return reply


def forget_word(name: str, word: str) -> str:
    with _changing_family() as family:
        family.members.get(name, Member()).words.pop(word, None)
    return message("word removed")


@contextmanager
def _changing_family() -> Iterator[Family]:
    file = FamilyFile()
    with changing(file):
        yield (family := usable_family())
        file.save(family)
        file.drop_spare()  # which has what was removed


def _animal_of(seat: Seat) -> str:
    return next(word for word in seat.called if word in ANIMALS)


def _checked(detail: str, typed: str, refusal: str) -> str:
    while (bare := without_curly_quotes(typed)) != typed:  # as the file's reader would drop them
        typed = bare
    if not typed:
        raise RefusalError("no name")
    if any(unicodedata.category(c) in ("Cc", "Cs") or c in "\ufffd\ufffe\uffff" for c in typed):
        raise RefusalError("odd name")
    try:
        return str(getattr(Player.model_validate({"name": "-", detail: typed}), detail))
    except ValidationError:
        raise RefusalError(refusal) from None
