"""The rules that both ways of playing Princess Magic Fairy share."""

from dataclasses import dataclass, field, replace

from voicegame.api import ANY, SAME, Chance, Rulebook, move
from voicegame.games.fairy.deck import AIR, BACK, CIRCLE, GOBLIN, Card
from voicegame.games.fairy.events import Drawn, Laid, Removed

TURNING, PEEKING, DRAWING, GUESSING = "turning", "peeking", "drawing", "guessing"

DRAWING_MOVES = [
    move("peek", PEEKING, DRAWING, before="note_told"),
    move("finish_drawing", DRAWING, GUESSING),
    move("start_over", DRAWING, PEEKING),
    move("start_over", GUESSING, PEEKING),
    move(
        "expose", ANY, PEEKING, conditions="card_is_exposed", before=["set_aside", "replace_card"]
    ),
    move("expose", ANY, SAME, before="set_aside"),
    move("drop_turn", ANY, TURNING, before=["put_card_away", "pass_turn"]),
]


@dataclass
class Position:
    """A game of Princess Magic Fairy as it stands."""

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
    seen: list[tuple[str, int]] = field(default_factory=list)  # places shown by an undone steal
    tries: list[str] = field(default_factory=list)  # the robot's guesses at her clues


class Rules(Rulebook[Position]):
    """The moves, conditions and actions that both tables of transitions use."""

    IS_CONTEST = False

    # The machine fills in these triggers.
    def turn_card(self) -> None: ...
    def peek(self) -> None: ...
    def finish_drawing(self) -> None: ...
    def start_over(self) -> None: ...
    def expose(self, told: set[str]) -> None: ...  # pictures that are no longer secret

    @property
    def card(self) -> Card:
        assert self.now.card, "no card is in hand"
        return self.now.card

    def guessers(self) -> list[str]:
        """Those who may still guess this card."""
        players = [self.next_player] if self.card.kind == BACK else self.now.players
        barred = (self.player, *self.now.out, *self.roster.away)
        return [name for name in players if name not in barred]

    @property
    def robot(self) -> str | None:
        """The speaker's own player, while it keeps a lone child company."""
        playing = filter(self.is_playing, self.now.players)
        return next((name for name in playing if not self.roster.seat_of(name)), None)

    def scores(self) -> dict[str, int]:
        return {owner: len(cards) for owner, cards in self.now.circles.items()}

    def take_card(self) -> None:
        self.now.card, self.now.out, self.now.tries = self.now.pile.pop(0), [], []
        self.suit_card_to_robot()
        self.emit(Drawn(self.player, self.card.name, self.card.kind))

    def suit_card_to_robot(self, *_: object) -> None:
        if self.robot and self.card.kind == BACK:
            self.now.card = replace(self.card, kind=AIR)

    def put_card_away(self, _: str) -> None:
        """One that she was told leaves the game. Any other goes back on top of the pile."""
        now, self.now.seen = self.now, []
        if self.card.kind == GOBLIN or self.card.name in now.told:
            self.remove_card()
        else:
            now.pile.insert(0, self.card)
            now.card = None

    def nobody_can_guess(self, _: str) -> bool:
        return self.card.kind != GOBLIN and not self.guessers()

    def goblin_is_next(self) -> bool:
        return self.now.pile[0].kind == GOBLIN

    def note_told(self) -> None:
        self.now.told.append(self.card.name)

    def lay_card(self, owner: str) -> None:
        self.lay(Laid(self.card.name, owner, self.next_place(owner)))
        self.now.card = None

    def lay(self, laid: Laid) -> None:
        self.now.circles[laid.owner].append(laid.card)
        self.now.told.append(laid.card)
        self.emit(laid)

    def remove_card(self, *_: object) -> None:
        self.note_told()
        self.now.removed.append(self.card.name)
        self.emit(Removed(self.card.name))
        self.now.card = None

    def next_place(self, owner: str) -> int:
        return self.scores().get(owner, 0) + 1

    def closes_circle(self, owner: str) -> bool:
        return self.next_place(owner) == CIRCLE

    def finish(self, *_: object) -> None:
        self.declare_winners(self.scores())

    def card_is_exposed(self, told: set[str]) -> bool:
        """Whether the card in hand has been told, and the pile has one that has not."""
        fresh = any(card.name not in {GOBLIN, *told} for card in self.now.pile)
        return bool(self.now.card and self.now.card.name in told and fresh)

    def set_aside(self, told: set[str]) -> None:
        for card in [card for card in self.now.pile if card.name in told]:
            self.now.pile.remove(card)
            self.now.removed.append(card.name)
            self.emit(Removed(card.name))

    def replace_card(self, _: set[str]) -> None:
        fresh = next(card for card in self.now.pile if card.name != GOBLIN)
        self.remove_card()
        self.now.pile.sort(key=lambda card: card != fresh)
        self.take_card()
