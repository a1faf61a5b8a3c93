"""The two ways of playing Princess Magic Fairy, as the speaker hosts them."""

from collections.abc import Sequence
from typing import Any, Self

from voicegame.api import (
    Asking,
    Choice,
    Narration,
    Output,
    Plan,
    Question,
    Reply,
    Seat,
    Stroke,
    Table,
    joined,
    plain_words,
    robot_name,
)
from voicegame.games.fairy import clue_turn, questions
from voicegame.games.fairy.clue_turn import CLUE
from voicegame.games.fairy.commentary import ContestCommentary, TogetherCommentary
from voicegame.games.fairy.contest import (
    CLAIMING,
    PICKING_PLACE,
    PICKING_PLAYER,
    STEALING,
    ContestRules,
)
from voicegame.games.fairy.deck import FAIRIES, FAIRY, GOBLIN, SPEAKER_TRIES
from voicegame.games.fairy.hosting import FairyGame
from voicegame.games.fairy.pictures.guesser import guess
from voicegame.games.fairy.questions import (
    ALL_GIVE_UP,
    BUZZ,
    DONE,
    GIVE_UP,
    PHRASEBOOK,
    READY,
    START,
)
from voicegame.games.fairy.rules import DRAWING, GUESSING
from voicegame.games.fairy.state import State
from voicegame.games.fairy.together import TogetherRules

FEWEST_POINTS = 5  # in a path that can be called a drawing


class Together(FairyGame):
    """The game in which all play together against the goblin."""

    NAME = "fairy"
    SEATS = range(1, 7)
    FACE_UP = True
    COMMENTARY = TogetherCommentary
    rules: TogetherRules

    @classmethod
    def new(cls, table: Table, plan: Plan) -> Self:
        robot = robot_name(plan.seats) if len(plan.seats) == 1 else None
        return cls(table, cls.set_up(table, plan, [FAIRY, GOBLIN], robot))

    @classmethod
    def ask_options(cls, table: Table, seats: list[Seat]) -> Asking[dict[str, str]]:
        narration = Narration(table, cls.WORDS)
        fairy = yield Question(
            "fairy",
            tuple(
                narration.talk("which fairy", fairies=joined([f.title() for f in FAIRIES], "or"))
            ),
            tuple(
                Choice(
                    name, PHRASEBOOK.phrases("fairy name", name=name), clues=PHRASEBOOK.clues(name)
                )
                for name in FAIRIES
            ),
            reworded=tuple(narration.talk("which fairy again")),
            asides=(PHRASEBOOK.any_will_do(),),
            patience_s=15,
        )
        yield from narration.talk("fairy chosen", fairy=fairy.title())
        return {"fairy": fairy, **(yield from super().ask_options(table, seats))}

    @classmethod
    def print_pages(cls, table: Table, sheet: Any) -> list[str]:
        from voicegame.games.fairy.pages import draw_pages  # play starts quicker without it

        return draw_pages(sheet, table)

    @classmethod
    def guess_drawing(cls, strokes: Sequence[Stroke]) -> list[str]:
        return guess(strokes)

    def open_rules(self) -> TogetherRules:
        return TogetherRules(self.state.position)

    def turn_card(self) -> None:
        context, card = self.context, self.rules.now.pile[0].name
        can_take_it = card == GOBLIN or context.has_clues(card) or context.can_draw_for_robot(card)
        if self.state.robot in (None, self.rules.player) or can_take_it:
            super().turn_card()
        else:
            self.rules.hand_over()

    def ask(self) -> Question:
        if self.rules.phase == GUESSING:
            return questions.guess_together(self.context)
        if self.rules.phase == DRAWING and self.context.gives_clues:
            return questions.clue(self.context)
        return super().ask()

    def can_use(self, text: str) -> bool:
        pack, said = self.context.pack, " ".join(plain_words(text))
        if said in (*PHRASEBOOK.phrases(READY), *PHRASEBOOK.phrases(DONE)):  # from habit
            return False
        is_name = any(clue_turn.is_named(picture, text) for picture in pack.pictures)
        return is_name or bool(clue_turn.best_guess([text], pack, ruled_out=()))

    def settle(self, reply: Reply) -> list[Output]:
        if reply.answer in (START, DONE) and not self.table.devices.can_draw:
            return self._without_wand()
        if self.rules.phase == DRAWING and reply.answer.split()[0] == CLUE:
            words = reply.text or reply.answer.removeprefix(CLUE)
            return self._take_clue(words.strip()[: clue_turn.MOST_CHARACTERS])
        if reply.answer == START:
            self.state.round.tracing = True
        elif reply.answer == DONE:
            return self._speaker_guesses(reply.drawing)
        else:
            lone = self.rules.guessers()[0] if self.state.robot else None
            self.rules.guess(None if reply.answer == GIVE_UP else reply.answer, lone)
        return []

    def _speaker_guesses(self, drawing: Stroke) -> list[Output]:
        self.state.round.tracing = False
        if len(drawing) < FEWEST_POINTS:
            return [*self.narration.fact("no drawing" + ", screen" * self.table.devices.screen)]
        tries = [name for name in guess([drawing]) if name in self.context.pack.names][
            :SPEAKER_TRIES
        ]
        card = self.rules.card.name  # only now, as the referee
        tries = tries[: tries.index(card) + 1] if card in tries else tries
        lines, robot = list[Output](), self.context.called(self.rules.guessers()[0])
        for index, name in enumerate(tries):
            lines += self.narration.fact(
                "next try" if index else "try",
                picture=self.context.spoken(name),
                robot=robot,
                guess=name,
            )
        self.rules.finish_drawing()
        self.rules.guess(tries[-1], self.state.robot)
        return lines

    def _take_clue(self, clue: str) -> list[Output]:
        rules, context, now = self.rules, self.context, self.rules.now
        robot = context.called(rules.guessers()[0])
        if clue_turn.is_named(context.picture, clue):  # as the referee; the robot is not told
            return [*self.narration.fact("own name", robot=robot)]
        shown = [card for circle in now.circles.values() for card in circle]
        ruled_out, clues = (*now.tries, *now.removed, *shown), self.state.round.clues
        if not clue_turn.best_guess([clue], context.pack, ruled_out):
            return [*self.narration.talk("puzzled", robot=robot)]
        clues.append(clue)
        picture = clue_turn.best_guess(clues, context.pack, ruled_out)
        assert picture
        rules.give_clue(clue, picture)
        if rules.phase == GUESSING:
            rules.guess(picture, self.state.robot)
        return []

    def _without_wand(self) -> list[Output]:
        """She goes on with clues or, if there can be none, the speaker draws a new card."""
        self.state.round.tracing = False
        if self.context.gives_clues:
            return [*self.narration.fact("no wand, clues")]
        self.rules.drop_turn(self.rules.player)
        return [*self.narration.fact("no wand")]


