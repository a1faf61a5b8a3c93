"""The short way into a game for a family that the speaker knows."""

from dataclasses import replace
from typing import Any

from voicegame.engine.catalogue import GameType, games
from voicegame.engine.game import Asking, Game, Plan
from voicegame.engine.narration import Narration, joined
from voicegame.engine.phrases.commands import YES_NO
from voicegame.engine.phrases.phrasebook import PHRASEBOOK
from voicegame.engine.question import Question, has_answer
from voicegame.engine.request import Request
from voicegame.engine.setup.household import Household
from voicegame.engine.setup.seating import possible_seats
from voicegame.engine.setup.setup import SetUp, after_a_game, early_options, game_choices
from voicegame.engine.table import Table
from voicegame.store.state.family import Family


class Reunion:
    """The set-up and the offer of another game, for a family."""

    def __init__(self, table: Table, request: Request, family: Family) -> None:
        self._table = table
        self._request = request
        self._narration = Narration(table)
        self._household = Household(table, family)

    def set_up(self, seed: int, wanted: str | None) -> Asking[tuple[GameType, Plan]]:
        """The same players and options as last time, for the game that is `wanted` if any."""
        household, set_up = self._household, SetUp(self._table, self._request)
        if not wanted and household.family.game in games():
            wanted = yield from household.ask(self._welcome)
        if wants_change := wanted == "no":
            wanted = yield from set_up.which_game()
            players = joined([seat.name for seat in household.seats])
            same = Question("same", tuple(self._narration.talk("same", players=players)), YES_NO)
            if (yield same) == "no":
                household.family.seated = []
        family, seats = household.family, household.seats
        game = games().get(family.game if wanted == "yes" else wanted or "")
        if game and not (yield from set_up.can_play(game)):
            game = games()[(yield from set_up.which_game())]
        if game and len(seats) in game.SEATS:
            seats = [*seats[1:], seats[0]]  # the next child goes first
            yield from self._amend_options(game)
            is_refused = wants_change and family.game == game.NAME
            options = None if is_refused else family.options.get(game.NAME)
        else:
            game, seats = yield from household.during(set_up.game_and_seats(game))
            options = None
        if options is None:
            options = yield from household.during(game.ask_options(self._table, seats), seats)
        latest = {seat.name: seat for seat in possible_seats(self._table)}  # with their help
        plan = Plan([latest[seat.name] for seat in seats], seed, options)
        first = [seat.name for seat in plan.seats].index(
            plan.options.get("starter", plan.seats[0].name)
        )
        household.seat([*plan.seats[first:], *plan.seats[:first]])
        family.game = game.NAME
        family.options[game.NAME] = {k: v for k, v in plan.options.items() if k != "starter"}
        yield household.remember()
        memory = family.memories.get(game.memory_key(), {})
        return game, replace(plan, memory=memory, is_seeded=self._request.seed is not None)

    def after(self, game: Game[Any], may_play_on: bool) -> Asking[str | None]:
        """Note the game that has ended, and give `yes` or a game's name if they want another."""
        household, family = self._household, self._household.family
        family.memories[game.memory_key()] = game.memory(family.memories.get(game.memory_key(), {}))
        family.jar += 1
        yield from self._narration.talk(
            "jar" if family.jar > 1 else "new jar", "gem", count=family.jar
        )
        yield household.remember()
        answer = (yield from household.ask(self._again)) if may_play_on else "no"
        if answer is None:
            answer = yield replace(self._again(), asides=())
        if answer == "no":
            yield from self._narration.talk("goodbye") if may_play_on else ()
            return None
        yield from self._amend_options(games().get(answer, type(game)))
        return answer

    def _amend_options(self, game: GameType) -> Asking[None]:
        """Keep last time's options, but for any that were just named: "the long game again"."""
        options = self._household.family.options.get(game.NAME, {})
        early = game.early_options(self._table)
        for key, kept in options.items():
            if has_answer(early, kept):
                options[key] = yield Question(key, (), early, assumed=kept)

    def _welcome(self) -> Question:
        choices = game_choices(self._table)
        last = next(choice for choice in choices if choice.answer == self._household.family.game)
        players = joined([seat.name for seat in self._household.seats])
        yes, no = YES_NO
        return Question(
            "game",
            tuple(self._narration.talk("welcome back", players=players, game=last.spoken)),
            (PHRASEBOOK.widened(yes, "again yes"), *choices, no),
            asides=(PHRASEBOOK.miss("what games"),),
            later=early_options(self._table),
            reworded=tuple(self._narration.talk("welcome back again", game=last.spoken)),
            patience_s=12,
        )

    def _again(self) -> Question:
        choices = tuple(map(after_a_game, YES_NO))
        prompt = tuple(self._narration.talk("play again"))
        asides, later = game_choices(self._table), early_options(self._table)
        return Question("again", prompt, choices, asides=asides, later=later, patience_s=12)
