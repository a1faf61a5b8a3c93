"""What is said to the players, and what they can answer."""

from dataclasses import dataclass, field
from typing import Any, Literal

from voicegame.engine.audience import EVERYONE, Audience

Point = tuple[float, float]  # x to the right, y down
MAX_PATH = 5000  # points that the engine keeps of a drawing
CHECK = "did you say"
Stroke = tuple[Point, ...]
Stakes = Literal["low", "normal", "high"]
Cue = dict[str, Any]  # what a game's page does as a line is said
Strip = tuple[tuple[str, str], ...]  # a row of pictures by name, each with a small sign or ""


@dataclass(frozen=True)
class Snapshot:
    """What everyone may see of a game at one moment."""

    players: tuple[str, ...] = ()
    player: str | None = None  # whose turn it is
    board: object = None  # the game's own dataclass
    away: tuple[str, ...] = ()  # those of `players` who have left
    joining: tuple[str, ...] = ()  # they sit down when the turn ends
    is_last_round: bool = False
    drawing: tuple[Stroke, ...] = ()  # what a finger has drawn


@dataclass(frozen=True)
class Line:
    """One breath of narration: a sound, then words, then a stroke traced in sound."""

    text: str = ""
    sound: str = ""
    fact: bool = False  # told in full even when interrupted
    audience: Audience = EVERYONE
    earpiece: bool = False  # a secret said there, and not whispered
    repeatable: bool = True  # false for what would mislead if "repeat" said it again
    scores: tuple[tuple[str, int], ...] = ()  # for the captions to show with this line
    stroke: Stroke = ()  # from 0 to 100 on both axes
    neutral: bool = False  # it gives no result away, so an answer can still be corrected
    warns: bool = False  # of a secret, which starts over from here if it is broken off
    music: str = ""  # "opening" or "ending": it begins with this line, and plays under the words
    news_of: str = ""  # the device that it is about; later news of the same one replaces it
    game: str = field(default="", compare=False)  # whose own sounds come before the shared ones
    # Its key in `Table.told`, and the count there once it has been said.
    teaches: tuple[str, int] | None = field(default=None, compare=False)
    # The rest are for the screen.
    view: Snapshot | None = field(default=None, compare=False, repr=False)  # true once it is said
    strip: Strip = field(default=(), compare=False, repr=False)  # the same news in pictures
    cue: Cue | None = field(default=None, compare=False, repr=False)
    fleeting: bool = False  # it tells what must be remembered, so it does not stay in sight

    @property
    def secret(self) -> bool:
        return self.audience != EVERYONE


@dataclass(frozen=True)
class Choice:
    """One answer, and every way to give it."""

    answer: str
    phrases: tuple[str, ...]  # each is final; the first is the plainest
    suggestions: tuple[str, ...] = ()  # these only suggest it, so the engine asks "did you say"
    label: str = ""  # how the narrator offers it, where that is not the answer itself
    sound: str = ""
    corner: int | None = None  # 0 to 3: top left, top right, bottom left, bottom right
    buzzer: int | None = None  # the wand, from 0, whose press gives this answer
    command: bool = False  # live at any time, so far less likely than the question's own answers
    listed: bool = True  # false for one that is understood but never offered
    miss: bool = False  # no answer, but a try that gets its own reply: a colour for a place
    stakes: Stakes = "normal"  # what a mishearing costs: low for "roll", high for a guess
    check: str = CHECK  # the key of the line that asks about it
    learnt: tuple[str, ...] = ()  # what is decoded when this player says it, as she has confirmed
    clues: tuple[str, ...] = ()  # words that describe it: "climb" for a ladder
    in_a_row: bool = False  # if it is right another is wanted, which may follow in the same breath
    picture: str = ""  # what its button shows, where that is not the answer itself

    @property
    def spoken(self) -> str:
        return self.label or self.answer


@dataclass(frozen=True)
class Question:
    """What the engine is waiting for. Every way of answering is derived from it."""

    id: str
    prompt: tuple[Line, ...]  # the last line is the question itself
    choices: tuple[Choice, ...]
    player: str | None = None  # None for a group
    asides: tuple[Choice, ...] = ()  # commands of this question alone, such as "give up"
    later: tuple[Choice, ...] = ()  # answers to questions to come, which can be given now
    assumed: str | None = None  # in a set-up, the answer unless another was given early
    reworded: tuple[Line, ...] = ()  # the prompt in other words, for help and after a silence
    shortlist: tuple[str, ...] = ()  # the answers to read out, where all would be too many
    patience_s: float | None = 8.0  # None rests until it is answered
    takes_commands: bool = True
    on_silence: str | None = None  # the answer that a silence gives, where silence is expected
    on_repeat: str | None = None  # the answer that "repeat" gives, where it must not say a secret
    on_words: str | None = None  # the answer that any words give, unless they are a command
    row: tuple[str, ...] = ()  # the words for what is still wanted in a row, in order
    continues: bool = False  # the last answer was right, and this one is the next in its row
    invites_talk: bool = False  # a group talks it over, so words that are no answer get no reply
    wants_drawing: bool = False  # the wand's path goes with the answer
    only_wand: int | None = None  # the buzzer that was first
    shakeable: bool = False  # a shake of the wand gives the first answer
    best: str | None = None  # what a player who knew everything would say; for scripted players

    @property
    def offered(self) -> tuple[Choice, ...]:
        """The choices to read out."""
        by_answer = {choice.answer: choice for choice in self.choices}
        return tuple(by_answer[answer] for answer in self.shortlist) or self.choices

    @property
    def answers(self) -> tuple[Choice, ...]:
        return (*self.choices, *self.asides, *self.later)

    @property
    def is_yes_or_no(self) -> bool:
        return [choice.answer for choice in self.choices] == ["yes", "no"]

    @property
    def can_be_offered(self) -> bool:
        """Whether it would help to be asked about each choice in turn."""
        return len(self.choices) > 1 and not self.is_yes_or_no

    @property
    def rests(self) -> bool:
        """Whether it waits for ever, as when asleep or paused."""
        return self.patience_s is None

    def takes(self, answer: str) -> bool:
        return has_answer(self.answers, answer)


def has_answer(choices: tuple[Choice, ...], answer: str) -> bool:
    return any(choice.answer == answer for choice in choices)
