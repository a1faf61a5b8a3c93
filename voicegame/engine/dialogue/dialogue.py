"""The open question, and what has been said since the last answer."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from voicegame.engine.events import Asked
from voicegame.engine.outputs import Ask, Output
from voicegame.engine.phrases.commands import YES_NO, any_time_commands
from voicegame.engine.question import MAX_PATH, Choice, Line, Point, Question

PAUSED = "paused"
MAX_RECAP = 100  # lines


@dataclass(frozen=True)
class Detour:
    """A question of the engine's own, in front of the scene's."""

    question: Question
    on_answer: Callable[[str], None]
    on_silence: Callable[[], None]
    about: str | None = None  # the answer that a yes would give


class DialogueState:
    """The open question, the lines that "repeat" would say, and the outputs not yet taken."""

    def __init__(self, on_emit: Callable[[list[Output]], None]) -> None:
        self._on_emit = on_emit
        self.asked = Question("", (), ())  # the scene's
        self.detour: Detour | None = None
        self.ask = Ask(0, self.asked)
        self.paused = False  # and stays so behind a "do you want to stop?"
        self.on_hold = False  # she said "wait"
        self.silences = self.misses = 0  # since `asked` was
        self.previous: tuple[Choice, ...] = ()  # for the next Ask
        self.path: deque[Point] = deque(maxlen=MAX_PATH)  # the wand's, since `asked` was
        self.on_open: Callable[[], None] = lambda: None
        self._announced = 0
        self._recap: list[Line] = []
        self._outputs: list[Output] = []

    @property
    def question(self) -> Question:
        return self.detour.question if self.detour else self.asked

    def put(self, question: Question) -> None:
        """Make this the scene's question, with nothing in front of it."""
        if question is not self.asked:
            self.path.clear()
        self.asked, self.detour, self.paused = question, None, False
        self.silences = self.misses = 0

    def find(self, answer: str) -> Choice:
        return next(choice for choice in self.ask.understood if choice.answer == answer)

    def emit(self, outputs: Iterable[Output]) -> None:
        emitted = list(outputs)
        self._on_emit(emitted)
        self._outputs += emitted

    def take_outputs(self) -> list[Output]:
        outputs, self._outputs = self._outputs, []
        return outputs

    def open(self, prompt: Iterable[Output] | None = None) -> None:
        """Await an answer anew, after `prompt` or else the bare question."""
        question = replace(self.question, best=None, shortlist=())
        commands = any_time_commands() if question.takes_commands else ()
        about = self.detour.about if self.detour else None
        self.ask = Ask(self.ask.number + 1, question, commands, about, self.previous)
        self.previous, self.on_hold = (), False
        self.emit([*(question.prompt[-1:] if prompt is None else prompt), self.ask])
        self.on_open()

    def take_detour(self, detour: Detour) -> None:
        self.detour = detour
        self.open(detour.question.prompt)

    def confirm(
        self,
        prompt: list[Line],
        about: str,
        on_yes: Callable[[], None],
        otherwise: Callable[[], None],
        choices: tuple[Choice, ...] = YES_NO,
    ) -> None:
        """Ask for a yes or a no. A child who gives the real answer instead is understood too."""
        answers = () if self.paused else self.asked.answers
        asides = tuple(replace(each, command=True, listed=False, buzzer=None) for each in answers)
        question = Question("confirm", tuple(prompt), choices, self.asked.player, asides)
        question = replace(question, invites_talk=self.asked.invites_talk)

        def decide(answer: str) -> None:
            self.detour = None
            (on_yes if answer == "yes" else otherwise)()

        self.take_detour(Detour(question, decide, otherwise, about))

    def announce(self) -> None:
        """Record that an answer is now possible, once for each Ask."""
        if self._announced != self.ask.number:
            self._announced, question = self.ask.number, self.question
            choices = {choice.answer: choice.phrases[0] for choice in question.choices}
            self.emit([Asked(question.id, question.player, choices)])

    def note(self, outputs: Iterable[Output], afresh: bool) -> None:
        """Keep the public lines for "repeat"."""
        lines = [line for line in outputs if isinstance(line, Line)]
        public = [
            replace(line, fact=False, neutral=False)
            for line in lines
            if line.repeatable and not line.secret
        ]
        earlier = [] if afresh else [line for line in self._recap if line not in public]
        self._recap = [*earlier, *public][-MAX_RECAP:]

    def recap(self) -> list[Line]:
        return [*self._recap, *self.question.prompt[-1:]]
