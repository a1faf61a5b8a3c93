"""The rules of Princess Magic Fairy, played together against the goblin."""

from voicegame.engine.rulebook import OVER, move
from voicegame.games.fairy.deck import BACK, FAIRY, GOBLIN
from voicegame.games.fairy.rules import DRAWING_MOVES, GUESSING, PEEKING, TURNING, Rules

# fmt: off
TRANSITIONS = [
    move("turn_card", TURNING, PEEKING, prepare="take_card", unless="is_goblin"),
    move("turn_card", TURNING, OVER, prepare="give_to_goblin", conditions="circle_closed",
         before="finish"),
    move("turn_card", TURNING, TURNING, before="pass_turn"),
    *DRAWING_MOVES,
    move("guess", GUESSING, OVER, prepare="judge", conditions="circle_closed", before="finish"),
    move("guess", GUESSING, TURNING, before="pass_turn"),
]
# fmt: on


class TogetherRules(Rules):
    TRANSITIONS = TRANSITIONS

    def guess(self, picture: str | None, player: str | None = None) -> None:
        """The one guess, or None to give up. The machine fills this in."""

    def give_to_goblin(self) -> None:
        self.lay_card(GOBLIN)

    def judge(self, picture: str | None, player: str | None = None) -> None:
        right = picture == self.card.name
        guesser = self.next_player if self.card.kind == BACK else player
        self.emit("guessed", player=guesser, picture=picture, right=right)
        self.lay_card(FAIRY if right else GOBLIN)
