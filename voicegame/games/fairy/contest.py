"""The rules of the Princess Magic Fairy contest."""

from voicegame.api import ANY, OVER, SAME, move, require
from voicegame.games.fairy.deck import GOBLIN, REWARD
from voicegame.games.fairy.events import Drawn, Guessed, Laid, Stolen, Turned
from voicegame.games.fairy.rules import DRAWING_MOVES, GUESSING, PEEKING, TURNING, Rules

CLAIMING = "claiming"
PICKING_PLAYER, PICKING_PLACE, STEALING = "picking_player", "picking_place", "stealing"

# fmt: off
TRANSITIONS = [
    move("turn_card", TURNING, OVER, conditions="pile_is_empty", before="finish"),
    move("turn_card", TURNING, PEEKING, unless="goblin_is_next", before="take_card"),
    move("turn_card", TURNING, PICKING_PLAYER, conditions="can_steal", before="take_card"),
    move("turn_card", TURNING, TURNING, before=["take_card", "remove_card", "pass_turn"]),
    *DRAWING_MOVES,

    move("call_out", GUESSING, CLAIMING, before="note_call"),
    move("claim", CLAIMING, GUESSING, conditions="others_may_guess", before="judge"),
    move("claim", CLAIMING, TURNING, unless="is_right",
         before=["judge", "remove_card", "pass_turn"]),
    move("claim", CLAIMING, OVER, conditions="closes_circle",
         before=["judge", "lay_card", "finish"]),
    move("claim", CLAIMING, OVER, conditions="reward_wins",
         before=["judge", "lay_card", "reward", "finish"]),
    move("claim", CLAIMING, TURNING, before=["judge", "lay_card", "reward", "pass_turn"]),

    move("pick_player", PICKING_PLAYER, PICKING_PLACE, before="note_victim"),
    move("pick_place", PICKING_PLACE, STEALING, before="note_place"),
    move("steal", STEALING, TURNING, unless="remembers",
         before=["turn_up", "remove_card", "pass_turn"]),
    move("steal", STEALING, OVER, conditions="needs_one",
         before=["turn_up", "take_over", "finish"]),
    move("steal", STEALING, TURNING, before=["turn_up", "take_over", "pass_turn"]),

    move("mend_turn", ANY, TURNING, conditions="cannot_go_on",
         before=["put_card_away", "pass_turn"]),
    move("mend_turn", CLAIMING, GUESSING),
    move("mend_turn", PICKING_PLACE, PICKING_PLAYER, conditions="is_victim"),
    move("mend_turn", STEALING, PICKING_PLAYER, conditions="is_victim"),
    move("mend_turn", ANY, SAME),
]
# fmt: on


class ContestRules(Rules):
    """The moves of the contest."""

    TRANSITIONS = TRANSITIONS
    IS_CONTEST = True

    # The machine fills in these triggers. A picture of None gives up.
    def call_out(self, picture: str | None) -> None: ...
    def claim(self, player: str) -> None: ...
    def pick_player(self, player: str) -> None: ...
    def pick_place(self, place: int) -> None: ...
    def steal(self, picture: str | None) -> None: ...

    @property
    def target(self) -> str:
        """The card that the thief points at."""
        return self.now.circles[self.now.victim][self.now.place - 1]

    def victims(self) -> list[str]:
        barred = (self.player, *self.roster.away)
        return [name for name, cards in self.now.circles.items() if cards and name not in barred]

    def deal_in(self, newcomer: str) -> None:
        self.now.circles[newcomer] = []

    def cannot_go_on(self, leaver: str) -> bool:
        return self.nobody_can_guess(leaver) or (self.card.kind == GOBLIN and not self.victims())

    def is_victim(self, leaver: str) -> bool:
        return leaver == self.now.victim

    def is_barred(self, picture: str | None) -> bool:
        """Whether this would name a card that an undone steal has shown."""
        return self.remembers(picture) and (self.now.victim, self.now.place) in self.now.seen

    def pile_is_empty(self) -> bool:
        return not self.now.pile

    def can_steal(self) -> bool:
        return bool(self.victims())

    def note_call(self, picture: str | None) -> None:
        self.now.called_out = picture

    def judge(self, player: str) -> None:
        require(player in self.guessers(), f"{player} has no guess")
        self.now.out.append(player)
        self.emit(Guessed(player, self.now.called_out, self.is_right(player)))

    def is_right(self, _: str) -> bool:
        return self.now.called_out == self.card.name

    def others_may_guess(self, player: str) -> bool:
        return not self.is_right(player) and len(self.guessers()) > 1

    def needs_one(self, _: object) -> bool:
        return self.closes_circle(self.player)

    def reward_wins(self, player: str) -> bool:
        return bool(self.now.pile) and self.needs_one(player)

    def reward(self, _: str) -> None:
        if self.now.pile:
            card = self.now.pile.pop(0)
            self.emit(Drawn(self.player, card.name, REWARD))
            self.lay(Laid(card.name, self.player, self.next_place(self.player)))

    def note_victim(self, player: str) -> None:
        require(player in self.victims(), f"{player} has nothing to steal")
        self.now.victim = player

    def note_place(self, place: int) -> None:
        require(1 <= place <= len(self.now.circles[self.now.victim]), f"place {place} is empty")
        self.now.place = place

    def turn_up(self, picture: str | None) -> None:
        require(not self.is_barred(picture), "that card has been seen")
        self.now.seen = []
        self.emit(Guessed(self.player, picture, self.remembers(picture)))
        if not self.remembers(picture):
            self.emit(Turned(self.target, self.now.victim, self.now.place))

    def remembers(self, picture: str | None) -> bool:
        return picture == self.target

    def take_over(self, _: str) -> None:
        now, place = self.now, self.next_place(self.player)
        self.lay(Stolen(self.target, self.player, place, now.victim, now.place))
        now.circles[now.victim][now.place - 1], now.card = GOBLIN, None
        self.emit(Laid(GOBLIN, now.victim, now.place))
