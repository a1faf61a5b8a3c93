"""What front ends tell the engine."""

import math
from dataclasses import dataclass, field
from datetime import time
from typing import Literal

from voicegame.audio.messages import Fault
from voicegame.engine.phrases.matcher import Match
from voicegame.engine.phrases.understanding import Understood
from voicegame.engine.question import Cue, Stroke
from voicegame.store.state.family import Family
from voicegame.store.state.saves import SavedGame

Via = Literal["voice", "wand", "text", "screen"]
Gesture = Literal["aim", "touch", "press", "next", "back", "shake", "move", "plugged", "unplugged"]


@dataclass(frozen=True)
class Now:
    """The time of an input, since the engine has no clock."""

    seconds: float = 0.0  # from any start; in spoken play, on the audio clock
    time_of_day: time = time(12)


@dataclass(frozen=True)
class Answer:
    """One of the open question's answers or commands, or None for words that were neither."""

    answer: str | None
    via: Via
    sure: bool = True
    number: int | None = None  # of the Ask that was open when it began; None for the present one
    text: str = ""  # the words, which may answer later questions too
    is_try: bool = False  # with no answer: the words were meant for the speaker
    understood: Understood = field(default_factory=Understood)  # all that the words mean
    amid_facts: bool = False  # the narrator had not finished the facts of the last reply
    untold: tuple[Cue, ...] = ()  # the cues of the lines that the narrator has never begun
    # The rest are for a voice.
    began_s: float = 0.0
    result_unheard: bool = False  # the reply to the last answer has given nothing away yet
    since_secret_s: float = math.inf  # from the end of the last secret to its beginning
    decoded: str = ""  # the recogniser's own word for the answer, if it is fit to be learnt

    @property
    def reading(self) -> Match:
        """How the words gave the answer. For a wand or a tap it is a plain one."""
        match = self.understood.match
        return (
            match if match and match.answer == self.answer else Match(self.answer or "", self.sure)
        )


@dataclass(frozen=True)
class WandMove:
    """Something that a wand, a switch or a key did."""

    gesture: Gesture
    wand: int = 0  # in the order paired
    corner: int | None = None  # for aim and touch, as in Choice.corner
    dx: float = 0.0  # for move, to the right
    dy: float = 0.0  # for move, down
    early: bool = False  # facts are still being told, so it cannot be an answer

    @property
    def is_choosing(self) -> bool:
        return self.gesture in ("press", "touch", "next", "back", "aim")


@dataclass(frozen=True)
class FingerStroke:
    """One more stroke of a drawing on a page."""

    points: Stroke


@dataclass(frozen=True)
class Devices:
    """What is plugged in."""

    microphone: bool = True
    earpiece: bool = False
    wands: int = 0  # how many are paired
    can_draw: bool = False  # there is a page, or a wand that follows the hand
    screen: bool = False  # a page is open
    silent: bool = False  # there is no loudspeaker, and no page plays the sound
    unattended: bool = False  # nobody is typing, so nobody could start the program again
    keys_only: bool = False  # there is neither a microphone nor a wand
    seems_muted: bool = False  # the microphone gives only zeros
    address: str = ""  # where a tablet finds the table, if it is on the home network
    code: str = ""  # what the tablet must then give


@dataclass(frozen=True)
class Notice:
    """News from outside the game, such as a full disk, by the key of its line."""

    key: str


@dataclass(frozen=True)
class Edited:
    """What a parent has changed: checked values of settings, and the family if it is new."""

    settings: dict[str, object]
    family: Family | None = None


@dataclass(frozen=True)
class Erased:
    """The result of an `Erase`, which must be the next input."""

    is_done: bool


# start: begin. listening: an answer could now be heard. silence: the last Wait has run out.
# foresee: ask for the lines that may come next. secret lost: the drawer cannot hear it out.
# forget: forget the family, and end any game.
Signal = Literal["start", "listening", "silence", "foresee", "secret lost", "forget"]
News = Devices | Fault | Notice | Edited | Erased
Kept = Family | SavedGame  # given before the start; a game that cannot be opened raises an error
Input = Signal | Answer | WandMove | FingerStroke | News | Kept
