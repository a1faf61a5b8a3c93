"""The rules of Princess Magic Fairy, played together against the goblin."""

from voicegame.api import OVER, move
from voicegame.games.fairy.deck import BACK, FAIRY, GOBLIN
from voicegame.games.fairy.events import Guessed
from voicegame.games.fairy.rules import DRAWING, DRAWING_MOVES, GUESSING, PEEKING, TURNING, Rules

# fmt: off
TRANSITIONS = [
    move("turn_card", TURNING, PEEKING, unless="goblin_is_next", before="take_card"),
    move("turn_card", TURNING, OVER, conditions="goblin_needs_one",
         before=["take_card", "give_to_goblin", "finish"]),
    move("turn_card", TURNING, TURNING, before=["take_card", "give_to_goblin", "pass_turn"]),
    # A lone child with no wand leaves the drawing to the speaker.
    move("hand_over", TURNING, TURNING, before="pass_turn"),
    move("hand_over", DRAWING, PEEKING, before="pass_turn"),
    *DRAWING_MOVES,
    move("guess", GUESSING, OVER, conditions="ends_game", before=["judge", "finish"]),
    move("guess", GUESSING, TURNING, before=["judge", "pass_turn"]),
]
# fmt: on


class TogetherRules(Rules):
    """The moves of the game in which all play together."""

    TRANSITIONS = TRANSITIONS

    # The machine fills in these triggers. A picture of None gives up.
    def hand_over(self) -> None: ...
    def guess(self, picture: str | None, player: str | None = None) -> None: ...

    def goblin_needs_one(self) -> bool:
        return self.closes_circle(GOBLIN)

    def give_to_goblin(self) -> None:
        self.lay_card(GOBLIN)

    def ends_game(self, picture: str | None, _: str | None = None) -> bool:
        return self.closes_circle(FAIRY if picture == self.card.name else GOBLIN)

    def judge(self, picture: str | None, player: str | None = None) -> None:
        right = picture == self.card.name
        self.emit(Guessed(self.next_player if self.card.kind == BACK else player, picture, right))
        self.lay_card(FAIRY if right else GOBLIN)
