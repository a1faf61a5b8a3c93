"""Two games that differ only in what is hidden must look the same to whoever may not know it."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.rigs.typed import Typed
from voicegame.engine.audience import EVERYONE
from voicegame.games.fairy.deck import GOBLIN

QUESTIONS = [
    *("help", "score", "repeat", "whose turn is it", "where am i", "what am i looking for"),
    *("what can i say", "how do we play", "pass the juice"),
]
# The answers that show nothing hidden, by the rules.
BLIND_MOVES = {"roll", "swap", "ready", "done", "steal_player", "steal_place"}


def rearrange_fireflies(game, rng):
    now = game.rules.now
    if not now.has_rolled:
        return  # they can still be asked for
    # In name the light, the corners of the wanted colours have been told.
    known = {*now.found, *(now.wanted if now.naming else ())}
    unlit = [corner for corner, colour in now.corners.items() if colour not in known]
    colours = rng.sample([now.corners[corner] for corner in unlit], len(unlit))
    now.corners.update(zip(unlit, colours, strict=True))


def rearrange_cards(game, rng):
    now = game.rules.now
    rng.shuffle(now.pile)
    if not game.FACE_UP:
        for cards in now.circles.values():
            rng.shuffle(cards)
    alike = [at for at, card in enumerate(now.pile) if card.kind == now.card.kind != GOBLIN]
    if alike:
        now.told = [now.pile[alike[0]].name if name == now.card.name else name for name in now.told]
        now.card, now.pile[alike[0]] = now.pile[alike[0]], now.card


def seen_by(play, viewer, since):
    audiences = [EVERYONE, *({o.audience for o in play.outputs} if viewer else ())]
    mine = [each for each in audiences if each == EVERYONE or getattr(each, "player", 0) == viewer]
    return [o for o in play.outputs[since:] if o.audience in mine], play.port.view(viewer)


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("firefly", {}),
        ("firefly", {"name_the_light": True}),
        ("fairy", {}),
        ("fairy", {"secret": "earpiece"}),
        ("fairy-contest", {}),
    ],
)
@settings(max_examples=12)
@given(seed=st.integers(0, 10**6), moves=st.integers(1, 22))
def test_no_view_and_no_public_output_depends_on_what_is_hidden(game, options, seed, moves):
    twins = [Typed(game, 3, seed, **options) for _ in range(2)]
    for play in twins:
        rng = random.Random(seed)
        for _ in range(moves):
            if not play.port.finished:
                play.answer(rng)
    one, other = twins
    if one.port.finished:
        return
    (rearrange_fireflies if game == "firefly" else rearrange_cards)(other.game, rng)
    asked, since = one.ask, len(one.outputs)
    viewers = [None, *(name for name in one.now.players if name != one.game.rules.player)]
    lines = rng.sample(QUESTIONS, 4)
    if asked["id"] in BLIND_MOVES and not (options.get("name_the_light") and asked["id"] == "roll"):
        lines.append(rng.choice(list(asked["choices"].values())))
    for line in lines:
        for play in twins:
            play.type(line)
        for viewer in viewers:
            assert seen_by(one, viewer, since) == seen_by(other, viewer, since), line


def test_only_the_drawer_sees_her_card_and_only_while_she_draws():
    play = Typed("fairy", 2)
    drawer, guesser = play.ask["player"], play.game.rules.next_player
    secrets = []
    for line in ("score", "ready", "done"):
        play.type(line)
        secrets.append([play.port.view(who).board.secret for who in (drawer, guesser, None)])
    card = play.last("drawn")["card"]
    assert secrets == [[None] * 3, [card, None, None], [None] * 3]
