"""What a page may send, and the limits on it."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, TypeAdapter

from voicegame.engine.question import MAX_PATH

MAX_BYTES = 16_384  # of one message or request
MAX_A_SECOND = 100  # messages from one page
MAX_PAGES = 16
MAX_POINTS = 500  # in one stroke
MAX_DRAWING = MAX_PATH  # the engine keeps no more

_Coordinate = Annotated[float, Field(ge=0, le=100)]


class Tap(BaseModel):
    """An answer or a command, for the question that the page was showing."""

    type: Literal["tap"]
    ask: str
    answer: str


class Hold(BaseModel):
    """The secret card has been pressed, or let go."""

    type: Literal["hold"]
    held: bool
    page: Annotated[str, Field(max_length=40)] = ""  # by which it is known after a reload


class FingerStroke(BaseModel):
    """One stroke of a drawing, from 0 to 100 on both axes."""

    type: Literal["stroke"]
    ask: str
    points: Annotated[list[tuple[_Coordinate, _Coordinate]], Field(max_length=MAX_POINTS)]


class Sound(BaseModel):
    """This page is to be the speaker and the microphone."""

    type: Literal["sound"]


Message = Tap | Hold | FingerStroke | Sound
MESSAGE: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="type")])
