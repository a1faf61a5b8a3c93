"""A scene written as a generator of questions, such as the set-up."""

from collections.abc import Callable
from typing import Generic, TypeVar

from voicegame.engine.events import Undone
from voicegame.engine.game import Asking
from voicegame.engine.outputs import Output
from voicegame.engine.question import Line, Question
from voicegame.engine.scene import Reply, Scene, Topic
from voicegame.engine.words import Words

T = TypeVar("T")


class Interview(Scene, Generic[T]):
    """A scene that runs a generator of questions, and keeps what it returns."""

    result: T

    def __init__(self, script: Callable[[], Asking[T]], words: Words, after: Scene | None) -> None:
        self._script = script
        self._words = words
        self._after = after  # the game just finished, whose score can still be asked for
        self._answers: list[str] = []
        self._question: Question | None = None

    @property
    def is_asleep(self) -> bool:
        return bool(self._question and self._question.rests)

    def begin(self) -> list[Output]:
        self._asking = self._script()
        return self._run(None)

    def question(self) -> Question | None:
        return self._question

    def answer(self, reply: Reply) -> list[Output]:
        self._answers.append(reply.answer)
        return self._run(reply.answer)

    def tell(self, topic: Topic) -> list[Line]:
        if self._after and topic == "score":
            return self._after.tell(topic)
        return self._words.talk("not started")

    def undo(self) -> list[Output] | None:
        if not self._answers:
            return None
        self._answers.pop()
        self.begin()
        for answer in self._answers:
            self._run(answer)
        return [Undone({"answers": list(self._answers)})]

    def _run(self, answer: str | None) -> list[Output]:
        lines: list[Output] = []
        try:
            step = next(self._asking) if answer is None else self._asking.send(answer)
            while not isinstance(step, Question):
                lines.append(step)
                step = next(self._asking)
            self._question = step
        except StopIteration as end:
            self._question, self.result = None, end.value
        return lines
