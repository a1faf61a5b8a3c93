"""Turns the engine's public outputs into what a page draws, in step with the narrator."""

import secrets
from collections import deque

from pydantic_core import to_jsonable_python

from voicegame.engine.events import Answered, Event, Offered, Over, Resumed, Said, Started, Undone
from voicegame.engine.outputs import Ask, Output, View
from voicegame.engine.question import Choice, Line, Point
from voicegame.engine.setup.seating import ANIMALS
from voicegame.frontends.port import Port
from voicegame.frontends.screen.page import Json

MAX_CAPTIONS = 30
COMMANDS = ("pause", "repeat", "undo")
WAYS_OUT = ("new game", "stop the game")  # offered in a pause
_DETOURS = ("confirm", "paused")
_SET_UP = ("wake", "resume", "game", "players", "animal")  # each can come after a game is left
_AFTER_A_GAME = ("again", "whom", "forget", *_DETOURS)


class Presenter:
    """Builds frames, which are the whole public state, and cues, which are shown once.

    The engine runs ahead of the narrator. So each cue waits for the line that tells of it, and
    the board and the question wait for the last cue.
    """

    def __init__(self, port: Port) -> None:
        self.changed = True
        self.drawing: list[list[Point]] = []  # a finger's strokes
        self._port = port
        self._run = secrets.token_hex(4)  # a tap from before a restart must not match
        self._untold: deque[Line | Json] = deque()
        self._cues: list[Json] = []
        self._captions: deque[str] = deque(maxlen=MAX_CAPTIONS)
        self._replies = 0
        self._heard: Json | None = None
        self._offered: str | None = None
        self._winners: list[str] | None = None
        self._in_game = port.view().game is not None
        self._is_over = False
        self._animals: dict[str, str] = {}
        self._table = self._present_table()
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

    def forget(self) -> None:
        self._untold.clear()
        self._captions.clear()
        self._animals, self._heard = {}, None

    def take_cues(self) -> list[Json]:
        cues, self._cues = self._cues, []
        return cues

    def frame(self) -> Json:
        is_behind = any(isinstance(each, dict) or each.stroke for each in self._untold)
        if not is_behind:
            self._table = self._present_table()
        self.changed = False
        commands = [each.answer for each in self._port.ask.commands if each.answer in COMMANDS]
        ask = self._table["ask"] | {"key": self.ask_id, "commands": commands}
        return self._table | {
            "ask": None if self._port.finished else ask,
            "behind": is_behind,
            "drawing": list(self.drawing),
            "captions": list(self._captions),
            "reply": self._replies,
            "heard": self._heard,
            "offered": self._offered,
            "winners": self._winners if self._table["game"] else None,
        }

    def _present_table(self) -> Json:
        view = self._port.view() if self._in_game else View(self._port.ask)
        # A game's players keep their animals, even if a parent renames the seats meanwhile.
        kept = {name: self._animals[name] for name in view.players if name in self._animals}
        self._animals = {
            seat.name: next(word for word in seat.called if word in ANIMALS)
            for seat in self._port.seats()
        } | kept
        return {
            "game": view.game,
            "players": view.players,
            "animals": self._animals,
            "player": view.ask.question.player or view.player,
            "board": to_jsonable_python(view.board, serialize_unknown=True),
            "ask": _ask(view.ask),
        }

    def _take(self, output: Output) -> None:
        match output:
            case Answered():
                self._hear(output)
            case Offered():
                self._offered = output.answer
            case Ask():
                self._follow(output)
            case Started() | Resumed():
                self._in_game, self._is_over, self._winners = True, False, None
                self._table = self._present_table()
            case Undone():
                self._untold.clear()
                self._winners = None
            case Event():
                self._note(output)
            case Line(secret=False):
                self._untold.append(output)
            case _:
                return
        self.changed = True

    def _follow(self, ask: Ask) -> None:
        question, self._offered = ask.question, None
        if question.id in _SET_UP or (self._is_over and question.id not in _AFTER_A_GAME):
            self._in_game = False
        if not (question.wants_drawing or question.id in _DETOURS):
            self.drawing = []

    def _note(self, happened: Event) -> None:
        if isinstance(happened, Over):
            self._untold.append({"type": "over", "winners": happened.winners})
            self._is_over = True
        elif happened.TYPE not in ("ask", "fault") and (cue := happened.cue()):
            self._untold.append(to_jsonable_python(cue, serialize_unknown=True))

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
                if "turn_of" in each:  # a robot's turn passes with no question
                    self._table = self._table | {"player": each["turn_of"]}
                self._cues.append(each)
            else:
                self._show_line(each)
            self.changed = True

    def _show_line(self, line: Line) -> None:
        if line.sound and line.fact:
            self._cues.append({"type": "sound", "name": line.sound, "alone": not line.text})
        if line.scores and isinstance(board := self._table["board"], dict) and "scores" in board:
            self._table = self._table | {"board": board | {"scores": dict(line.scores)}}


def _ask(ask: Ask) -> Json:
    question = ask.question
    asides = [each for each in question.asides if each.listed and not each.miss]
    asides += [each for each in ask.commands if question.id == "paused" and each.answer in WAYS_OUT]
    return {
        "id": question.id,
        "about": ask.about,
        "choices": [_choice(each) for each in question.choices],
        "asides": [_choice(each) for each in asides],
        "wants_drawing": question.wants_drawing,
    }


def _choice(choice: Choice) -> Json:
    return {"answer": choice.answer, "label": choice.spoken}
