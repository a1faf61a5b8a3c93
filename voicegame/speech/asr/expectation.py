"""The questions under which an utterance is heard."""

from dataclasses import dataclass

from voicegame.engine.phrases.matcher import Match, Matcher, matcher_for
from voicegame.engine.question import Choice


@dataclass(frozen=True)
class Asked:
    """The choices of a question, and its turn."""

    choices: tuple[Choice, ...] = ()
    turn: int = 0

    @property
    def matcher(self) -> Matcher:
        return matcher_for(self.choices)


@dataclass(frozen=True)
class Meaning:
    """The answer that some words give, and the question that they give it to."""

    match: Match
    asked: Asked

    @property
    def choice(self) -> Choice:
        return next(each for each in self.asked.choices if each.answer == self.match.answer)


@dataclass(frozen=True)
class Expectation:
    """The open question and, just after an answer, the one before it."""

    current: Asked = Asked()
    previous: Asked | None = None

    @property
    def questions(self) -> tuple[tuple[Choice, ...], ...]:
        return tuple(dict.fromkeys(each.choices for each in (self.current, self.previous) if each))

    def meaning(self, text: str) -> Meaning | None:
        """The open question comes first, unless the words take back the last answer."""
        found = self.current.matcher.match(text)
        if self.previous and (late := self.previous.matcher.match(text)):
            is_weaker = not found or Meaning(found, self.current).choice.miss
            if (late.correction or is_weaker) and not self.previous.matcher.is_command(late.answer):
                return Meaning(late, self.previous)
        return Meaning(found, self.current) if found else None
