"""One random play of a game, with no engine around it.

Most faults show as a difference between the game and a twin, which is a copy made from its save.
"""

import json
import random
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict, replace
from functools import partial
from itertools import chain
from operator import methodcaller
from typing import Any, get_args

from pydantic_core import to_jsonable_python

from voicegame.audio.sounds import render
from voicegame.engine.catalogue import GameType
from voicegame.engine.chance import Chance
from voicegame.engine.events import Event, Over
from voicegame.engine.game import Game, Plan
from voicegame.engine.inputs import Devices
from voicegame.engine.outputs import Output
from voicegame.engine.question import Question
from voicegame.engine.rulebook import OVER
from voicegame.engine.scene import Reply, Topic
from voicegame.engine.setup.seating import ANIMALS
from voicegame.engine.table import Seat, Table
from voicegame.store.config.settings import Settings
from voicegame.testing import faults
from voicegame.testing.faults import check_same, public_lines

MOST_ANSWERS = 2000
SKILL, ASIDE_SHARE, UNDO_SHARE = 0.5, 0.1, 0.05
CHANGING_EVERY, STEPS_WITH_CHANGES = 4, 30  # plays; answers
_SHOWN_ANSWERS = 30
_DEALS = 20  # so many that a line does not name the card in them all by chance
_UNSAVED = (
    "The save does not round-trip: {place} differs once the game is resumed. Keep all that "
    "changes in STATE, with its true type, and take all randomness from a Chance."
)
_SHOWN = "A secret is public: {place} changes with what `shuffle_hidden` changes. Leave it out."
_UNTOLD = (
    "Two games sound the same in narration-only play, but differ in {place}. That is a secret in "
    "a public view or event, or a fact that is never spoken. Leave it out, or say it."
)


