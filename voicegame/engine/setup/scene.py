"""A scene written as a generator of questions, such as the set-up."""

from collections.abc import Callable, Collection, Generator, Sequence
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from voicegame.engine.events import Undone
from voicegame.engine.narration import Narration
from voicegame.engine.outputs import Erase, Output, SettingsChanged
from voicegame.engine.question import Line, Question, has_answer
from voicegame.engine.scene import Reply, Scene, Topic
from voicegame.engine.setup.family_commands import Commands, FamilyCommands, FollowUp, Outcome
from voicegame.engine.setup.seating import possible_seats
from voicegame.engine.table import Seat, Table

T = TypeVar("T")


@dataclass(frozen=True)
class Allow:
    """In a script: these commands can be given at the questions that follow."""

    commands: Callable[[], Commands] = dict
    seats: Sequence[Seat] = ()  # who has sat down so far
    is_full: bool = False  # nobody else is still to sit down


# Yields what to say or ask, and is sent each answer. It changes nothing until its last answer,
# since undo runs it again from the start.
Script = Generator[Question | Output | Allow, str, T]


@dataclass(frozen=True)
class _Step:
    """One answer that can be taken back."""

    reply: Reply
    outcome: Outcome | None = None  # None if the answer was the script's, and no command
    follow_up: FollowUp | None = None  # the command's question that it answered
    is_final: bool = False  # a parent has since set what it changed


class SetupScene(Scene, Generic[T]):
    """Runs a script and the commands that it allows, and keeps what the script returns."""

    result: T

    def __init__(self, table: Table, script: Callable[[], Script[T]], after: Scene | None) -> None:
        self._table = table
        self._narration = Narration(table)
        self._script = script
        self._after = after  # the game just finished, whose score can still be asked for
        self._steps: list[_Step] = []
        self._follow_up: FollowUp | None = None
        self._question: Question | None = None
        self._commands: Commands = {}

    def begin(self) -> list[Output]:
        """Run the script as far as its answers go, and give what it says after the last."""
        self._running, self._allowed = self._script(), Allow()
        self._given_early: list[str] = []
        outputs = self._run(None)
        for index, step in enumerate(self._steps):
            if step.outcome:
                continue
            if not (self._question and self._question.takes(step.reply.answer)):
                del self._steps[index:]  # a game's file has been spoilt or mended since
                break
            outputs = self._give(step.reply)
        return outputs

    def question(self) -> Question | None:
        if self._follow_up:
            return self._follow_up.question
        asked = self._question
        return asked and replace(asked, asides=(*asked.asides, *self._commands))

    def answer(self, reply: Reply) -> list[Output]:
        commands = {choice.answer: command for choice, command in self._commands.items()}
        if self._follow_up:
            outcome = self._follow_up.commands.get(reply.answer, Outcome)()
        elif reply.answer in commands:
            outcome = commands[reply.answer]()
        else:
            self._steps.append(_Step(reply))
            return self._give(reply)
        return self._obey(reply, outcome)

    @property
    def allowed(self) -> Allow:
        return self._allowed

    def give_help(self, key: str, seat: Seat) -> list[Output]:
        outcome = FamilyCommands(self._table).give_help(key, True, seat)
        return self._obey(Reply(f"{seat.name} {key}"), outcome)

    def join(self, name: str) -> list[Output]:
        seat = next(seat for seat in possible_seats(self._table) if seat.name == name)
        return self._obey(Reply(f"{name} joins"), FamilyCommands(self._table).join(seat))

    def introduce(self, name: str, animal: str) -> list[Output]:
        """Give a player a seat of her own name. If it is being asked who she is, she takes it."""
        outputs = self._obey(Reply(name), FamilyCommands(self._table).introduce(name, animal))
        if self._question and has_answer(self._question.choices, name):
            return [*outputs, *self.answer(Reply(name))]
        return [*outputs, *self._narration.talk("welcome", player=name)]

    def rename(self, old: str, new: str) -> None:
        """Follow a player's change of name, which undo cannot cross."""
        steps = (
            replace(step, reply=Reply(new)) if step.reply.answer == old else step
            for step in self._steps
        )
        self._steps = [replace(step, is_final=True) for step in steps]
        self.begin()

    def _obey(self, reply: Reply, outcome: Outcome) -> list[Output]:
        self._steps.append(_Step(reply, outcome, self._follow_up))
        self._follow_up = outcome.follow_up
        if outcome.follow_up or Erase() in outcome.outputs:
            return outcome.outputs
        stored = self._table.remember() if self._table.family.members else []
        self.begin()  # the question may name players who have changed
        return [*outcome.outputs, *stored]

    def after_erasure(self, is_done: bool) -> list[Output]:
        """The reply to "forget us", if that was the last answer. Forgetting cannot be undone."""
        last = self._steps[-1].outcome if self._steps else None
        if not (last and Erase() in last.outputs):
            return []
        if is_done:
            self._steps, self._after = [], None
            return [*self._narration.fact("forgotten"), *self.begin()]
        del self._steps[-2:]
        return [*self._narration.fact("cannot forget")]

    def after_miss(self, kind: str) -> list[Line]:
        return self._narration.talk(kind)

    def tell(self, topic: Topic) -> list[Line]:
        if self._after and topic == "score":
            return self._after.tell(topic)
        return self._narration.talk("not started")

    def why_no_undo(self) -> str | None:
        return None if self._steps and not self._steps[-1].is_final else "nothing to undo"

    def overrule(self, keys: Collection[str]) -> None:
        """A parent has changed these settings, so undo must not bring back older values."""
        for index, step in enumerate(self._steps):
            for output in step.outcome.outputs if step.outcome else ():
                if isinstance(output, SettingsChanged) and output.changes.keys() & keys:
                    self._steps[index] = replace(step, is_final=True)

    def undo(self) -> list[Output]:
        last = self._steps.pop()
        outputs = last.outcome.take_back() if last.outcome else []
        self._follow_up = last.follow_up
        self.begin()
        self._table.told |= self._table.drafted  # the replayed lines count, as in every release
        return [Undone({"answers": [step.reply.answer for step in self._steps]}), *outputs]

    def _give(self, reply: Reply) -> list[Output]:
        assert self._question
        self._given_early += reply.also
        if not has_answer(self._question.later, reply.answer):
            return self._run(reply.answer)
        self._given_early.append(reply.answer)
        return [*self._narration.talk("all right")]

    def _run(self, answer: str | None) -> list[Output]:
        """Go on to the next question that has not been answered early."""
        outputs: list[Output] = []
        while True:
            try:
                step = self._running.send(answer) if answer else next(self._running)
            except StopIteration as end:
                self._question, self.result = None, end.value
                return outputs
            answer = None
            if isinstance(step, Allow):
                self._allowed = step
            elif not isinstance(step, Question):
                outputs.append(step)
            elif not (answer := self._take_early(step)):
                self._question, self._commands = step, self._allowed.commands()
                return outputs

    def _take_early(self, question: Question) -> str | None:
        """The last answer to this question that has been given already."""
        given = [answer for answer in self._given_early if question.takes(answer)]
        given = [answer for answer in given if not has_answer(question.later, answer)]
        self._given_early = [answer for answer in self._given_early if answer not in given]
        return given[-1] if given else question.assumed
