"""Turns the engine's public outputs into what a page draws, in step with the narrator."""

import secrets
from collections import deque
from dataclasses import asdict, fields

from pydantic_core import to_jsonable_python

from voicegame.engine.events import Answered, Event, Offered, Over, Resumed, Started, Undone
from voicegame.engine.narration import WORDS
from voicegame.engine.outputs import Ask, Hush, Output
from voicegame.engine.question import Line, Snapshot, Strip
from voicegame.engine.setup.choices import every_game
from voicegame.engine.setup.seating import ANIMALS
from voicegame.frontends.port import Port
from voicegame.frontends.record import LineBegan
from voicegame.frontends.screen import asks
from voicegame.frontends.screen.captions import FLEETING_S, Captions
from voicegame.frontends.screen.page import Json
from voicegame.store.data import read_data

WORD_S = 0.45  # a picture stays for about as long as its words take
_DETOURS = ("confirm", "paused", "whom")
_SET_UP = ("wake", "resume", "game", "players", "animal")  # each can come after a game is left
_AFTER_A_GAME = ("again", "forget", *_DETOURS)
_TROUBLE = "grown-up"  # the topic whose picture waits for no other
_OF_THE_DIALOGUE = ("ask", "fault")


class Presenter:
    """Builds frames, which are the whole public state, and cues, which are shown once.

    The engine runs ahead of the narrator. So while facts are being told, a frame has the view
    of the latest line to begin, and an event's cue waits for the line that tells of it.
    """

    def __init__(self, port: Port) -> None:
        self.changed = True
        self.captions = Captions()
        self._port = port
        self._run = secrets.token_hex(4)  # a tap from before a restart must not match
        self._untold: deque[Line | Json] = deque()
        self._cues: list[Json] = []
        self._replies = 0
        self._heard: Json | None = None
        self._offered: str | None = None
        self._winners: list[str] | None = None
        self._in_game = port.view().game is not None
        self._is_over = self._is_opening = False
        self._is_broken_off = False  # by a pause, so the view must not run on behind it
        self._animals: dict[str, str] = {}
        self._asked = port.ask.question  # the latest that was no detour
        # A strip may name a thing as the narrator does.
        self._answers = {each.spoken: each.answer for each in every_game()}
        self._view = self._latest()
        port.subscribers.append(self._take)

    @property
    def ask_id(self) -> str:
        return f"{self._run}-{self._port.ask.number}"

    def record(self, happened: Event) -> None:
        """Follow the record, in which each line is written as it begins."""
        if not isinstance(happened, LineBegan) or happened.secret:
            return
        line = happened.line
        self._release(next((n for n, each in enumerate(self._untold, 1) if each is line), 0))
        self.captions.add(line)
        if line.view and line.fact:
            self._view = _as_json(line.view)
        if line.fleeting:
            self._heard = None  # her answer would tell the same
        if line.sound and line.fact:
            self._cues.append({"type": "sound", "name": line.sound, "alone": False})
        if line.cue or (line.strip and line.strip != asks.strip_of(self._port.ask.question)):
            self._cues.append(self._told(line))
        self.changed = True

    def tick(self) -> None:
        self.changed |= self.captions.expire()

    def forget(self) -> None:
        self._untold.clear()
        self.captions.clear()
        self._animals, self._heard = {}, None

    def take_cues(self) -> list[Json]:
        cues, self._cues = self._cues, []
        return cues

    def frame(self, amid_facts: bool = False) -> Json:
        view, latest = self._port.view(), self._latest()
        to_come = any(each.cue for each in self._untold if isinstance(each, Line) and each.fact)
        is_behind = amid_facts and self._in_game and (to_come or self._view != latest)
        if not (amid_facts or self._is_broken_off):
            self._release(len(self._untold))
        if not (is_behind or self._is_broken_off):
            self._view = latest
        self.changed = False
        players = self._view["players"] if self._in_game else list(view.seated)
        asked = None if is_behind or self._is_broken_off else view.ask.question.player
        return self._view | {
            "game": view.game if self._in_game else None,
            "players": players,
            "player": asked or self._view["player"],
            "animals": self._animals_of(players),
            "robot": read_data(WORDS)["pieces"]["robot"],
            "chapter": view.chapter.picture if view.chapter and self._in_game else None,
            "jar": {"count": view.jar, "named": [*map(asdict, view.named_fireflies)]},
            "ask": None if self._port.finished else self._ask(is_behind, view.jar > 0),
            "behind": is_behind,
            "captions": self.captions.send(),
            "reply": self._replies,
            "heard": self._heard,
            "offered": self._offered,
            "winners": self._winners if self._in_game else None,
        }

    def _ask(self, is_behind: bool, has_jar: bool) -> Json:
        ask = self._port.ask
        offers_jar = has_jar and ask.question.id in ("game", "again")
        shown = asks.UNTOLD if is_behind else asks.shown(ask, self._asked, offers_jar)
        commands = [each.answer for each in ask.commands if each.answer in asks.COMMANDS]
        strip = self._named(shown["strip"])
        return shown | {"key": self.ask_id, "commands": commands, "strip": strip}

    def _latest(self) -> Json:
        return _as_json(self._port.view() if self._in_game else Snapshot())

    def _animals_of(self, players: list[str]) -> dict[str, str]:
        # A game's players keep their animals, even if a parent renames the seats meanwhile.
        kept = {name: self._animals[name] for name in players if name in self._animals}
        self._animals = {
            seat.name: next(word for word in seat.called if word in ANIMALS)
            for seat in self._port.seats()
        } | (kept if self._in_game else {})
        return self._animals

    def _told(self, line: Line) -> Json:
        seconds = FLEETING_S if line.fleeting else max(FLEETING_S, WORD_S * len(line.text.split()))
        return {
            "type": "told",
            "strip": self._named(line.strip),
            "ms": round(1000 * seconds),
            "fleeting": line.fleeting,
            "own": line.cue,
        }

    def _named(self, strip: Strip) -> list[list[str]]:
        return [[self._answers.get(name, name), sign] for name, sign in strip]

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
                self._view, self._is_opening = self._latest(), isinstance(output, Started)
            case Undone():
                self._untold.clear()
                self._view, self._winners = self._latest(), None
            case Hush(drop_facts=True):
                # An event's cue is kept, for when its line is told after all.
                self._untold = deque(each for each in self._untold if isinstance(each, dict))
                self._is_broken_off = True
            case Over():
                self._untold.append({"type": "over", "winners": output.winners})
                self._is_over = True
            case Event() if output.TYPE not in _OF_THE_DIALOGUE and (cue := output.cue()):
                self._untold.append(to_jsonable_python(cue, serialize_unknown=True))
            case Line(secret=False):
                self._untold.append(output)
                if self._is_opening and output.view:  # the game may have played on by itself
                    self._view, self._is_opening = _as_json(output.view), False
            case _:
                return
        self.changed = True

    def _follow(self, ask: Ask) -> None:
        question = ask.question
        self._offered = ask.about if question.takes(ask.about or "") else None
        if question.id not in _DETOURS:
            self._asked, self._is_broken_off = question, False
        if question.id in _SET_UP or (self._is_over and question.id not in _AFTER_A_GAME):
            self._in_game = False
        self._answers |= {each.spoken: each.answer for each in question.choices if not each.picture}

    def _hear(self, heard: Answered) -> None:
        self._heard = {"topic": heard.topic} | heard.as_json()
        if heard.answer or heard.topic == _TROUBLE:
            self.captions.clear()
            self._replies += 1

    def _release(self, count: int) -> None:
        for _ in range(count):
            each = self._untold.popleft()
            if isinstance(each, dict):
                self._winners = each.get("winners", self._winners)
                if "turn_of" in each:
                    self._view = self._view | {"player": each["turn_of"]}
                self._cues.append(each)
            elif each.sound and each.fact and not each.text:
                self._cues.append({"type": "sound", "name": each.sound, "alone": True})


def _as_json(view: Snapshot) -> Json:
    shown = {each.name: getattr(view, each.name) for each in fields(Snapshot)}
    return dict(to_jsonable_python(shown, serialize_unknown=True))
