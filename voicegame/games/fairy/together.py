"""The rules of Princess Magic Fairy, played together against the goblin."""

from collections.abc import Mapping

from voicegame.api import ANY, OVER, SAME, Over, move
from voicegame.games.fairy.deck import BACK, FAIRY, GOBLIN, SPEAKER_TRIES
from voicegame.games.fairy.events import Clued, Guessed
from voicegame.games.fairy.rules import DRAWING, DRAWING_MOVES, GUESSING, PEEKING, TURNING, Rules

# fmt: off
TRANSITIONS = [
    move("turn_card", TURNING, PEEKING, unless="goblin_is_next", before="take_card"),
    move("turn_card", TURNING, OVER, conditions="goblin_needs_one",
         before=["take_card", "give_to_goblin", "finish"]),
    move("turn_card", TURNING, TURNING, before=["take_card", "give_to_goblin", "pass_turn"]),
    # A lone child leaves it to the speaker, if it could guess neither her drawing nor her clues.
    move("hand_over", TURNING, TURNING, before="pass_turn"),
    *DRAWING_MOVES,
    move("guess", GUESSING, OVER, conditions="ends_game", before=["judge", "finish"]),
    move("guess", GUESSING, TURNING, before=["judge", "pass_turn"]),

    move("give_clue", DRAWING, GUESSING, conditions="settles_it", before="note_try"),
    move("give_clue", DRAWING, DRAWING, before="note_try"),

    move("mend_turn", ANY, TURNING, conditions="nobody_can_guess",
         before=["put_card_away", "pass_turn"]),
    move("mend_turn", ANY, PEEKING, conditions="is_left_alone", before="suit_card_to_robot"),
    move("mend_turn", ANY, SAME),
]
# fmt: on


class TogetherRules(Rules):
    """The moves of the game in which all play together."""

    TRANSITIONS = TRANSITIONS
    ROBOT_KEEPS_COMPANY = True

    # The machine fills in these triggers. A picture of None gives up.
    def hand_over(self) -> None: ...
    def guess(self, picture: str | None, player: str | None = None) -> None: ...
    def give_clue(self, clue: str, guess: str) -> None: ...

    def declare_winners(self, scores: Mapping[str, int]) -> None:
        winner = FAIRY if scores[FAIRY] >= scores[GOBLIN] else GOBLIN
        self.emit(Over(dict(scores), [winner], early=self.roster.ended_early))

    def deal_in(self, newcomer: str) -> None:
        """The circles belong to everyone."""

    def is_left_alone(self, _: str) -> bool:
        return self.robot in self.guessers()

    def settles_it(self, _: str, guess: str) -> bool:
        return guess == self.card.name or len(self.now.tries) + 1 == SPEAKER_TRIES

    def note_try(self, clue: str, guess: str) -> None:
        self.now.tries.append(guess)
        left = SPEAKER_TRIES - len(self.now.tries)
        self.emit(Clued(self.player, clue, guess, guess == self.card.name, left))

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
