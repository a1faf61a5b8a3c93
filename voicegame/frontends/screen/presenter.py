"""Turns the engine's public outputs into what a page draws, in step with the narrator."""

import secrets
from collections import deque

from pydantic_core import to_jsonable_python

from voicegame.engine.audience import EVERYONE
from voicegame.engine.events import Answered, Event, Offered, Over, Said, Started, Undone
from voicegame.engine.outputs import Ask, Output, View
from voicegame.engine.question import Choice, Line
from voicegame.frontends.port import Port
from voicegame.frontends.screen.page import Json
from voicegame.frontends.screen.server import page_file
from voicegame.games.firefly.events import Rolled

MAX_CAPTIONS = 30
COMMANDS = ("pause", "repeat", "undo")


class Presenter:
    """Builds frames, which are the whole public state, and cues, which are shown once.

    The engine runs ahead of the narrator. So each cue waits for the line that tells of it, and
    the board waits for the last cue.
    """

    def __init__(self, port: Port) -> None:
        self.changed = True
        self._port = port
        self._run = secrets.token_hex(4)  # a tap from before a restart must not match
        self._untold: deque[Line | Json] = deque()
        self._cues: list[Json] = []
        self._captions: deque[str] = deque(maxlen=MAX_CAPTIONS)
        self._replies = 0
        self._heard: Json | None = None
        self._offered: str | None = None
        self._winners: list[str] | None = None
        self._table = _table(port.view())
        port.subscribers.append(self._take)

    @property
    def ask_id(self) -> str:
        return f"{self._run}-{self._port.ask.number}"

    def record(self, happened: Event) -> None:
        """Follow the record, in which each line is written as it begins."""
        if isinstance(happened, Said) and not happened.secret:
            self._captions.append(happened.text)
            told = (
                count
                for count, each in enumerate(self._untold, 1)
                if isinstance(each, Line) and each.text == happened.text
            )
            self._release(next(told, 0))
            self.changed = True

    def catch_up(self) -> None:
        self._release(len(self._untold))

    def take_cues(self) -> list[Json]:
        cues, self._cues = self._cues, []
        return cues

    def frame(self) -> Json:
        if not any(isinstance(each, dict) or each.stroke for each in self._untold):
            self._table = _table(self._port.view())
        self.changed = False
        return self._table | {
            "ask": None if self._port.finished else _ask(self._port.ask) | {"key": self.ask_id},
            "captions": list(self._captions),
            "reply": self._replies,
            "heard": self._heard,
            "offered": self._offered,
            "winners": self._winners,
        }

    def _take(self, output: Output) -> None:
        match output:
            case Answered():
                self._hear(output)
            case Offered():
                self._offered = output.answer
            case Ask():
                self._offered = None
            case Rolled():  # without `wanted`, which can be the answer
                self._untold.append({"type": "rolled", "face": output.face, "space": output.space})
            case Undone():
                self._untold.clear()
                self._winners = None
            case Event(audience=audience) if audience == EVERYONE:
                self._note(output)
            case Line(secret=False):
                self._untold.append(output)
            case _:
                return
        self.changed = True

    def _note(self, happened: Event) -> None:
        if isinstance(happened, Over):
            self._untold.append({"type": "over", "winners": happened.winners})
        elif isinstance(happened, Started):
            self._winners = None
        elif happened.TYPE not in ("ask", "fault", "placed"):
            self._untold.append(to_jsonable_python(happened.as_json(), serialize_unknown=True))

    def _hear(self, heard: Answered) -> None:
        self._heard = {"answer": heard.answer, "sure": heard.sure, "via": heard.via}
        if heard.answer:
            self._captions.clear()
            self._replies += 1

    def _release(self, count: int) -> None:
        for _ in range(count):
            each = self._untold.popleft()
            if isinstance(each, dict):
                self._winners = each.get("winners", self._winners)
                self._cues.append(each)
            elif each.sound and each.fact:
                self._cues.append({"type": "sound", "name": each.sound, "alone": not each.text})
            self.changed = True


def _table(view: View) -> Json:
    return {
        "game": view.game,
        "has_page": bool(view.game and page_file(view.game, "js")),
        "players": view.players,
        "player": view.player,
        "board": to_jsonable_python(view.board, serialize_unknown=True),
    }


def _ask(ask: Ask) -> Json:
    question = ask.question
    asides = [each for each in question.asides if each.listed and not each.miss]
    return {
        "id": question.id,
        "player": question.player,
        "about": ask.about,
        "choices": [_choice(each) for each in question.choices],
        "asides": [_choice(each) for each in asides],
        "commands": [each.answer for each in ask.commands if each.answer in COMMANDS],
        "wants_drawing": question.wants_drawing,
    }


def _choice(choice: Choice) -> Json:
    return {"answer": choice.answer, "label": choice.spoken}
