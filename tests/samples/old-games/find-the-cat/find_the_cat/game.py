"""Find the Cat, as the speaker hosts it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, ClassVar, Self

from find_the_cat.rules import PLACES, Looked, Position, Rules
from voicegame.audio.sounds import Sound
from voicegame.audio.synthesis import REED, note
from voicegame.engine.chance import Chance
from voicegame.engine.events import Event, Over, Started
from voicegame.engine.game import Game, Plan
from voicegame.engine.outputs import Output
from voicegame.engine.question import Line, Question
from voicegame.engine.scene import Reply, Topic
from voicegame.engine.table import Table
from voicegame.engine.words import joined
from voicegame.store.document import Section
from voicegame.store.values import Count, between


class CatSettings(Section):
    """This game's keys of the config."""

    cat_rounds: Annotated[Count, between(1, 20)] = 3


@dataclass
class State:
    """What a save holds."""

    position: Position


@dataclass(frozen=True)
class Board:
    """What players may see, which leaves out the cat."""

    scores: dict[str, int]


class FindTheCat(Game[State]):
    """Puts the rules into questions and lines."""

    NAME = "cat"
    SEATS = range(1, 7)
    WORDS = Path(__file__).with_name("words.yaml")
    EVENTS = (Looked,)
    STATE = State
    SETTINGS = CatSettings
    SOUNDS: ClassVar = {"mew": Sound(lambda: note([19, 24, 17], 0.35, REED))}
    rules: Rules

    @classmethod
    def new(cls, table: Table, plan: Plan) -> Self:
        players = [seat.name for seat in plan.seats]
        rounds = table.settings.section(CatSettings).cat_rounds
        position = Position(players, dict.fromkeys(players, 0), rounds, Chance(plan.seed))
        return cls(table, State(position))

    @classmethod
    def print_pages(cls, table: Table, sheet: Any) -> list[str]:
        for box, place in zip(sheet.area.grid(1, len(PLACES)), PLACES, strict=True):
            sheet.text(box.inset(30), place)
        sheet.finish_page("Find the Cat: the places where she hides.")
        return ["Find the Cat has a page of places."]

    def open_rules(self) -> Rules:
        return Rules(self.state.position)

    def opening(self) -> list[Output]:
        self.rules.hide()
        self.rules.emit(Started(self.NAME, self.rules.now.players))
        return self.report()

    def ask(self) -> Question:
        prompt = tuple(self.words.talk("where", player=self.rules.player))
        choices = tuple(self.words.choice(place) for place in PLACES)
        return Question("look", prompt, choices, self.rules.player, best=self.rules.now.cat)

    def play(self, reply: Reply) -> list[Output]:
        self.rules.look(reply.answer)
        return self.report()

    def narrate(self, happened: Event) -> list[Line]:
        if isinstance(happened, Looked):
            key, sound = ("found", "mew") if happened.found else ("empty", "miss")
            return self.words.fact(key, sound, place=happened.place)
        if isinstance(happened, Over):
            return self.words.fact("over", "win", winners=joined(happened.winners))
        return self.tell("how do we play")

    def tell(self, topic: Topic) -> list[Line]:
        if topic != "score":
            return self.words.talk("rules")
        scores = [f"{player} {points}" for player, points in self.rules.now.scores.items()]
        return self.words.fact("score", scores=joined(scores))

    def standing(self) -> dict[str, Any]:
        return {"scores": dict(self.rules.now.scores), "cat": self.rules.now.cat}

    def view(self, viewer: str | None) -> Board:
        return Board(dict(self.rules.now.scores))
