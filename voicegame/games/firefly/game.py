"""Firefly Dance, as the speaker hosts it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Self

from voicegame.api import (
    OVER,
    Asking,
    Chance,
    Choice,
    Event,
    Game,
    Line,
    Narration,
    Output,
    Plan,
    Question,
    Reply,
    Seat,
    Table,
    Topic,
    Vocabulary,
    robot_name,
)
from voicegame.games.firefly import events, questions, sounds
from voicegame.games.firefly.board import ADJUSTING, COLOURS, CORNERS, FORGETTING, GEMS, TRACK
from voicegame.games.firefly.commentary import Commentary
from voicegame.games.firefly.deeds import Deeds
from voicegame.games.firefly.questions import PHRASEBOOK
from voicegame.games.firefly.robot import Robot
from voicegame.games.firefly.rules import PRACTISING, ROLLING, SEEKING, Position, Rules, set_up
from voicegame.games.firefly.settings import FireflySettings
from voicegame.games.firefly.view import Garden, after, garden

NAME_THE_LIGHT = "name the light"


@dataclass
class State:
    """What a save of Firefly Dance holds."""

    position: Position
    robot: Robot | None
    hinted: int = 0  # the last roll, from 1, after which a hint was given
    deeds: Deeds = field(default_factory=Deeds)


class Firefly(Game[State]):
    """Firefly Dance: remember where each colour of firefly sits."""

    NAME = "firefly"
    SEATS = range(1, 7)
    WORDS = questions.WORDS
    EVENTS = events.EVENTS
    STATE = State
    SETTINGS = FireflySettings
    SOUNDS = sounds.SOUNDS
    SPOKEN_SETTINGS: ClassVar = {f"robot {way}": {"robot": way} for way in (*FORGETTING, "auto")}
    VITAL_WORDS = (*COLOURS, *CORNERS, questions.ROLL)
    ORDER = 1
    rules: Rules

    @classmethod
    def new(cls, table: Table, plan: Plan) -> Self:
        players = [seat.name for seat in plan.seats]
        robot, settings = None, table.settings.section(FireflySettings)
        if len(players) == 1:
            robot = _robot(table, robot_name(plan.seats), plan.memory, plan.seed)
            players.append(robot.name)
        position = set_up(players, GEMS[plan.options.get("length", "long")], Chance(plan.seed))
        position.little_ones = [seat.name for seat in plan.seats if seat.little_one]
        position.naming = settings.name_the_light or NAME_THE_LIGHT in plan.options
        return cls(table, State(position, robot))

    @classmethod
    def ask_options(cls, table: Table, seats: list[Seat]) -> Asking[dict[str, str]]:
        narration = Narration(table, cls.WORDS)
        options: dict[str, str] = {}
        chosen = NAME_THE_LIGHT * table.settings.section(FireflySettings).name_the_light
        while "length" not in options:
            answer = yield Question(
                "length",
                tuple(narration.talk("length", **GEMS, way=options.get(NAME_THE_LIGHT) or chosen)),
                cls.early_options(table),
                asides=(PHRASEBOOK.aside(NAME_THE_LIGHT), PHRASEBOOK.any_will_do()),
                reworded=tuple(narration.talk("length again", **GEMS)),
                best="short",
            )
            options[answer if answer == NAME_THE_LIGHT else "length"] = answer
            yield from narration.talk(answer)
        return options

    @classmethod
    def early_options(cls, table: Table) -> tuple[Choice, ...]:
        return tuple(map(PHRASEBOOK.choice, ("short", "long")))

    @classmethod
    def every_phrase(cls, table: Table) -> list[str]:
        return [*COLOURS, *CORNERS]

    @classmethod
    def print_pages(cls, table: Table, sheet: Any) -> list[str]:
        from voicegame.games.firefly.mats import draw_mats  # play starts quicker without it

        draw_mats(sheet, cls.art(table))
        return ["Firefly Dance has four corner mats."]

    @classmethod
    def vocabulary(cls, table: Table, players: Sequence[str]) -> Vocabulary:
        return events.VOCABULARY

    def open_rules(self) -> Rules:
        return Rules(self.state.position)

    @property
    def commentary(self) -> Commentary:
        robot = self.state.robot.name if self.state.robot else None
        return Commentary(self.rules, self.narration, robot, self.state.deeds)

    def opening(self) -> list[Output]:
        now = self.rules.now
        self.rules.emit(events.DanceStarted(self.NAME, now.players, list(TRACK), now.gems))
        self.rules.emit(events.Placed(dict(now.corners)))
        return self.report()

    def ask(self) -> Question:
        return questions.next_question(self.rules, self.narration)

    def play(self, reply: Reply) -> list[Output]:
        if reply.answer == questions.SHOW:
            return [*self.commentary.all_lights()]
        if reply.answer == questions.ALREADY_LIT:
            key = "already lit" if self.rules.phase == SEEKING else "already there"
            return [*self.narration.talk(key)]
        self._move(reply.answer)
        return self.after_seating()

    def after_seating(self) -> list[Output]:
        outputs = self.report()
        while answer := self._unasked_answer():
            if self.rules.phase == ROLLING:
                outputs += self.in_step(self.commentary.unasked_turn())
            self._move(answer)
            outputs += self.report()
        return outputs

    def original_seats(self) -> list[Seat]:
        now, robot = self.rules.now, self.state.robot
        people = [name for name in now.players if not robot or name != robot.name]
        seats = [Seat(name, (name.lower(),)) for name in people]
        return [replace(seat, little_one=seat.name in now.little_ones) for seat in seats]

    def follow_roster(self) -> None:
        now, seats = self.rules.now, self.rules.roster.seats
        now.little_ones = [seat.name for seat in seats if seat.little_one]
        if not self.state.robot and (name := robot_name(seats)) in now.players:
            memory = self.table.family.memories.get(self.memory_key(), {})
            self.state.robot = _robot(self.table, name, memory, now.chance.seed)

    def story_progress(self) -> float:
        now = self.rules.now
        return 1 - now.gems / (now.gems + sum(now.scores.values()))

    def memory(self, before: dict[str, Any]) -> dict[str, Any]:
        robot, scores = self.state.robot, self.rules.now.scores
        if not robot or self.table.settings.section(FireflySettings).robot != "auto":
            return before
        if len(scores) > 2:  # she did not play the whole game against it
            return before
        has_won = scores[self.rules.roster.seats[0].name] >= scores[robot.name]
        forgetting = robot.forgetting + ADJUSTING["win" if has_won else "loss"]
        return before | {"forgetting": round(min(max(forgetting, 0), 1), 2)}

    def observe(self, happened: Event) -> None:
        self.state.deeds.observe(happened)
        if self.state.robot:
            self.state.robot.observe(happened)

    def narrate(self, happened: Event) -> list[Line]:
        return self.commentary.on(happened)

    def view(self, viewer: str | None) -> Garden:
        return garden(self.rules)

    def view_after(self, before: Garden, happened: Event) -> Garden:
        return after(before, happened, garden(self.rules))

    def shuffle_hidden(self, chance: Chance) -> None:
        now = self.rules.now
        if now.has_rolled:  # until then, they can be asked for
            # In name the light, the corners of the wanted colours have been told.
            known = {*now.found, *(now.wanted if now.naming else ())}
            dark = {at: colour for at, colour in now.corners.items() if colour not in known}
            now.corners.update(zip(dark, chance.shuffled("dark", dark.values()), strict=True))

    def tell(self, topic: Topic) -> list[Line]:
        return self.commentary.about(topic)

    def after_miss(self, kind: str) -> list[Line]:
        rules = self.rules
        if kind == "a colour" and rules.phase == SEEKING:
            return self.narration.talk(kind, colour=rules.sought)
        return self.narration.talk("a colour, flying" if kind == "a colour" else kind)

    def hint(self) -> list[Line]:
        rules, state = self.rules, self.state
        roll = rules.now.chance.used.get("die", 0)
        may_have_one = len(rules.roster.present) == 1 or rules.player in rules.now.little_ones
        if rules.phase != SEEKING or not may_have_one or state.hinted == roll:
            return []
        wrong = [answer for answer in rules.touchable() if not rules.matches(answer)]
        if not wrong:
            return []
        # A chance of its own, so that the dice and cards to come stay as they are.
        state.hinted, answer = roll, Chance(rules.now.chance.seed).pick(f"hint {roll}", wrong)
        key = "hint, naming" if rules.now.naming else "hint"
        lines = self.narration.fact(key, colour=rules.sought, answer=answer)
        return [replace(line, cue={"type": "hint", "not": answer}) for line in lines]

    def remind(self) -> list[Output]:
        lights = self.commentary.all_lights()
        return [*self.narration.talk("remind"), *lights, *self.commentary.task()]

    def after_undo(self, undone: State) -> list[Output]:
        self.state.hinted = undone.hinted
        if self.limits_undo and undone.position.has_rolled:
            self.rules.keep_hidden()
        return [*self.commentary.taken_back(undone.position, self.untold)]

    def standing(self) -> dict[str, Any]:
        now = self.rules.now
        in_turn = now.phase not in (ROLLING, PRACTISING)
        return {
            "scores": dict(now.scores),
            "gems": now.gems,
            "corners": dict(now.corners),
            "space": now.space,
            "wanted": list(now.wanted) if in_turn else [],
            "found": list(now.found) if in_turn else [],
        }

    def _move(self, answer: str) -> None:
        rules = self.rules
        flyers = {questions.first_flyer(colour): colour for colour in COLOURS}
        if answer == questions.ROLL:
            rules.roll()
        elif answer == questions.PRACTISE:
            rules.practise()
        elif answer in flyers:
            rules.send_first(flyers[answer])
        else:
            {PRACTISING: rules.recall, SEEKING: rules.touch}.get(rules.phase, rules.swap)(answer)

    def _unasked_answer(self) -> str | None:
        """The robot's move, or a roll made for a player."""
        rules, robot = self.rules, self.state.robot
        if rules.phase == OVER:
            return None
        if not robot or rules.player != robot.name:
            rolls = rules.now.has_rolled and self.table.settings.section(FireflySettings).auto_roll
            return questions.ROLL if rolls and rules.phase == ROLLING else None
        if rules.phase == ROLLING:
            return questions.ROLL
        if rules.phase != SEEKING:
            return robot.choose(rules.landings())
        if rules.now.naming:
            return robot.name_light(rules.corner_of(rules.sought), rules.touchable())
        return robot.find(rules.sought, rules.touchable())


def _robot(table: Table, name: str, memory: dict[str, Any], seed: int) -> Robot:
    level = table.settings.section(FireflySettings).robot
    fitted = memory.get("forgetting", FORGETTING["easy"])
    return Robot(name, FORGETTING.get(level, fitted), Chance(seed))
