"""What Princess Magic Fairy asks."""

from dataclasses import replace
from pathlib import Path

from voicegame.api import Choice, Line, Phrasebook, Question, joined, number
from voicegame.games.fairy import secret
from voicegame.games.fairy.clue_turn import CLUE, ready_made
from voicegame.games.fairy.contest import ContestRules
from voicegame.games.fairy.deck import AIR, CIRCLE, GOBLIN
from voicegame.games.fairy.state import Context

WORDS = Path(__file__).with_name("words.yaml")
PHRASEBOOK = Phrasebook(WORDS)
READY, DONE, START = "ready", "done", "start"
AGAIN, HOW, YOU_DRAW = "tell me again", "how do i draw it", "you draw it"
MORE, BOARD, GIVE_UP, ALL_GIVE_UP = "more", "what could it be", "give up", "all give up"
PEEKED, DRAW_AGAIN, USE_SCREEN = "peeked", "draw it again", "use the screen"
MY_TURN, SEEN = "i want to draw", "seen it"
NO_CARDS, EMPTY_PLACE, BUZZ = "no cards", "empty place", "buzz"
_STEAL_PLACE = {1: "steal only place", 2: "steal few places", 3: "steal few places"}
DRAWING_PATIENCE_S, GUESSING_PATIENCE_S, STROKE_PATIENCE_S = 45, 25, 7


def ready(context: Context) -> Question:
    narration, player = context.narration, context.rules.player
    alone, was_told = context.state.robot, context.rules.card.name in context.rules.now.told
    way = "alone" if alone else secret.way(context)
    way += ", screen" if alone and context.table.devices.screen else ""
    way = "clues" if context.gives_clues else way
    asides = (YOU_DRAW, PEEKED) if was_told and not alone else (YOU_DRAW,)
    choice = replace(PHRASEBOOK.choice(READY), check="did you say" if alone else "is she ready")
    could_look = secret.way(context) == secret.WHISPER and secret.can_use_screen(context)
    offer = narration.talk("offer screen") if could_look else []
    if context.seat(player).deaf and secret.way(context) != secret.SCREEN:
        offer += narration.talk("no screen for secret", player=player)
    return Question(
        READY,
        (*offer, *narration.talk(f"ready, {way}", player=player)),
        (PHRASEBOOK.widened(choice, MY_TURN),),
        player,
        asides=tuple(map(PHRASEBOOK.aside, (*asides, USE_SCREEN) if could_look else asides)),
        reworded=tuple(narration.talk("ready again", player=player)),
        patience_s=20,
    )


def drawing(context: Context) -> Question:
    narration, player = context.narration, context.rules.player
    tracing = context.state.round.tracing
    answer = START if context.state.robot and not tracing else DONE
    key = "tracing" if tracing else answer
    key += ", screen" if context.state.robot and context.table.devices.screen else ""
    return Question(
        answer,
        tuple(narration.talk(key, player=player, **context.roles)),
        (PHRASEBOOK.choice(answer),),
        player,
        asides=(PHRASEBOOK.aside(AGAIN), PHRASEBOOK.aside(HOW), *_while_she_draws(context)),
        reworded=tuple(narration.talk(f"{key} again", player=player)),
        patience_s=DRAWING_PATIENCE_S,
        on_repeat=AGAIN,
        wants_drawing=tracing,
    )


def clue(context: Context) -> Question:
    narration, player = context.narration, context.rules.player
    clues, robot = ready_made(context.pack), context.called(context.rules.guessers()[0])
    # The names are listened for so that her own picture's can be refused.
    names = tuple(name for picture in context.pack.pictures for name in picture.names)
    key = "another clue" if context.state.round.clues else CLUE
    return Question(
        CLUE,
        tuple(narration.talk(key, player=player, robot=robot)),
        tuple(clues.values()),
        player,
        asides=(*map(PHRASEBOOK.aside, (AGAIN, YOU_DRAW)), Choice(CLUE, names, listed=False)),
        reworded=tuple(narration.talk("clue again", robot=robot)),
        shortlist=tuple(clues[name].answer for name in guess_board(context) if name in clues),
        patience_s=GUESSING_PATIENCE_S,
        on_repeat=AGAIN,
        on_words=CLUE,
        best=clues[context.rules.card.name].answer,
    )


