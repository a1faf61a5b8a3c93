"""The questions around a game: waking, resuming, the set-up, and the offer of another."""

from dataclasses import replace
from functools import partial
from typing import Any

from voicegame.engine.catalogue import GameType, games
from voicegame.engine.game import Game, Plan
from voicegame.engine.narration import Narration, joined, number
from voicegame.engine.outputs import Problem
from voicegame.engine.phrases.commands import YES_NO
from voicegame.engine.phrases.phrasebook import PHRASEBOOK
from voicegame.engine.question import Choice, Question, has_answer
from voicegame.engine.request import Request
from voicegame.engine.setup import choices
from voicegame.engine.setup.family_commands import NEEDS, Commands, FamilyCommands
from voicegame.engine.setup.scene import Allow, Script
from voicegame.engine.setup.seating import ANIMALS, possible_seats, usual_seats
from voicegame.engine.table import Seat, Table
from voicegame.errors import UserError
from voicegame.store.state.family import Need

PATIENCE_S = 12
Choices = tuple[Choice, ...]


class SetupQuestions:
    """The scripts of the scenes that are no game. Whatever the family has told is not asked."""

    def __init__(self, table: Table, request: Request) -> None:
        self._table = table
        self._request = request
        self._narration = Narration(table)
        self._commands = FamilyCommands(table)

    def wake(self) -> Script[None]:
        is_quiet_hour = partial(self._request.is_quiet_hour, self._table)
        prompt = () if is_quiet_hour() else tuple(self._narration.talk("sleep", "sleep"))
        wake = (PHRASEBOOK.choice("let's play"),)
        yield Question("wake", prompt, wake, patience_s=None, takes_commands=False)
        while is_quiet_hour():
            yield Question("wake", (), wake, patience_s=None, takes_commands=False)
        yield from self._narration.talk("awake", "wake")

    def resume(self, game: Game[Any]) -> Script[str | None]:
        """Give `yes`, or the name of a game that they ask for."""
        prompt = tuple(self._narration.talk("resume", game=choices.game(type(game)).spoken))
        named = choices.every_game() if self._table.keeps_family else ()
        asked = Question("resume", prompt, YES_NO, asides=named, patience_s=PATIENCE_S, best="yes")
        return None if (answer := (yield asked)) == "no" else answer

    def set_up(self, seed: int, wanted: str | None) -> Script[tuple[GameType, Plan]]:
        """Plan a game. `wanted` is a game's name, or `yes` for the last one."""
        request, family, seats = self._request, self._table.family, usual_seats(self._table)
        if request.game and request.players:
            seats = possible_seats(self._table)[: request.players]
            yield from self._narration.fact("seated", players=joined([seat.name for seat in seats]))
            return games()[request.game], Plan(seats, seed)
        if not wanted and seats and family.game in games():
            wanted = yield from self._welcome_back(seats)
        if wants_change := wanted == "no":
            wanted = yield from self._which_game()
            seats = seats if (yield from self._same_players(seats)) else []
        game = games().get(family.game if wanted == "yes" else wanted or "")
        if game and not (yield from self._can_play(game)):
            game = games()[(yield from self._which_game())]
        options = None
        if game and len(seats) in game.SEATS:
            seats = [*seats[1:], seats[0]]  # the next child goes first
            kept = yield from self._kept_options(game)
            options = None if wants_change and family.game == game.NAME else kept
        else:
            game, count = yield from self._game_and_count(game)
            if len(seats := self._seated_by_a_parent()) == count:
                yield from self._narration.fact("seated", players=joined([s.name for s in seats]))
            else:
                seats = yield from self._who(count)
        helped = yield from self._who_needs_help(seats)
        for name, need in helped:
            change: dict[str, Any] = {need: True}
            seats = [replace(seat, **change) if seat.name == name else seat for seat in seats]
        if options is None:
            yield Allow(partial(self._commands.in_set_up, [s.name for s in seats]), seats, True)
            options = yield from game.ask_options(self._table, seats)
        family = self._table.family  # which may have been read anew meanwhile
        self._table.needs_told = []
        if self._table.keeps_family:
            for name, need in helped:
                family.set_help(name, need, True)
            family.begin_game(game.NAME, [seat.name for seat in seats], options)
            yield from self._table.remember()
        memory = family.memories.get(game.memory_key(), {})
        is_seeded = request.seed is not None or not self._table.keeps_family
        return game, Plan(seats, seed, options, memory, is_seeded)

    def again(self, last: GameType, may_play_on: bool) -> Script[str | None]:
        """Give `yes` or a game's name, if they want another game."""
        if not may_play_on:
            return None
        key = "play again" if self._table.keeps_family else "again"
        asked = Question("again", tuple(self._narration.talk(key)), (*choices.play_again(),))
        if self._table.keeps_family:
            named = choices.every_game() if usual_seats(self._table) else ()
            asked = replace(asked, asides=named, later=choices.early_options(self._table))
        else:
            asked = replace(asked, best="yes")
        yield Allow(self._commands.between_games, seats := usual_seats(self._table), bool(seats))
        if (answer := (yield replace(asked, patience_s=PATIENCE_S))) == "no":
            yield from self._narration.talk("goodbye")
            return None
        game = games().get(answer, last)
        if options := (yield from self._kept_options(game)):
            self._table.family.options[game.NAME] = options
        return answer

    def _welcome_back(self, seats: list[Seat]) -> Script[str]:
        last = choices.game(games()[self._table.family.game]).spoken
        players = joined([seat.name for seat in seats])
        yes, no = YES_NO
        yield Allow(self._commands.between_games, seats, is_full=True)
        return (
            yield Question(
                "game",
                tuple(self._narration.talk("welcome back", players=players, game=last)),
                (PHRASEBOOK.widened(yes, "again yes"), *choices.every_game(), no),
                asides=(PHRASEBOOK.miss("what games"),),
                later=choices.early_options(self._table),
                reworded=tuple(self._narration.talk("welcome back again", game=last)),
                patience_s=PATIENCE_S,
            )
        )

    def _same_players(self, seats: list[Seat]) -> Script[bool]:
        prompt = self._narration.talk("same", players=joined([seat.name for seat in seats]))
        yield Allow()
        return (yield Question("same", tuple(prompt), YES_NO)) == "yes"

    def _kept_options(self, game: GameType) -> Script[dict[str, str] | None]:
        """Last time's options, but for any that were just named: "the long game again"."""
        if (kept := self._table.family.options.get(game.NAME)) is None:
            return None
        options, early = dict(kept), game.early_options(self._table)
        for key, option in kept.items():
            if has_answer(early, option):
                options[key] = yield Question(key, (), early, assumed=option)
        return options

    def _game_and_count(self, game: GameType | None) -> Script[tuple[GameType, int]]:
        request = self._request
        named = [seat.name for seat in possible_seats(self._table) if seat.name not in ANIMALS]
        yield from () if game else self._narration.talk("hello")
        if not self._table.settings.narration_only:
            yield from self._narration.talk("offer narration only")
        game = game or games()[request.game or (yield from self._which_game(named))]
        known = request.players or self._table.settings.player_count
        known = known or len(self._seated_by_a_parent())
        count = known if known and known in game.SEATS else (yield from self._how_many(game))
        while count not in game.SEATS:
            limits = {"fewest": number(game.SEATS[0]), "most": number(game.SEATS[-1])}
            yield from self._narration.fact("wrong number", **limits)
            game = games()[(yield from self._which_game(named))]
            count = count if count in game.SEATS else (yield from self._how_many(game))
        return game, count

    def _seated_by_a_parent(self) -> list[Seat]:
        """Those whom the parents' page has seated for the family's first game."""
        return [] if self._table.family.game else usual_seats(self._table)

    def _which_game(self, helped: list[str] | None = None) -> Script[str]:
        """With `helped`, settings and these players' help can be changed here too."""
        offered = choices.every_game(self._request.players)
        names = joined([choice.spoken for choice in offered], "or")
        asides = (PHRASEBOOK.miss("what games"), PHRASEBOOK.any_will_do())
        counts = () if self._request.players else choices.early_counts()
        later = (*counts, *choices.early_options(self._table))
        while True:
            answer = yield from self._ask("game", offered, asides, later, helped, games=names)
            if (yield from self._can_play(game := games()[answer])):
                yield from self._narration.talk("game chosen", game=choices.game(game).spoken)
                return answer

    def _can_play(self, game: GameType) -> Script[bool]:
        """Whether the files that the game needs can be read. If not, it says so."""
        try:
            game.every_phrase(self._table)
        except UserError as error:
            yield Problem(str(error))
            yield from self._narration.fact("bad file", game=choices.game(game).spoken)
            return False
        return True

    def _how_many(self, game: GameType) -> Script[int]:
        counts = tuple(choices.counts())
        allowed = tuple(choice for choice in counts if int(choice.answer) in game.SEATS)
        refused = choices.unlisted(choice for choice in counts if choice not in allowed)
        later = choices.unlisted(game.early_options(self._table))
        count = int((yield from self._ask("players", allowed, refused, later)))
        yield from self._narration.talk("alone" if count == 1 else "count", count=number(count))
        return count

    def _who(self, count: int) -> Script[list[Seat]]:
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
            answer = yield from self._ask(
                "animal",
                tuple(seat.choice() for seat in free),
                (other, *([taken] if seats else []), PHRASEBOOK.any_will_do()),
                seats=tuple(seats),
                key=key if count > 1 else f"{key} alone",
                seat=number(len(seats) + 1),
                names=joined(names, "or"),
            )
            seats += [seat for seat in free if seat.name == answer]
            free.remove(seats[-1])
            yield from self._narration.talk("welcome", player=answer)
        return seats

    def _who_needs_help(self, seats: list[Seat]) -> Script[list[tuple[str, Need]]]:
        """The needs that were told before anyone had sat down, each with its player."""
        helped: list[tuple[str, Need]] = []
        names = joined([seat.said_as for seat in seats], "or")
        for key in self._table.needs_told:
            yield Allow(dict, seats, is_full=True)
            prompt = tuple(self._narration.talk(f"who is {key}", names=names))
            asides = (PHRASEBOOK.miss("me"), PHRASEBOOK.aside("nobody"))
            name = yield Question("whom", prompt, tuple(s.choice() for s in seats), asides=asides)
            if name != "nobody":
                helped.append((name, NEEDS[key]))
                yield from self._narration.fact(key, player=name)
        return helped

    def _ask(
        self,
        id: str,
        offered: Choices,
        asides: Choices,
        later: Choices = (),
        helped: list[str] | None = None,
        key: str = "",
        seats: tuple[Seat, ...] = (),
        **values: object,
    ) -> Script[str]:
        """Ask, with the choice of narration-only play open beside the question."""

        def commands() -> Commands:
            changes = {} if helped is None else self._commands.in_set_up(helped)
            return self._commands.narration_only() | changes

        yield Allow(commands, seats)
        prompt = tuple(self._narration.talk(key or id, **values))
        reworded = tuple(self._narration.talk(f"{id} again", **values))
        asked = Question(id, prompt, offered, None, asides, later, reworded=reworded)
        return (yield replace(asked, patience_s=PATIENCE_S))
