"""What each player may see of Princess Magic Fairy."""

from dataclasses import dataclass, replace

from voicegame.api import Event, Stroke
from voicegame.games.fairy import secret
from voicegame.games.fairy.contest import CLAIMING, PICKING_PLACE, STEALING
from voicegame.games.fairy.deck import GOBLIN, REWARD
from voicegame.games.fairy.events import Clued, Drawn, Guessed, Laid, Removed, Turned
from voicegame.games.fairy.rules import DRAWING, GUESSING
from voicegame.games.fairy.state import Context


@dataclass(frozen=True)
class Circles:
    """The table. A card that lies face down is None."""

    phase: str
    circles: dict[str, list[str | None]]
    pile: int
    strokes: tuple[Stroke, ...]  # those that the speaker has told
    secret: str | None  # the card in hand, for the drawer while she draws it
    on_screen: bool  # she learns it by holding the card on a page
    fairy: str
    victim: str | None  # the player whom the goblin visits
    place: int | None  # from 1, of the card that the thief points at
    clues: tuple[str, ...]  # a lone child's words for the card in hand
    robot_guesses: tuple[str, ...]  # the wrong ones so far
    guessers: tuple[str, ...]  # those who may still guess the card in hand
    shortlist: tuple[str, ...]  # what "what could it be" has named
    coaching: bool  # the card on a page shows its strokes one by one

    @property
    def secret_card(self) -> str | None:
        return self.secret if self.on_screen else None


def circles(context: Context, viewer: str | None, face_up: bool) -> Circles:
    rules, now, told = context.rules, context.rules.now, context.state.round.strokes_told
    so_far = context.state.round
    return Circles(
        now.phase,
        {who: [card if face_up else None for card in cards] for who, cards in now.circles.items()},
        len(now.pile),
        context.picture.strokes[:told] if now.card and told else (),
        rules.card.name if rules.phase == DRAWING and viewer == rules.player else None,
        rules.phase == DRAWING and not so_far.seen and secret.way(context) == secret.SCREEN,
        context.state.fairy,
        now.victim if rules.phase in (PICKING_PLACE, STEALING) else None,
        now.place if rules.phase == STEALING else None,
        tuple(context.state.round.clues) if now.card else (),
        tuple(now.tries) if now.card else (),
        tuple(rules.guessers()) if rules.phase in (DRAWING, GUESSING, CLAIMING) else (),
        tuple(so_far.shortlist) if now.card else (),
        so_far.coaching or context.seat(rules.player).little_one,
    )


def after(before: Circles, happened: Event, now: Circles, face_up: bool) -> Circles:
    """The table once that event has been told. The rules may be further on."""
    match happened:
        case Laid(card, owner, place):
            cards = before.circles[owner]
            cards = [*cards[: place - 1], card if face_up else None, *cards[place:]]
            return replace(before, circles=before.circles | {owner: cards}, shortlist=())
        case Drawn(kind=kind) if kind in (GOBLIN, REWARD):
            return replace(before, pile=now.pile, strokes=(), guessers=(), victim=None, place=None)
        case Guessed() | Clued() | Turned() | Removed():
            return before
    return now
