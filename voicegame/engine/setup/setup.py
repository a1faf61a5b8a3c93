"""The spoken set-up: which game, how many, and who."""

from collections.abc import Iterator
from dataclasses import replace

from voicegame.engine.catalogue import GameType, games
from voicegame.engine.game import Asking, Plan
from voicegame.engine.narration import Narration, joined, number
from voicegame.engine.outputs import Problem
from voicegame.engine.phrases.commands import any_time_commands
from voicegame.engine.phrases.phrasebook import PHRASEBOOK, Phrasebook
from voicegame.engine.question import Choice, Question
from voicegame.engine.request import Request
from voicegame.engine.setup.seating import ANIMALS, possible_seats
from voicegame.engine.table import Seat, Table
from voicegame.errors import UserError
from voicegame.store.config.settings import MAX_PLAYERS

NARRATION_ONLY, EYES_TOO = "narration only", "eyes too"


def early_options(table: Table) -> tuple[Choice, ...]:
    """Every game's options that can be named along with the game."""
    options = (each for game in games().values() for each in game.early_options(table))
    return tuple(replace(each, listed=False) for each in options)


def game_choices(table: Table, players: int | None = None) -> tuple[Choice, ...]:
    fitting = (game for game in games().values() if players is None or players in game.SEATS)
    return tuple(Phrasebook(game.WORDS).choice(game.NAME) for game in fitting)


def after_a_game(choice: Choice) -> Choice:
    """Yes or no, with the command that comes to the same thing once a game is over."""
    name = "new game" if choice.answer == "yes" else "stop the game"
    command = next(each for each in any_time_commands() if each.answer == name)
    choice = replace(choice, phrases=choice.phrases + command.phrases)
    return PHRASEBOOK.widened(choice, f"again {choice.answer}")


class SetUp:
    """The questions that lead to a new game."""

    def __init__(self, table: Table, request: Request) -> None:
        self._table = table
        self._request = request
        self._narration = Narration(table)

    def ask(self, seed: int) -> Asking[tuple[GameType, Plan]]:
        request = self._request
        if request.game and request.players:
            seats = possible_seats(self._table)[: request.players]
            yield from self._narration.fact("seated", players=joined([seat.name for seat in seats]))
            return games()[request.game], Plan(seats, seed)
        game, seats = yield from self.game_and_seats(None)
        return game, Plan(seats, seed, (yield from game.ask_options(self._table, seats)))

    def game_and_seats(self, game: GameType | None) -> Asking[tuple[GameType, list[Seat]]]:
        request = self._request
        yield from () if game else self._narration.talk("hello")
        if not self._table.settings.narration_only:
            yield from self._narration.talk("offer narration only")
        game = game or games()[request.game or (yield from self.which_game())]
        known = request.players or self._table.settings.player_count
        count = known if known and known in game.SEATS else (yield from self._how_many(game))
        while count not in game.SEATS:
            limits = {"fewest": number(game.SEATS[0]), "most": number(game.SEATS[-1])}
            yield from self._narration.fact("wrong number", **limits)
            game = games()[(yield from self.which_game())]
            count = count if count in game.SEATS else (yield from self._how_many(game))
        return game, (yield from self._who(count))

    def which_game(self) -> Asking[str]:
        choices = game_choices(self._table, self._request.players)
        names = joined([choice.spoken for choice in choices], "or")
        asides = (PHRASEBOOK.miss("what games"), PHRASEBOOK.any_will_do())
        later = (*self._early_counts(), *early_options(self._table))
        while True:
            answer = yield from self._put("game", choices, asides, later, games=names)
            if (yield from self.can_play(games()[answer])):
                chosen = next(choice for choice in choices if choice.answer == answer)
                yield from self._narration.talk("game chosen", game=chosen.spoken)
                return answer

    def can_play(self, game: GameType) -> Asking[bool]:
        """Whether the files that the game needs can be read. If not, it says so."""
        try:
            game.every_phrase(self._table)
        except UserError as error:
            yield Problem(str(error))
            name = Phrasebook(game.WORDS).choice(game.NAME).spoken
            yield from self._narration.fact("bad file", game=name)
            return False
        return True

    def _early_counts(self) -> Iterator[Choice]:
        for count in range(1, MAX_PLAYERS + 1) if not self._request.players else ():
            choice = self._count(count)
            # A number alone is no count here: "the firefly one".
            phrases = tuple(phrase for phrase in choice.phrases if " " in phrase)
            yield replace(choice, phrases=phrases, listed=False)

    def _how_many(self, game: GameType) -> Asking[int]:
        choices = [self._count(count) for count in range(1, MAX_PLAYERS + 1)]
        allowed = [choice for choice in choices if int(choice.answer) in game.SEATS]
        refused = [replace(choice, listed=False) for choice in choices if choice not in allowed]
        later = tuple(replace(each, listed=False) for each in game.early_options(self._table))
        count = int((yield from self._put("players", tuple(allowed), tuple(refused), later)))
        yield from self._narration.talk("alone" if count == 1 else "count", count=number(count))
        return count

    def _count(self, count: int) -> Choice:
        phrases = PHRASEBOOK.phrases("just me" if count == 1 else "count", count=number(count))
        choice = Choice(str(count), phrases, label=number(count))
        return PHRASEBOOK.widened(choice, f"count {count}")

    def _who(self, count: int) -> Asking[list[Seat]]:
        free, seats = possible_seats(self._table), list[Seat]()
        while len(seats) < count:
            names = [
                self._narration.text("animal for", animal=seat.called[0], player=seat.name)
                if seat.goes_by_animal
                else seat.name
                for seat in free
            ]
            other = PHRASEBOOK.miss("other animal")
            taken = replace(other, answer="taken", phrases=sum((s.called for s in seats), ()))
            key = "animal" if all(seat.name in ANIMALS for seat in free) else "name"
            answer = yield from self._put(
                "animal",
                tuple(seat.choice() for seat in free),
                (other, *([taken] if seats else []), PHRASEBOOK.any_will_do()),
                key=key if count > 1 else f"{key} alone",
                seat=number(len(seats) + 1),
                names=joined(names, "or"),
            )
            seats += [seat for seat in free if seat.name == answer]
            free.remove(seats[-1])
            yield from self._narration.talk("welcome", player=answer)
        return seats

    def _put(
        self,
        id: str,
        choices: tuple[Choice, ...],
        asides: tuple[Choice, ...] = (),
        later: tuple[Choice, ...] = (),
        key: str = "",
        **values: object,
    ) -> Asking[str]:
        """Ask, with the choice of narration-only play open beside the question."""
        narration = self._narration
        while True:
            other_way = EYES_TOO if self._table.settings.narration_only else NARRATION_ONLY
            answer = yield Question(
                id,
                tuple(narration.talk(key or id, **values)),
                choices,
                asides=(*asides, PHRASEBOOK.aside(other_way)),
                later=later,
                reworded=tuple(narration.talk(f"{id} again", **values)),
                patience_s=12,
            )
            if answer not in (NARRATION_ONLY, EYES_TOO):
                return answer
            yield self._table.change(narration_only=answer == NARRATION_ONLY)
            yield from narration.fact(answer)
