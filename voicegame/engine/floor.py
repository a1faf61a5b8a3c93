"""The open question, and what has been said since the last answer."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Protocol

from voicegame.engine.events import Output, event
from voicegame.engine.phrases.commands import YES_NO, any_time_commands
from voicegame.engine.question import Choice, Line, Point, Question

PAUSED = "paused"
MAX_RECAP = 100  # lines
MAX_PATH = 5000  # points


class Stage(Protocol):
    """Where the host's lines and events go."""

    def show(self, outputs: Iterable[Output]) -> None: ...

    def hush(self, cut_facts: bool = False) -> None:
        """Drop the talk. With `cut_facts`, a fact being told stops too, and starts again."""


@dataclass(frozen=True)
class Detour:
    """A question of the host's own, in front of the scene's."""

    question: Question
    on_answer: Callable[[str], None]
    on_silence: Callable[[], None]
    about: str | None = None  # the answer that a yes would give


class Floor:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.asked = Question("", (), ())  # the scene's
        self.detour: Detour | None = None
        self.turn = 0  # counts each time that an answer is awaited anew
        self.path: deque[Point] = deque(maxlen=MAX_PATH)  # the wand's, since `asked` was
        self._announced = 0
        self._recap: list[Line] = []

    @property
    def question(self) -> Question:
        return self.detour.question if self.detour else self.asked

    @property
    def paused(self) -> bool:
        return self.question.id == PAUSED

    @property
    def commands(self) -> tuple[Choice, ...]:
        return any_time_commands() if self.question.takes_commands else ()

    @property
    def understood(self) -> tuple[Choice, ...]:
        """Everything that can be said now. Where two share a phrase, the earlier has it."""
        return (*self.question.choices, *self.question.asides, *self.commands)

    def find(self, answer: str) -> Choice:
        return next(choice for choice in self.understood if choice.answer == answer)

    def open(self, prompt: Iterable[Line] | None = None) -> None:
        """Await an answer anew, after `prompt` or else the bare question."""
        self.turn += 1
        self._stage.show(self.question.prompt[-1:] if prompt is None else prompt)

    def take_detour(self, detour: Detour) -> None:
        self.detour = detour
        self.open(detour.question.prompt)

    def confirm(
        self,
        prompt: list[Line],
        about: str,
        on_yes: Callable[[], None],
        otherwise: Callable[[], None],
    ) -> None:
        """Ask for a yes or a no. A child who gives the real answer instead is understood too."""
        answers = () if self.paused else (*self.asked.choices, *self.asked.asides)
        asides = tuple(replace(each, command=True, listed=False, buzzer=None) for each in answers)
        question = Question("confirm", tuple(prompt), YES_NO, self.asked.player, asides)

        def decide(answer: str) -> None:
            self.detour = None
            (on_yes if answer == "yes" else otherwise)()

        self.take_detour(Detour(question, decide, otherwise, about))

    def announce(self) -> None:
        """Record that an answer is now possible, once for each turn."""
        if self._announced != self.turn:
            self._announced, question = self.turn, self.question
            choices = {choice.answer: choice.phrases[0] for choice in question.choices}
            self._stage.show(
                [event("ask", id=question.id, player=question.player, choices=choices)]
            )

    def note(self, outputs: Iterable[Output], afresh: bool) -> None:
        """Keep the public lines for "repeat"."""
        lines = [line for line in outputs if isinstance(line, Line)]
        public = [
            replace(line, fact=False) for line in lines if line.repeatable and not line.secret
        ]
        earlier = [] if afresh else [line for line in self._recap if line not in public]
        self._recap = [*earlier, *public][-MAX_RECAP:]

    def recap(self) -> list[Line]:
        return [*self._recap, *self.question.prompt[-1:]]