def _while_she_draws(context: Context) -> list[Choice]:
    """A picture named before "done" is a guess in a race, and elsewhere is asked about."""
    if context.state.robot:
        return []
    early = []
    for choice in _pictures(context, bare_is_final=True):
        ways = (choice.phrases, ()) if context.is_race else ((), choice.phrases)
        early.append(
            replace(
                choice, phrases=ways[0], suggestions=ways[1], command=True, listed=False, clues=()
            )
        )
    has_card = secret.way(context) == secret.SCREEN and not context.state.round.seen
    words = context.narration.text(SEEN)
    seen = Choice(SEEN, (words,), label=words, command=True)
    return [*[seen] * has_card, PHRASEBOOK.aside(PEEKED), *early]


def guess_together(context: Context) -> Question:
    guessers = context.rules.guessers()
    if context.rules.card.kind != AIR:
        return _guess(context, "guess", guessers[0])
    player = guessers[0] if context.state.robot else None
    is_group = len(guessers) > 1
    question = _guess(context, "group guess" if is_group else "guess", player, guessers[0])
    return replace(question, choices=_pictures(context, bare_is_final=False), invites_talk=is_group)


def guess_in_contest(context: Context) -> Question:
    guessers, buzzed = context.rules.guessers(), context.state.round.buzzed
    if buzzed:
        return replace(_guess(context, "buzzed", buzzed), only_wand=_buzzer(context, buzzed))
    if len(guessers) == 1:
        return _guess(context, "guess", guessers[0])
    question = _guess(context, "race on" if context.rules.now.out else "race", None)
    buzzers = [
        Choice(f"{BUZZ} {name}", (), buzzer=_buzzer(context, name), listed=False)
        for name in guessers
        if _buzzer(context, name) is not None
    ]
    teaching = context.narration.talk("buzzers") if buzzers else []
    return replace(
        question,
        prompt=(*teaching, *question.prompt),
        asides=(PHRASEBOOK.aside(ALL_GIVE_UP), *question.asides, *buzzers),
    )


def who(context: Context) -> Question:
    guessers, said = context.rules.guessers(), context.rules.now.called_out
    key, picture = ("who", context.spoken(said)) if said else ("who gave up", "")
    return Question(
        "who",
        (*_nicknames(context, guessers), *context.narration.talk(key, picture=picture, guess=said)),
        tuple(
            replace(context.seat(name).choice(), buzzer=_buzzer(context, name)) for name in guessers
        ),
        asides=(PHRASEBOOK.miss("me"),),
        reworded=tuple(context.narration.talk("who again", players=joined(guessers, "or"))),
    )


def steal_player(context: Context, rules: ContestRules) -> Question:
    victims = rules.victims()
    others = [name for name in rules.now.players if name not in victims]
    values = {"player": rules.player, "players": joined(victims, "or")}
    key = "steal player" if len(victims) > 1 else "steal only player"
    return Question(
        "steal_player",
        (*_nicknames(context, victims), *context.narration.talk(key, **values)),
        tuple(context.seat(name).choice() for name in victims),
        rules.player,
        asides=tuple(Choice(NO_CARDS, context.seat(name).called, listed=False) for name in others),
        reworded=tuple(context.narration.talk("steal player again", **values)),
        patience_s=15,
    )


def steal_place(context: Context, rules: ContestRules) -> Question:
    count = len(rules.now.circles[rules.now.victim])
    values = {"player": rules.player, "victim": rules.now.victim, "last": number(count)}
    values["places"] = joined([number(place) for place in range(1, count + 1)], "or")
    places = [
        Choice(
            str(place),
            PHRASEBOOK.phrases("place", number=number(place)),
            label=context.narration.text("place", number=number(place)),
        )
        for place in range(1, CIRCLE + 1)
    ]
    return Question(
        "steal_place",
        tuple(context.narration.talk(_STEAL_PLACE.get(count, "steal place"), **values)),
        tuple(places[:count]),
        rules.player,
        asides=tuple(
            replace(place, answer=EMPTY_PLACE, listed=False, command=True)
            for place in places[count:]
        ),
        reworded=tuple(context.narration.talk("steal place again", **values)),
        patience_s=15,
    )