class Contest(FairyGame):
    """The game in which each player collects cards of her own."""

    NAME = "fairy-contest"
    SEATS = range(3, 5)
    FACE_UP = False
    COMMENTARY = ContestCommentary
    rules: ContestRules

    @classmethod
    def new(cls, table: Table, plan: Plan) -> Self:
        return cls(table, cls.set_up(table, plan, [seat.name for seat in plan.seats]))

    def open_rules(self) -> ContestRules:
        return ContestRules(self.state.position)

    def ask(self) -> Question:
        steals = {
            PICKING_PLAYER: questions.steal_player,
            PICKING_PLACE: questions.steal_place,
            STEALING: questions.steal_picture,
        }
        if self.rules.phase in steals:
            return steals[self.rules.phase](self.context, self.rules)
        if self.rules.phase == CLAIMING:
            return questions.who(self.context)
        if self.rules.phase == GUESSING:
            return questions.guess_in_contest(self.context)
        return super().ask()

    def board(self) -> tuple[str, ...]:
        if self.rules.phase == STEALING:
            return questions.steal_board(self.context, self.rules)
        return super().board()

    def play(self, reply: Reply) -> list[Output]:
        # A player may be called anything, "Ready" included.
        if self.rules.phase in (CLAIMING, PICKING_PLAYER):
            return [*self.settle(reply), *self.play_on()]
        return super().play(reply)

    def after_undo(self, undone: State) -> list[Output]:
        now = self.rules.now
        if self.limits_undo:
            shown = [(now.victim, now.place)] if self.rules.phase == STEALING else []
            now.seen = [*dict.fromkeys([*now.seen, *undone.position.seen, *shown])]
        return super().after_undo(undone)

    def settle(self, reply: Reply) -> list[Output]:
        rules, answer = self.rules, reply.answer
        if answer in (questions.NO_CARDS, questions.EMPTY_PLACE):
            return [*self.narration.talk(answer)]
        if rules.phase == GUESSING:
            return self._call_out(answer)
        if rules.phase == CLAIMING:
            rules.claim(answer)
        elif rules.phase == PICKING_PLAYER:
            rules.pick_player(answer)
        elif rules.phase == PICKING_PLACE:
            rules.pick_place(int(answer))
        elif rules.is_barred(answer):
            return [*self.narration.talk("seen")]
        else:
            rules.steal(None if answer == GIVE_UP else answer)
        return []

    def _call_out(self, answer: str) -> list[Output]:
        rules, guessers = self.rules, self.rules.guessers()
        buzzers = {f"{BUZZ} {name}": name for name in guessers}
        buzzed, self.state.round.buzzed = self.state.round.buzzed, buzzers.get(answer)
        if answer == ALL_GIVE_UP:
            for player in guessers:
                rules.call_out(None)
                rules.claim(player)
        elif answer not in buzzers:
            rules.call_out(None if answer == GIVE_UP else answer)
            if buzzed or len(guessers) == 1:
                rules.claim(buzzed or guessers[0])
        return []
