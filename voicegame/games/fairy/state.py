"""A game of Princess Magic Fairy in progress, and how its card reaches each player."""

from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from voicegame.api import Chance, Narration, Seat, Table
from voicegame.games.fairy.clue_turn import ready_made
from voicegame.games.fairy.deck import BACK, GOBLIN, MAGIC_BOARD
from voicegame.games.fairy.pictures.pack import Pack, Picture, load_pack
from voicegame.games.fairy.rules import Position, Rules
from voicegame.games.fairy.settings import FairySettings


@dataclass
class Round:
    """How far the hosting of one card has got."""

    strokes_told: int = 0  # above 0 when the speaker draws
    coaching: bool = False  # the drawer has asked how to draw it
    tracing: bool = False  # the wand's path is being followed
    buzzed: str | None = None
    replaced: bool = False  # someone peeked at the card before this one
    clues: list[str] = field(default_factory=list)  # a lone child's, in her own words
    seen: bool = False  # the drawer has learnt the card, so no page shows it
    shortlist: list[str] = field(default_factory=list)  # what "what could it be" has named


@dataclass
class State:
    """What a save of Princess Magic Fairy holds."""

    position: Position
    seats: list[Seat]
    robot: str | None  # the speaker's own player, for a lone child
    fairy: str
    round: Round = field(default_factory=Round)
    had: dict[str, int] = field(default_factory=dict)  # each picture, in this family's games before
    drawer: str = ""  # the player who draws the card in hand, if one does
    deeds: dict[str, list[str]] = field(default_factory=dict)  # by player: the deed, and the card


@cache
def pack_at(path: Path | None) -> Pack:
    return load_pack(path)


def pack_of(table: Table) -> Pack:
    return pack_at(table.settings.section(FairySettings).picture_pack)


@dataclass(frozen=True)
class Context:
    """What the questions and the commentary both read."""

    state: State
    rules: Rules
    narration: Narration
    table: Table

    @property
    def settings(self) -> FairySettings:
        return self.table.settings.section(FairySettings)

    @property
    def pack(self) -> Pack:
        return pack_of(self.table)

    @property
    def picture(self) -> Picture:
        """The card in hand, with the telling whose turn it is."""
        picture = next(each for each in self.pack.pictures if each.name == self.rules.card.name)
        turn = self.state.had.get(picture.name, 0) % len(picture.tellings)
        return replace(picture, tellings=picture.tellings[turn:] + picture.tellings[:turn])

    @property
    def strokes_left(self) -> bool:
        return 0 < self.state.round.strokes_told < len(self.picture.telling)

    @property
    def strokes_told(self) -> range:
        """The strokes told so far, of those that the pack has now."""
        return range(min(self.state.round.strokes_told, len(self.picture.telling)))

    @property
    def is_race(self) -> bool:
        return self.rules.IS_CONTEST and len(self.rules.guessers()) > 1

    @property
    def roles(self) -> dict[str, object]:
        """For a strip: who draws the card in hand, where, and who guesses it."""
        rules = self.rules
        how = "on back" if rules.card.kind == BACK else "in the air"
        how = "on hand" if rules.card.kind != BACK and self.guessers_by("felt") else how
        if self.state.robot or self.state.round.strokes_told:
            how = "slate"
        is_told = self.state.round.strokes_told and not self.state.drawer
        drawer = "speaker" if is_told and not self.state.robot else rules.player
        return {"drawer": drawer, "how": how, "guessing": rules.guessers()}

    def can_draw_for_robot(self, card: str) -> bool:
        """Whether the speaker could guess a lone child's drawing of that card."""
        is_blind = self.is_blind(self.rules.player)
        return self.table.devices.can_draw and not is_blind and card in pack_at(None).names

    def has_clues(self, card: str) -> bool:
        return card in ready_made(self.pack)

    @property
    def gives_clues(self) -> bool:
        """Whether the player in turn is alone, and tells her card instead of drawing it."""
        card = self.rules.card.name
        prefers_words = self.state.round.clues or not self.can_draw_for_robot(card)
        return bool(self.state.robot and prefers_words and self.has_clues(card))

    def called(self, player: str) -> str:
        return self.narration.called(player, None if self.rules.roster.seat_of(player) else player)

    def spoken(self, card: str) -> str:
        names = {picture.name: picture.spoken for picture in self.pack.pictures}
        return names.get(card) or self.narration.text(card)

    def seat(self, player: str) -> Seat:
        return next((seat for seat in self.state.seats if seat.name == player), Seat(player))

    def is_blind(self, player: str) -> bool:
        return self.table.settings.narration_only or self.seat(player).blind

    def guessers_by(self, sense: str) -> list[str]:
        """Those guessing this card for whom a picture is `seen`, `felt` or `told`."""
        blind_drawer = self.is_blind(self.rules.player)
        senses = {}
        for player in self.rules.guessers():
            chosen = self.seat(player).pictures or ("felt" if self.is_blind(player) else "seen")
            senses[player] = "felt" if chosen == "seen" and blind_drawer else chosen
        return [player for player, chosen in senses.items() if chosen == sense]

    def steady_chance(self) -> Chance:
        """Chance that gives the same all through one turn, and uses up nothing."""
        now = self.rules.now
        return Chance(now.chance.seed * 100 + len(now.pile))

    def magic_board(self, right: str, likely: list[str]) -> tuple[str, ...]:
        """A few cards, with decoys from `likely`, so that no one can rule them out."""
        chance = self.steady_chance()
        ranked = [right, *chance.shuffled("likely", sorted(likely))]
        ranked += chance.shuffled("others", sorted(self.pack.names))
        return tuple(chance.shuffled("order", list(dict.fromkeys(ranked))[:MAGIC_BOARD]))

    def unseen(self) -> list[str]:
        return [card.name for card in self.rules.now.pile if card.name != GOBLIN]
