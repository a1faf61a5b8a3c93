"""A scene written as a generator of questions, such as the set-up."""

from collections.abc import Callable
from typing import Generic, TypeVar

from voicegame.engine.events import Undone
from voicegame.engine.game import Asking
from voicegame.engine.narration import Narration
from voicegame.engine.outputs import Output, Remember
from voicegame.engine.question import Line, Question, has_answer
from voicegame.engine.scene import Reply, Scene, Topic

T = TypeVar("T")


class Interview(Scene, Generic[T]):
    """A scene that runs a generator of questions, and keeps what it returns."""

    result: T

    def __init__(
        self, script: Callable[[], Asking[T]], narration: Narration, after: Scene | None
    ) -> None:
        self._script = script
        self._narration = narration
        self._after = after  # the game just finished, whose score can still be asked for
        self._replies: list[Reply] = []
        self._question: Question | None = None

    @property
    def is_asleep(self) -> bool:
        return bool(self._question and self._question.rests)

    def begin(self) -> list[Output]:
        self._asking = self._script()
        self._given_early: list[str] = []
        return self._run(None)

    def question(self) -> Question | None:
        return self._question

    def answer(self, reply: Reply) -> list[Output]:
        assert self._question
        self._replies.append(reply)
        self._given_early += reply.also
        if not has_answer(self._question.later, reply.answer):
            return self._run(reply.answer)
        self._given_early.append(reply.answer)
        return [*self._narration.talk("all right")]

    def after_miss(self, kind: str) -> list[Line]:
        return self._narration.talk(kind)

    def tell(self, topic: Topic) -> list[Line]:
        if self._after and topic == "score":
            return self._after.tell(topic)
        return self._narration.talk("not started")

    def why_no_undo(self) -> str | None:
        return None if self._replies else "nothing to undo"

    def undo(self) -> list[Output]:
        kept, self._replies = self._replies[:-1], []
        outputs = [*self.begin(), *(output for reply in kept for output in self.answer(reply))]
        family = [output for output in outputs if isinstance(output, Remember)]
        return [Undone({"answers": [reply.answer for reply in kept]}), *family]

    def _run(self, answer: str | None) -> list[Output]:
        lines: list[Output] = []
        try:
            step = next(self._asking) if answer is None else self._asking.send(answer)
            while not isinstance(step, Question) or (answer := self._take_early(step)):
                if not isinstance(step, Question):
                    lines.append(step)
                    step = next(self._asking)
                elif answer:
                    step = self._asking.send(answer)
            self._question = step
        except StopIteration as end:
            self._question, self.result = None, end.value
        return lines

    def _take_early(self, question: Question) -> str | None:
        """The last answer to this question that has been given already."""
        given = [answer for answer in self._given_early if question.takes(answer)]
        given = [answer for answer in given if not has_answer(question.later, answer)]
        self._given_early = [answer for answer in self._given_early if answer not in given]
        return given[-1] if given else question.assumed
