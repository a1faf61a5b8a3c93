"""Runs a script in the simulated room."""

from collections import deque
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np

from voicegame.audio.messages import BLOCK_FRAMES, BLOCK_S, Pcm
from voicegame.audio.recording import read_blocks
from voicegame.engine.events import Event
from voicegame.engine.setup import Request
from voicegame.errors import UserError
from voicegame.frontends.record import Record
from voicegame.frontends.script.expectation import difference, matches
from voicegame.frontends.script.room import PLAYER_VOICES, Room, open_room
from voicegame.frontends.script.schema import Script, Step
from voicegame.speech.asr.model import load_model
from voicegame.store.document import Document, read_document

DECIDING_S = 1.5  # longer than the listener ever waits after speech
PAUSE_S = 0.3
NOISE = 600  # of 32768


class ScriptFailedError(AssertionError):
    """What a script expects did not happen."""


def run_script(
    path: Path, model: Path | None = None, out: Path | None = None, record: Record | None = None
) -> list[Event]:
    document = read_document(path, Script)
    script = document.content
    request = Request(script.game, script.players, script.seed)
    _check(document, request)
    events: list[Event] = []

    def keep(happened: Event) -> None:
        events.append(happened)
        if record:
            record(happened)

    speech_model = load_model(model or script.settings.model)
    with open_room(script.settings, request, speech_model, keep, out) as room:
        room.echo = script.echo
        room.session.port.set_devices(wands=script.wands, can_draw=script.wands > 0)
        room.session.start()
        run = _Run(room, events, script.voice or PLAYER_VOICES[0])
        for index, step in enumerate(script.steps):
            if fault := run.take(step):
                line = document.source.line(("steps", index))
                raise ScriptFailedError(f"{path}, line {line}: {fault}")
    return events


def _check(document: Document[Script], request: Request) -> None:
    """Find every fault of the script itself before any of it is played."""
    steps = document.content.steps
    if not steps:
        raise document.source.error(("steps",), "`steps` is empty. Add a step")
    place: tuple[str | int, ...] = ("players",)
    try:
        request.check()
        for index, step in enumerate(steps):
            place = ("steps", index, "recording")
            deque(read_blocks(step.recording) if step.recording else (), maxlen=0)
    except UserError as error:
        raise document.source.error(place, str(error)) from None


class _Run:
    """One playing of a script's steps."""

    def __init__(self, room: Room, events: list[Event], voice: str) -> None:
        self._room = room
        self._events = events
        self._voice = voice
        self._action_at = 0  # where in the events the last action began
        self._matched = 0  # expectations are met in order
        self._deciding = False

    def take(self, step: Step) -> str | None:
        """Do or check one step, and give what went wrong."""
        if step.expect:
            return self._expect(step.expect)
        if step.expect_no:
            self._settle()
            since = self._events[self._action_at :]
            if any(matches(step.expect_no, happened) for happened in since):
                return f"this happened.\n{difference(step.expect_no, since, wanted=False)}"
            return None
        if not step.interrupt and not (step.wand and step.wand.gesture == "move"):
            self._settle()
            self._room.wait(PAUSE_S)
        if self._room.session.finished:
            return "the game had ended before this step."
        self._action_at = self._matched = len(self._events)
        self._act(step)
        return None

    def _act(self, step: Step) -> None:
        room = self._room
        self._deciding = not step.wand and step.silence is None
        if step.say:
            room.say(step.say, step.voice or self._voice)
        elif step.recording:
            room.play(read_blocks(step.recording))
        elif step.wand:
            if step.wand.gesture in ("plugged", "unplugged"):
                room.session.port.set_devices(can_draw=step.wand.gesture == "plugged")
            room.session.handle(step.wand)
        elif step.noise:
            room.play(_noise(step.noise))
        else:
            room.wait(step.silence or 0)

    def _settle(self, until: Callable[[], object] = bool) -> None:
        room, session = self._room, self._room.session
        if self._deciding:
            ask = session.port.ask
            room.wait(DECIDING_S, lambda: until() or session.port.ask is not ask)
        while not (until() or session.is_waiting or session.finished):
            room.step()
        self._deciding = self._deciding and not session.is_waiting

    def _expect(self, pattern: dict[str, object]) -> str | None:
        start = seen = self._matched

        def found() -> bool:
            nonlocal seen
            while seen < len(self._events) and not matches(pattern, self._events[seen]):
                seen += 1
            return seen < len(self._events)

        self._settle(until=found)
        if not found():
            return f"this did not happen.\n{difference(pattern, self._events[start:], wanted=True)}"
        self._matched = seen + 1
        return None


def _noise(seconds: float) -> Iterator[Pcm]:
    rng = np.random.default_rng(0)
    for _ in range(round(seconds / BLOCK_S)):
        yield rng.normal(0, NOISE, BLOCK_FRAMES).astype(np.int16)