def steal_picture(context: Context, rules: ContestRules) -> Question:
    narration = context.narration
    values = {"victim": rules.now.victim, "place": number(rules.now.place)}
    values |= {"player": rules.player, "spot": f"place {rules.now.place}"}
    return Question(
        "steal_picture",
        tuple(narration.talk("steal picture", **values)),
        (*_pictures(context, bare_is_final=True), PHRASEBOOK.choice(GOBLIN)),
        rules.player,
        asides=(PHRASEBOOK.aside(BOARD), PHRASEBOOK.aside(GIVE_UP), _other_thing(context)),
        reworded=tuple(narration.talk("steal picture again", **values)),
        shortlist=steal_board(context, rules),
        patience_s=GUESSING_PATIENCE_S,
        best=None if rules.is_barred(rules.target) else rules.target,
    )


def guess_board(context: Context) -> tuple[str, ...]:
    return context.magic_board(context.rules.card.name, context.unseen())


def steal_board(context: Context, rules: ContestRules) -> tuple[str, ...]:
    laid = [card for cards in rules.now.circles.values() for card in cards]
    return context.magic_board(rules.target, laid)


def _guess(context: Context, key: str, player: str | None, named: str = "") -> Question:
    narration = context.narration
    asides = [PHRASEBOOK.aside(BOARD), PHRASEBOOK.aside(GIVE_UP)]
    if context.state.round.strokes_told:
        asides.insert(0, replace(PHRASEBOOK.choice(MORE), listed=context.strokes_left))
    else:
        asides.append(PHRASEBOOK.aside(AGAIN))
    asides += [PHRASEBOOK.aside(DRAW_AGAIN), PHRASEBOOK.miss(PEEKED), _other_thing(context)]
    if context.state.robot:
        asides.append(replace(PHRASEBOOK.aside(MY_TURN), listed=False))
    early = context.strokes_left and key != "buzzed"
    is_little = any(context.seat(name).little_one for name in context.rules.guessers())
    reminder = narration.talk("clue reminder") if is_little and not early else []
    values = context.roles | {"player": player or named}
    return Question(
        "guess",
        (*reminder, *narration.talk("early guess" if early else key, **values)),
        _pictures(context, bare_is_final=True),
        player,
        asides=tuple(asides),
        reworded=tuple(narration.talk("guess again", we="we" if key == "group guess" else "I")),
        shortlist=guess_board(context),
        patience_s=STROKE_PATIENCE_S if early else GUESSING_PATIENCE_S,
        on_silence=MORE if early else None,
        best=context.rules.card.name,
    )


def _pictures(context: Context, bare_is_final: bool) -> tuple[Choice, ...]:
    choices = []
    for picture in context.pack.pictures:
        names = picture.names
        final = tuple(said for name in names for said in PHRASEBOOK.phrases("final", picture=name))
        ways = ((*names, *final), ()) if bare_is_final else (final, names)
        choice = Choice(picture.name, *ways, label=picture.spoken, stakes="high", check="is it")
        choices.append(replace(choice, clues=picture.clues))
    return tuple(choices)


def _other_thing(context: Context) -> Choice:
    names = {name for picture in context.pack.pictures for name in picture.names}
    miss = PHRASEBOOK.miss("other thing")
    return replace(miss, phrases=tuple(thing for thing in miss.phrases if thing not in names))


def _buzzer(context: Context, player: str) -> int | None:
    seat = context.state.seats.index(context.seat(player))
    return seat if context.table.devices.wands > max(seat, 1) else None


def _nicknames(context: Context, players: list[str]) -> list[Line]:
    """How to pick out those whose names the model cannot hear."""
    seats = [seat for seat in map(context.seat, players) if seat.goes_by_animal]
    return [
        line
        for seat in seats
        for line in context.narration.talk("nickname", player=seat.name, animal=seat.called[0])
    ]
