"""What the engine runs: something that asks questions and takes the answers."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Literal

from voicegame.engine.outputs import Output
from voicegame.engine.question import Line, Question, Stroke

Topic = Literal[
    "score", "whose turn is it", "where am i", "what am i looking for", "how do we play"
]


@dataclass(frozen=True)
class Reply:
    """An answer, with the wand's path where a drawing was wanted."""

    answer: str
    drawing: Stroke = ()
    also: tuple[str, ...] = ()  # answers to later questions, from the same sentence
    text: str = ""  # her own words, where the question has `on_words`


class Scene(ABC):
    """One stretch of the conversation, such as the set-up or a game."""

    @property
    def sounds(self) -> dict[str, str]:
        """What each of its sounds stands for."""
        return {}

    @abstractmethod
    def begin(self) -> list[Output]: ...

    @abstractmethod
    def question(self) -> Question | None:
        """The next question, or None at the end."""

    @abstractmethod
    def answer(self, reply: Reply) -> list[Output]:
        """Take one of the open question's choices or asides."""

    @abstractmethod
    def tell(self, topic: Topic) -> list[Line]: ...

    @abstractmethod
    def after_miss(self, kind: str) -> list[Line]:
        """The reply to one of the question's choices that is a `miss`."""

    @abstractmethod
    def why_no_undo(self) -> str | None:
        """The key of the engine's line that refuses an undo, or None if there can be one."""

    @abstractmethod
    def undo(self) -> list[Output]:
        """Take back the last answer. The first output is `Undone`."""

    def can_correct(self, result_unheard: bool) -> bool:
        return not self.why_no_undo()

    def correct(self) -> list[Output]:
        """Take back the last answer for nothing, as nobody has learnt anything from it."""
        return self.undo()

    def hint(self) -> list[Line]:
        """Help for a player who does not know."""
        return []

    def overhear(self, answer: str) -> list[Output] | None:
        """Take what was said just after a secret, or give None if it is an ordinary answer."""
        return None

    def can_use(self, text: str) -> bool:
        """Whether a question with `on_words` can make anything of these."""
        return True

    def remind(self) -> list[Output]:
        """What players need to hear after a long break."""
        return []

    def likely_lines(self, question: Question) -> list[Line]:
        """What may be said next, for a slow voice to render ahead."""
        return []
