"""The rules that both ways of playing Princess Magic Fairy share."""

from dataclasses import dataclass, field

from voicegame.engine.chance import Chance
from voicegame.engine.rulebook import Rulebook, move
from voicegame.games.fairy.deck import BACK, CIRCLE, GOBLIN, Card

TURNING, PEEKING, DRAWING, GUESSING = "turning", "peeking", "drawing", "guessing"

DRAWING_MOVES = [
    move("peek", PEEKING, DRAWING, before="note_told"),
    move("finish_drawing", DRAWING, GUESSING),
    move("start_over", DRAWING, PEEKING),
    move("start_over", GUESSING, PEEKING),
]


@dataclass
class Position:
    players: list[str]
    pile: list[Card]
    circles: dict[str, list[str]]
    chance: Chance
    phase: str = TURNING
    turn: int = 0
    card: Card | None = None  # in the drawer's hand
    removed: list[str] = field(default_factory=list)
    told: list[str] = field(default_factory=list)  # each telling of a card, in secret or aloud
    out: list[str] = field(default_factory=list)  # who has used a guess on this card
    called_out: str | None = None  # the guess whose owner is being asked for
    victim: str = ""
    place: int = 0


class Rules(Rulebook[Position]):
    # The machine fills in these triggers.
    def turn_card(self) -> None: ...
    def peek(self) -> None: ...
    def finish_drawing(self) -> None: ...
    def start_over(self) -> None: ...

    @property
    def card(self) -> Card:
        assert self.now.card, "no card is in hand"
        return self.now.card

    def guessers(self) -> list[str]:
        """Those who may still guess this card."""
        players = [self.next_player] if self.card.kind == BACK else self.now.players
        return [name for name in players if name != self.player and name not in self.now.out]

    def scores(self) -> dict[str, int]:
        return {owner: len(cards) for owner, cards in self.now.circles.items()}

    def take_card(self) -> None:
        self.now.card, self.now.out = self.now.pile.pop(0), []
        self.emit("drawn", player=self.player, card=self.card.name, kind=self.card.kind)

    def is_goblin(self) -> bool:
        return self.card.kind == GOBLIN

    def note_told(self) -> None:
        self.now.told.append(self.card.name)

    def lay_card(self, owner: str) -> None:
        self.lay(self.card.name, owner)
        self.now.card = None

    def lay(self, name: str, owner: str, **origin: object) -> None:
        self.now.circles[owner].append(name)
        self.now.told.append(name)
        self.emit("laid", card=name, owner=owner, place=len(self.now.circles[owner]), **origin)

    def remove_card(self, *_: object) -> None:
        self.note_told()
        self.now.removed.append(self.card.name)
        self.emit("removed", card=self.card.name)
        self.now.card = None

    def circle_closed(self, *_: object) -> bool:
        return CIRCLE in self.scores().values()

    def finish(self, *_: object) -> None:
        self.declare_winners(self.scores())

    def replace_told(self, told: list[str]) -> bool:
        """Set aside pictures that are no longer secret. True if the card in hand was replaced."""
        now = self.now
        exposed = set(told) - {GOBLIN}
        now.pile.sort(key=lambda card: card.name in exposed)
        fresh = [card for card in now.pile if card.name not in {GOBLIN, *exposed}]
        if not (now.card and now.card.name in exposed and fresh):
            return False
        self.remove_card()
        now.pile.sort(key=lambda card: card != fresh[0])
        self.take_card()
        self.machine.set_state(PEEKING)
        return True