class Trial:
    """A play whose number sets its players, its settings and its answers."""

    def __init__(self, kind: GameType, number: int, settings: Mapping[str, object]) -> None:
        self._kind = kind
        self._number = number
        self._rng = random.Random(number)
        wordiness = ("normal", "full", "brief")[number % 3]
        self._settings = {"narration_only": number % 2 == 1, "wordiness": wordiness, **settings}
        self._seats: list[Seat] = []
        self._answers: list[str] = []
        self._is_over = False

    def history(self) -> str:
        answers = ", ".join(self._answers[-_SHOWN_ANSWERS:]) or "none"
        return (
            f"To see it again, use seed={self._number}, plays=1. Players: {len(self._seats)}. "
            f"Settings: {self._settings}. Last answers: {answers}."
        )

    def play(self) -> None:
        table, plan = self._set_up()
        game = self._kind.new(table, plan)
        faults.check_sounds(self._kind, game.sounds)
        # The stranger has other dice and cards. While it sounds the same, it must look the same.
        stranger = self._kind.new(_copy(table), replace(plan, seed=self._new_seed()))
        _check_secret(lambda seed: self._kind.new(_copy(table), replace(plan, seed=seed)))
        outputs, strangers = game.begin(), stranger.begin()
        for _ in range(MOST_ANSWERS):
            self._check_move(outputs)
            one, other = _Turn(game, outputs), _Turn(stranger, strangers)
            if not table.settings.narration_only or one.heard != other.heard:
                stranger = _twin(game, self._new_seed())
            else:
                check_same(one.seen, other.seen, _UNTOLD)
            if not one.question:
                break
            self._check_question(one.question)
            self._check_replies(game, one.question)
            stranger.table.drafted = dict(table.drafted)
            if self._rng.random() < UNDO_SHARE and not game.why_no_undo():
                self._answers.append("undo")
                faults.check_lines(self._kind, game.undo())
                stranger, outputs, strangers = _twin(game, self._new_seed()), [], []
            else:
                reply = self._reply(one.question)
                outputs, strangers = self._answer(game, reply), stranger.answer(reply)
        if not self._is_over or game.question():
            cure = "Give the rules a move to OVER that calls `declare_winners`."
            raise AssertionError(f"The game does not end with the event `over`. {cure}")
        json.dumps(game.memory({}))
        has_own_rows = any(row["trigger"] == "drop_turn" for row in game.rules.TRANSITIONS)
        if has_own_rows and self._number % CHANGING_EVERY == 0:
            self._play_with_changes(self._kind.from_plan(_copy(table), plan))

    def _play_with_changes(self, game: Game[Any]) -> None:
        """Play again while players come, go and skip turns, and then have a last round."""
        game.begin()
        for step in range(MOST_ANSWERS):
            if not (question := game.question()):
                return
            rules, roster, name = game.rules, game.rules.roster, self._rng.choice(ANIMALS)
            changes = {"skip turn": methodcaller("skip_player", rules.player)}
            has_room = len(roster.seats) < game.SEATS[-1] and rules.takes_newcomers(game.state)
            if name in roster.people and len(roster.people) > 1:
                changes[f"{name} leaves"] = methodcaller("unseat_player", name)
            elif name not in roster.people and (has_room or roster.seat_of(name)):
                changes[f"{name} joins"] = methodcaller("seat_player", Seat(name, (name,)))
            if step == STEPS_WITH_CHANGES:
                changes = {"last round": methodcaller("call_last_round")}
            if step <= STEPS_WITH_CHANGES and step % 3 == 0:
                self._answers.append(self._rng.choice(list(changes)))
                self._check_move(game.rearrange(changes[self._answers[-1]]))
            else:
                self._check_move(self._answer(game, self._reply(question)))
        raise AssertionError("The last round does not end. Pass each turn with `pass_turn`.")

    def _set_up(self) -> tuple[Table, Plan]:
        kind, rng = self._kind, self._rng
        kind.validate()
        for sound in kind.SOUNDS.values():
            render(sound)
        sections = (kind.SETTINGS, Settings) if kind.SETTINGS else (Settings,)
        settings = type("Settings", sections, {"__module__": __name__})(**self._settings)
        devices = Devices(earpiece=True, screen=rng.random() < 0.5)
        table = Table(settings, knows=lambda _: True, devices=devices)
        count = kind.SEATS[self._number // 2 % len(kind.SEATS)]
        self._seats = [Seat(name, (name,), rng.random() < 0.3) for name in ANIMALS[:count]]
        asking = kind.ask_options(table, self._seats)
        try:
            step = next(asking)
            while True:
                if isinstance(step, Question):
                    self._check_question(step)
                    step = asking.send(self._reply(step).answer)
                else:
                    faults.check_lines(kind, [step])
                    step = next(asking)
        except StopIteration as end:
            return table, Plan(self._seats, self._new_seed(), end.value)

    def _new_seed(self) -> int:
        return self._rng.randrange(10**9)

    def _reply(self, question: Question) -> Reply:
        rng, answers = self._rng, [choice.answer for choice in question.choices]
        # The engine itself deals with misses, and with "you choose".
        asides = [e.answer for e in question.asides if not e.miss and e.answer != "you choose"]
        if asides and rng.random() < ASIDE_SHARE:
            answers = asides
        elif question.best and question.best in answers and rng.random() < SKILL:
            answers = [question.best]
        self._answers.append(rng.choice(answers))
        return Reply(self._answers[-1])

    def _answer(self, game: Game[Any], reply: Reply) -> list[Output]:
        """Give the answer to the game, and to one that was resumed just before it."""
        resumed = _twin(game)
        check_same(asdict(game.state), asdict(resumed.state), _UNSAVED)
        _check_secret(partial(_redealt, game), reply)
        outputs, resumeds = game.answer(reply), resumed.answer(reply)
        check_same(
            {"reply": _record(outputs), **asdict(game.state)},
            {"reply": _record(resumeds), **asdict(resumed.state)},
            _UNSAVED,
        )
        return outputs

    def _check_move(self, outputs: list[Output]) -> None:
        faults.check_lines(self._kind, outputs)
        faults.check_spoken(outputs)
        self._is_over |= any(isinstance(output, Over) for output in outputs)

    def _check_question(self, question: Question) -> None:
        if not any(line.text for line in question.prompt):
            raise AssertionError(f"The question `{question.id}` is never spoken. Give it a prompt.")
        faults.check_lines(self._kind, [*question.prompt, *question.reworded])
        faults.check_sounds(self._kind, (choice.sound for choice in question.answers))

    def _check_replies(self, game: Game[Any], question: Question) -> None:
        """Try all that can be asked for between moves, on twins so that the game is not changed."""
        if getattr(game.view(None), "secret_card", None) is not None:
            raise AssertionError("A secret is public: everyone's view has a `secret_card`.")
        if _secret_card(game):
            _check_secret(partial(_redealt, game))
        twin, shuffled = _twin(game), _twin(game)
        shuffled.shuffle_hidden(Chance(self._new_seed()))
        check_same(self._between_moves(twin), self._between_moves(shuffled), _SHOWN)
        misses = [twin.after_miss(aside.answer) for aside in question.asides if aside.miss]
        faults.check_lines(self._kind, chain(twin.begin(), twin.hint(), *misses))

    def _between_moves(self, game: Game[Any]) -> dict[str, object]:
        replies = {topic: game.tell(topic) for topic in get_args(Topic)}
        faults.check_lines(self._kind, chain(*replies.values()))
        turn = _Turn(game, [])
        told = {topic: _sounds_like(lines) for topic, lines in replies.items()}
        return {**turn.seen, "question": turn.heard, **told}


class _Turn:
    """What everyone hears and sees of a move, and of the question that follows it."""

    def __init__(self, game: Game[Any], outputs: list[Output]) -> None:
        self.question = question = game.question()
        answers = [choice.answer for choice in question.answers] if question else []
        self.heard = [*_sounds_like([*outputs, *(question.prompt if question else ())]), *answers]
        events = [each for each in outputs if isinstance(each, Event) and each.is_public]
        view = to_jsonable_python(game.view(None), serialize_unknown=True)
        self.seen = {"view": view, "events": _record(events)}


def _check_secret(deal: Callable[[int], Game[Any]], reply: Reply | None = None) -> None:
    """As a game begins or is given `reply`, no public line names the card whichever it is."""
    telling: dict[str, str] | None = None  # those lines, by their words around the card
    cards = set()
    for seed in range(_DEALS):
        game = deal(seed)
        outputs = game.answer(reply) if reply else game.begin()
        if not (card := _secret_card(game)) or not (question := game.question()):
            if telling is None:
                return
            continue
        cards.add(card)
        word = re.compile(rf"\b(an? )?{re.escape(card)}(e?s)?\b", re.IGNORECASE)
        said = (line.text for line in public_lines([*outputs, *question.prompt]))
        naming = {word.sub("", text): text for text in said if word.search(text)}
        telling = {rest: text for rest, text in naming.items() if not telling or rest in telling}
        if not telling:
            return
    if telling and len(cards) > 1:
        cause = f'A secret is public: everyone hears the `secret_card` in "{min(telling.values())}"'
        raise AssertionError(f"{cause} Give that line `audience=Only(player)`.")


def _secret_card(game: Game[Any]) -> str | None:
    is_on = game.rules.phase != OVER
    return getattr(game.view(game.rules.player), "secret_card", None) if is_on else None


def _redealt(game: Game[Any], seed: int) -> Game[Any]:
    """A twin in which all that is hidden, and all that is to come, is new."""
    twin = _twin(game, seed)
    twin.shuffle_hidden(Chance(seed))
    return twin


def _sounds_like(outputs: Iterable[object]) -> list[object]:
    return [
        part
        for line in public_lines(outputs)
        for part in (line.sound, line.text, line.stroke)
        if part
    ]


def _record(outputs: Iterable[object]) -> list[object]:
    return [each.as_json() if isinstance(each, Event) else each for each in outputs]


def _copy(table: Table) -> Table:
    return replace(table, told=dict(table.told), drafted=dict(table.drafted))


def _twin(game: Game[Any], seed: int | None = None) -> Game[Any]:
    """The game, as resumed from its save. With a `seed`, its dice and cards to come are new."""

    def reseed(saved: dict[str, Any]) -> dict[str, Any]:
        is_chance = saved.keys() == {"seed", "used"}
        return saved | {"seed": seed} if is_chance and seed is not None else saved

    try:
        saved = json.loads(json.dumps(game.saved()), object_hook=reseed)
        return type(game).restore(_copy(game.table), saved)
    except (TypeError, ValueError) as error:
        cure = "Give each field of STATE its true type, and one that JSON can hold."
        raise AssertionError(f"The save does not round-trip. {cure}\n{error}") from error
