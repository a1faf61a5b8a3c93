"""The hosting that both ways of playing share: the secret, the drawing and the speaker's turn."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Sequence
from typing import Any, ClassVar

from voicegame.api import (
    Asking,
    Chance,
    Event,
    Game,
    Line,
    Narration,
    Output,
    Plan,
    Question,
    Reply,
    Seat,
    Started,
    Stroke,
    Table,
    Topic,
    UserError,
    Vocabulary,
    joined,
)
from voicegame.games.fairy import clue_turn, events, questions, secret, sounds
from voicegame.games.fairy.commentary import Commentary
from voicegame.games.fairy.deck import AIR, BACK, CIRCLE, FAIRIES, GOBLIN, deal, freshest_first
from voicegame.games.fairy.pictures.pack import load_pack
from voicegame.games.fairy.questions import (
    AGAIN,
    BOARD,
    DONE,
    DRAW_AGAIN,
    HOW,
    MORE,
    MY_TURN,
    PEEKED,
    PHRASEBOOK,
    READY,
    SEEN,
    USE_SCREEN,
    YOU_DRAW,
)
from voicegame.games.fairy.rules import DRAWING, GUESSING, PEEKING, TURNING, Position, Rules
from voicegame.games.fairy.settings import FairySettings
from voicegame.games.fairy.state import Round, State, pack_of
from voicegame.games.fairy.view import Circles, after, circles


class FairyGame(Game[State]):
    """Princess Magic Fairy: one player learns a secret picture and draws it, and others guess."""

    WORDS = questions.WORDS
    EVENTS = events.EVENTS
    STATE = State
    SETTINGS = FairySettings
    SOUNDS = sounds.SOUNDS
    SPOKEN_SETTINGS: ClassVar = {
        f"secret {way}": {"secret": way} for way in (secret.WHISPER, secret.BOOK, secret.EARPIECE)
    }
    VITAL_WORDS = (READY, DONE)
    ORDER = 2
    FACE_UP: ClassVar[bool]  # how the cards lie in the circles
    COMMENTARY: ClassVar[type[Commentary]]
    rules: Rules

    def __init__(self, table: Table, state: State, resumed: bool = False) -> None:
        super().__init__(table, state, resumed)
        known = {GOBLIN, *self.context.pack.names}
        if strangers := sorted(set(self.cards()) - known):
            raise UserError(
                f"The saved game has the picture `{strangers[0]}`, which the pictures in use lack. "
                "Set `picture_pack` back as it was, or start a new game."
            )

    @classmethod
    def ask_options(cls, table: Table, seats: list[Seat]) -> Asking[dict[str, str]]:
        if len(seats) == 1:
            return {}
        narration, names = Narration(table, cls.WORDS), joined([seat.name for seat in seats], "or")
        starter = yield Question(
            "starter",
            tuple(narration.talk("smile")),
            tuple(seat.choice() for seat in seats),
            asides=(PHRASEBOOK.aside("no smile"), PHRASEBOOK.miss("me")),
            reworded=tuple(narration.talk("youngest", players=names)),
            patience_s=15,
        )
        if starter == "no smile":
            prompt = tuple(narration.talk("youngest", players=names))
            choices = tuple(seat.choice() for seat in seats)
            starter = yield Question("starter", prompt, choices, asides=(PHRASEBOOK.miss("me"),))
        yield from narration.talk("starter", player=starter)
        return {"starter": starter}

    @classmethod
    def every_phrase(cls, table: Table) -> list[str]:
        pack = load_pack(table.settings.section(FairySettings).picture_pack, table.knows)
        return [*FAIRIES, *(name for picture in pack.pictures for name in picture.names)]

    @classmethod
    def art(cls, table: Table) -> dict[str, tuple[Stroke, ...]]:
        return {picture.name: picture.strokes for picture in pack_of(table).pictures}

    @classmethod
    def check_settings(cls, table: Table) -> list[str]:
        settings = table.settings
        if settings.section(FairySettings).secret != secret.EARPIECE or settings.earpiece:
            return []
        cure = "Run `voicegame doctor --earpiece NAME`."
        return [f"No earpiece is chosen, so secrets will be whispered. {cure}"]

    @classmethod
    def vocabulary(cls, table: Table, players: Sequence[str]) -> Vocabulary:
        pack = pack_of(table)
        clues = [choice.answer for choice in clue_turn.ready_made(pack).values()]
        return events.vocabulary(pack.names, clues, players)

    @staticmethod
    def set_up(table: Table, plan: Plan, owners: list[str], robot: str | None = None) -> State:
        players = [seat.name for seat in plan.seats]
        first = players.index(plan.options.get("starter", players[0]))
        players = [*players[first:], *players[:first], *([robot] if robot else [])]
        settings = table.settings.section(FairySettings)
        chance = Chance(plan.seed)
        pile = deal(pack_of(table).names, settings.all_air_cards or bool(robot), chance)
        if not plan.is_seeded:
            pile = freshest_first(pile, plan.memory.get("recent", []))
        position = Position(players, pile, {owner: [] for owner in owners}, chance)
        fairy = plan.options.get("fairy", FAIRIES[0])
        return State(position, plan.seats, robot, fairy, had=plan.memory.get("had", {}))

    @property
    def context(self) -> Commentary:
        """The game as the questions read it, and the words for it."""
        return self.COMMENTARY(self.state, self.rules, self.narration, self.table)

    @abstractmethod
    def settle(self, reply: Reply) -> list[Output]:
        """Take an answer that only this way of playing has."""

    def board(self) -> tuple[str, ...]:
        """The few pictures that "what could it be" names."""
        return questions.guess_board(self.context)

    def cards(self) -> Counter[str]:
        """Every card of the deck, wherever it lies."""
        now = self.rules.now
        unlaid = [card.name for card in (*now.pile, now.card) if card]
        laid = [name for circle in now.circles.values() for name in circle]
        return Counter([*unlaid, *laid, *now.removed])

    def opening(self) -> list[Output]:
        self.rules.emit(Started(self.NAME, self.rules.now.players))
        return self.play_on()

    def ask(self) -> Question:
        return (questions.ready if self.rules.phase == PEEKING else questions.drawing)(self.context)

    def play(self, reply: Reply) -> list[Output]:
        answer, outputs, so_far = reply.answer, list[Output](), self.state.round
        if answer == READY:
            self.rules.peek()
            so_far.seen = secret.way(self.context) != secret.SCREEN and not self.state.robot
            outputs += [*secret.tell(self.context), *self.context.how_to_draw()]
        elif answer == SEEN:
            so_far.seen = True
        elif answer in (AGAIN, HOW):
            outputs += self._start_over(wants_strokes=answer == HOW)
        elif answer == USE_SCREEN:
            outputs.append(self.table.change(secret=secret.SCREEN))
        elif answer == MY_TURN:
            outputs += self.narration.talk("you are next")
        elif answer == YOU_DRAW and self.state.robot:
            self.rules.drop_turn(self.rules.player)
        elif answer == YOU_DRAW:
            outputs += self._speaker_draws()
        elif answer == PEEKED:
            secret.count_down_again(self.context)
            outputs += (
                self.narration.talk("replaced already") if so_far.replaced else self._replace()
            )
        elif answer in (MORE, DRAW_AGAIN, BOARD):
            outputs += self._help_to_guess(answer)
        elif answer == DONE and not self.state.robot:
            self.rules.finish_drawing()
        else:
            if self.rules.phase == DRAWING and not self.state.robot:  # a guess before "done"
                self.rules.finish_drawing()
            outputs += self.settle(reply)
        return [*outputs, *self.play_on()]

    def overhear(self, answer: str) -> list[Output] | None:
        if self.rules.phase != DRAWING or answer not in self.context.pack.names:
            return None
        return self._replace(self.state.round.replaced) if answer == self.rules.card.name else []

    def after_miss(self, kind: str) -> list[Line]:
        return self.narration.talk("peeked late" if kind == PEEKED else kind)

    def play_on(self) -> list[Output]:
        """Turn up cards until one needs an answer."""
        outputs = self.report()
        while self.rules.phase == TURNING:
            self.turn_card()
            outputs += self.new_card()
        untold = self.rules.phase == GUESSING and not self.state.round.strokes_told
        if untold and (needing := self.context.guessers_by("told")):
            outputs += self.narration.talk("also told", players=joined(needing))
            outputs += self._next_stroke()
        return outputs

    def after_seating(self) -> list[Output]:
        rules, so_far = self.rules, self.state.round
        outputs = self.report()
        has_left = any(isinstance(each, Event) and each.TYPE == "left" for each in outputs)
        if rules.phase == PEEKING:  # perhaps anew, for a child who has been left alone
            self.state.round = Round(
                coaching=so_far.coaching, replaced=so_far.replaced, clues=so_far.clues
            )
        elif rules.phase in (DRAWING, GUESSING) and rules.card.kind == BACK and has_left:
            outputs += [] if so_far.strokes_told else self.context.how_to_draw()
        if so_far.buzzed and not rules.is_playing(so_far.buzzed):
            so_far.buzzed = None
        return [*outputs, *self.play_on()]

    def original_seats(self) -> list[Seat]:
        return list(self.state.seats)

    def follow_roster(self) -> None:
        rules = self.rules
        self.state.seats = [seat for seat in rules.roster.seats if seat.name in rules.now.players]
        self.state.robot = rules.robot

    def story_progress(self) -> float:
        return max(self.rules.scores().values()) / CIRCLE

    def story_values(self) -> dict[str, object]:
        return {"fairy": self.state.fairy.title()}

    def may_tell(self, text: str) -> bool:
        """A family's own pack may have a picture of something that is in the story."""
        return not any(clue_turn.is_named(each, text) for each in self.context.pack.pictures)

    def turn_card(self) -> None:
        self.rules.turn_card()

    def new_card(self) -> list[Output]:
        self.state.round = Round()
        outputs = self.report()
        if self.rules.phase == PEEKING and self.rules.player == self.state.robot:
            outputs += self._speaker_draws()
        return outputs

    def memory(self, before: dict[str, Any]) -> dict[str, Any]:
        had = [name for name in dict.fromkeys(self.rules.now.told) if name != GOBLIN]
        recent = [name for name in before.get("recent", []) if name not in had]
        return {"had": dict(Counter(before.get("had", {})) + Counter(had)), "recent": recent + had}

    def observe(self, happened: Event) -> None:
        deeds = self.state.deeds
        if isinstance(happened, events.Drawn) and happened.kind in (AIR, BACK):
            self.state.drawer = happened.player
        elif isinstance(happened, events.Guessed) and happened.right and happened.picture:
            if happened.player:
                deeds[happened.player] = ["guessed", happened.picture]
            if self.state.drawer:
                deeds[self.state.drawer] = ["drew", happened.picture]
        elif isinstance(happened, events.Drawn) and happened.kind == GOBLIN:
            self.state.drawer = ""

    def view(self, viewer: str | None) -> Circles:
        return circles(self.context, viewer, self.FACE_UP)

    def view_after(self, before: Circles, happened: Event) -> Circles:
        return after(before, happened, self.view(None), self.FACE_UP)

    def shuffle_hidden(self, chance: Chance) -> None:
        now, card = self.rules.now, self.rules.card
        now.pile = chance.shuffled("pile", now.pile)
        if not self.FACE_UP:
            now.circles = {who: chance.shuffled(who, cards) for who, cards in now.circles.items()}
        alike = [at for at, each in enumerate(now.pile) if each.kind == card.kind != GOBLIN]
        if alike and not self.state.round.strokes_told:
            now.card, now.pile[alike[0]] = now.pile[alike[0]], card
            now.told = [now.card.name if name == card.name else name for name in now.told]

    def narrate(self, happened: Event) -> list[Line]:
        return self.context.on(happened)

    def tell(self, topic: Topic) -> list[Line]:
        return self.context.about(topic)

    def remind(self) -> list[Output]:
        strokes = self.context.strokes_told if self.state.round.strokes_told else ()
        return [*self.tell("whose turn is it"), *map(self.context.stroke, strokes)]

    def after_undo(self, undone: State) -> list[Output]:
        now = self.rules.now
        since, now.told = undone.position.told[len(now.told) :], undone.position.told
        outputs: list[Output] = []
        if undone.position.circles != now.circles:
            outputs += self.tell("score")
        card = now.card
        self.state.round.seen |= self.rules.phase == DRAWING and not self.state.robot
        self.rules.expose(set(since) - {GOBLIN})
        if card and now.card != card:
            replaced = [*self.narration.fact("replaced"), *self.new_card()]
            if card.name in undone.position.removed:  # they have been told why already
                drawn = next(n for n, each in enumerate(replaced) if isinstance(each, events.Drawn))
                replaced[:drawn] = [each for each in replaced[:drawn] if isinstance(each, Event)]
            outputs += replaced
        return [*outputs, *self.report()]

    def standing(self) -> dict[str, Any]:
        now = self.rules.now
        return {
            "scores": self.rules.scores(),
            "circles": {owner: list(cards) for owner, cards in now.circles.items()},
            "card": now.card.name if now.card else None,
            "kind": now.card.kind if now.card else None,
            "pile": len(now.pile),
            "removed": list(now.removed),
        }

    def _start_over(self, wants_strokes: bool) -> list[Line]:
        so_far = self.state.round
        coaching = wants_strokes or so_far.coaching
        self.state.round = Round(coaching=coaching, replaced=so_far.replaced, clues=so_far.clues)
        self.rules.start_over()
        if secret.way(self.context) != secret.SCREEN:
            return []
        return self.narration.fact("look again", player=self.rules.player)

    def _replace(self, counts: bool = True) -> list[Output]:
        """Take a new card for one that is no secret. Where it `counts`, that is once a turn."""
        card = self.rules.card
        self.rules.expose({card.name})
        if self.rules.card == card:
            return [*self.narration.talk("no other card")]
        outputs = [*self.narration.fact("replaced"), *self.new_card()]
        self.state.round.replaced = counts
        return outputs

    def _help_to_guess(self, request: str) -> list[Line]:
        context = self.context
        if request == BOARD:
            cards = self.state.round.shortlist = list(self.board())
            few = joined([context.spoken(card) for card in cards], "or")
            return self.narration.fact("board", pictures=few, cards=cards)
        if request == MORE and context.strokes_left:
            return self._next_stroke()
        strokes = [*map(self.context.stroke, context.strokes_told)]
        if request == MORE:
            return [*self.narration.talk("no more"), *strokes]
        return strokes or self.narration.fact("draw again", player=self.rules.player)

    def _speaker_draws(self) -> list[Output]:
        self.rules.peek()
        self.rules.finish_drawing()
        self.state.drawer = ""
        if robot := self.state.robot:
            lines = self.narration.talk("robot draws", robot=self.context.called(robot))
        else:
            lines = [*self.narration.talk("speaker draws"), *self.context.who_guesses()]
        return [*lines, *self._next_stroke()]

    def _next_stroke(self) -> list[Line]:
        self.state.round.strokes_told += 1
        return [self.context.stroke(self.state.round.strokes_told - 1)]
