"""What Princess Magic Fairy asks."""

from dataclasses import replace

from voicegame.engine.question import Choice, Line, Question
from voicegame.engine.words import joined, number
from voicegame.games.fairy import secret
from voicegame.games.fairy.contest import ContestRules
from voicegame.games.fairy.deck import AIR, CIRCLE, GOBLIN
from voicegame.games.fairy.state import View

READY, DONE, START = "ready", "done", "start"
AGAIN, HOW, YOU_DRAW = "tell me again", "how do i draw it", "you draw it"
MORE, BOARD, GIVE_UP, ALL_GIVE_UP = "more", "what could it be", "give up", "all give up"
NO_CARDS, EMPTY_PLACE, BUZZ = "no cards", "empty place", "buzz"
DRAWING_PATIENCE_S, GUESSING_PATIENCE_S, STROKE_PATIENCE_S = 45, 25, 7


def ready(view: View) -> Question:
    words, player = view.words, view.rules.player
    way = "alone" if view.state.robot else secret.way(view)
    return Question(
        READY,
        tuple(words.talk(f"ready, {way}", player=player)),
        (words.choice(READY),),
        player,
        asides=() if view.state.robot else (words.aside(YOU_DRAW),),
        reworded=tuple(words.talk("ready again", player=player)),
        patience_s=20,
    )


def drawing(view: View) -> Question:
    words, player = view.words, view.rules.player
    tracing = view.state.round.tracing
    answer = START if view.state.robot and not tracing else DONE
    key = "tracing" if tracing else answer
    return Question(
        answer,
        tuple(words.talk(key, player=player)),
        (words.choice(answer),),
        player,
        asides=(words.aside(AGAIN), words.aside(HOW)),
        reworded=tuple(words.talk(f"{key} again", player=player)),
        patience_s=DRAWING_PATIENCE_S,
        wants_drawing=tracing,
    )


def guess_together(view: View) -> Question:
    guessers = view.rules.guessers()
    if view.rules.card.kind != AIR:
        return _guess(view, "guess", guessers[0])
    player = guessers[0] if view.state.robot else None
    question = _guess(view, "guess" if player else "group guess", player)
    return replace(question, choices=_pictures(view, bare_is_final=False))


def guess_in_contest(view: View) -> Question:
    guessers, buzzed = view.rules.guessers(), view.state.round.buzzed
    if buzzed:
        return replace(_guess(view, "buzzed", buzzed), only_wand=_buzzer(view, buzzed))
    if len(guessers) == 1:
        return _guess(view, "guess", guessers[0])
    question = _guess(view, "race on" if view.rules.now.out else "race", None)
    buzzers = [
        Choice(f"{BUZZ} {name}", (), buzzer=_buzzer(view, name), listed=False)
        for name in guessers
        if _buzzer(view, name) is not None
    ]
    teaching = view.words.talk("buzzers") if buzzers else []
    return replace(
        question,
        prompt=(*teaching, *question.prompt),
        asides=(view.words.aside(ALL_GIVE_UP), *question.asides, *buzzers),
    )


def who(view: View) -> Question:
    guessers, said = view.rules.guessers(), view.rules.now.called_out
    key, picture = ("who", view.spoken(said)) if said else ("who gave up", "")
    return Question(
        "who",
        (*_nicknames(view, guessers), *view.words.talk(key, picture=picture)),
        tuple(replace(view.seat(name).choice(), buzzer=_buzzer(view, name)) for name in guessers),
        reworded=tuple(view.words.talk("who again", players=joined(guessers, "or"))),
    )


def steal_player(view: View, rules: ContestRules) -> Question:
    victims = rules.victims()
    others = [name for name in rules.now.players if name not in victims]
    values = {"player": rules.player, "players": joined(victims, "or")}
    key = "steal player" if len(victims) > 1 else "steal only player"
    return Question(
        "steal_player",
        (*_nicknames(view, victims), *view.words.talk(key, **values)),
        tuple(view.seat(name).choice() for name in victims),
        rules.player,
        asides=tuple(Choice(NO_CARDS, view.seat(name).called, listed=False) for name in others),
        reworded=tuple(view.words.talk("steal player again", **values)),
        patience_s=15,
    )


def steal_place(view: View, rules: ContestRules) -> Question:
    count = len(rules.now.circles[rules.now.victim])
    values = {"victim": rules.now.victim, "last": number(count)}
    places = [
        Choice(
            str(place),
            view.words.phrases("place", number=number(place)),
            label=view.words.text("place", number=number(place)),
        )
        for place in range(1, CIRCLE + 1)
    ]
    return Question(
        "steal_place",
        tuple(view.words.talk("steal place" if count > 1 else "steal only place", **values)),
        tuple(places[:count]),
        rules.player,
        asides=tuple(
            replace(place, answer=EMPTY_PLACE, listed=False, command=True)
            for place in places[count:]
        ),
        reworded=tuple(view.words.talk("steal place again", **values)),
        patience_s=15,
    )


def steal_picture(view: View, rules: ContestRules) -> Question:
    words = view.words
    values = {"victim": rules.now.victim, "place": number(rules.now.place)}
    return Question(
        "steal_picture",
        tuple(words.talk("steal picture", **values)),
        (*_pictures(view, bare_is_final=True), words.choice(GOBLIN)),
        rules.player,
        asides=(words.aside(BOARD), words.aside(GIVE_UP)),
        reworded=tuple(words.talk("steal picture again", **values)),
        shortlist=steal_board(view, rules),
        patience_s=GUESSING_PATIENCE_S,
        best=rules.target,
    )


def guess_board(view: View) -> tuple[str, ...]:
    return view.magic_board(view.rules.card.name, view.unseen())


def steal_board(view: View, rules: ContestRules) -> tuple[str, ...]:
    laid = [card for cards in rules.now.circles.values() for card in cards]
    return view.magic_board(rules.target, laid)


def _guess(view: View, key: str, player: str | None) -> Question:
    words = view.words
    asides = [words.aside(BOARD), words.aside(GIVE_UP)]
    if view.state.round.strokes_told:
        asides.insert(0, replace(words.choice(MORE), listed=view.strokes_left))
    else:
        asides.append(words.aside(AGAIN))
    early = view.strokes_left and key != "buzzed"
    return Question(
        "guess",
        tuple(words.talk("early guess" if early else key, player=player)),
        _pictures(view, bare_is_final=True),
        player,
        asides=tuple(asides),
        reworded=tuple(words.talk("guess again")),
        shortlist=guess_board(view),
        patience_s=STROKE_PATIENCE_S if early else GUESSING_PATIENCE_S,
        on_silence=MORE if early else None,
        best=view.rules.card.name,
    )


def _pictures(view: View, bare_is_final: bool) -> tuple[Choice, ...]:
    choices = []
    for picture in view.pack.pictures:
        names = picture.names
        final = tuple(said for name in names for said in view.words.phrases("final", picture=name))
        ways = ((*names, *final), ()) if bare_is_final else (final, names)
        choices.append(Choice(picture.name, *ways, label=picture.spoken))
    return tuple(choices)


def _buzzer(view: View, player: str) -> int | None:
    seat = view.state.seats.index(view.seat(player))
    return seat if view.table.wands > max(seat, 1) else None


def _nicknames(view: View, players: list[str]) -> list[Line]:
    """How to pick out those whose names the model cannot hear."""
    seats = [seat for seat in map(view.seat, players) if seat.goes_by_animal]
    return [
        line
        for seat in seats
        for line in view.words.talk("nickname", player=seat.name, animal=seat.called[0])
    ]
